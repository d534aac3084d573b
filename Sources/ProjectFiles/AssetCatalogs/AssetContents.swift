import Foundation

/// A value in an asset's `Contents.json`. Asking for what is absent, or of another type, gives nothing.
enum AssetContents: Decodable, Sendable {
    case object([String: AssetContents])
    case array([AssetContents])
    case text(String)
    case number(Double)
    case flag(Bool)
    case nothing

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([AssetContents].self))
        } else {
            self = value.decodeNil() ? .nothing : .object(try value.decode([String: AssetContents].self))
        }
    }

    static func path(in folder: String) -> String { FilePath.join(folder, "Contents.json") }

    init(folder: String) throws(Diagnostic) {
        let file = try TextFile(path: Self.path(in: folder))
        guard file.bytes.count <= 1 << 20 else {
            throw Diagnostic(path: file.path, message: "is past the limit of 1 MB")
        }
        let decoder = JSONDecoder()
        // Xcode accepts trailing commas.
        decoder.allowsJSON5 = true
        do {
            self = try decoder.decode(AssetContents.self, from: file.bytes)
        } catch {
            throw file.versionControlFault ?? file.jsonSyntaxError
        }
    }

    subscript(key: String) -> AssetContents {
        if case .object(let members) = self { members[key] ?? .nothing } else { .nothing }
    }

    var exists: Bool { if case .nothing = self { false } else { true } }
    var isTrue: Bool { if case .flag(let flag) = self { flag } else { false } }
    var items: [AssetContents] { if case .array(let items) = self { items } else { [] } }
    var text: String? { if case .text(let text) = self { text } else { nil } }

    var number: Double? {
        let value: Double? = if case .number(let number) = self { number } else { text.flatMap { Double($0) } }
        return value.flatMap { abs($0) <= Element.numberLimit ? $0 : nil }
    }
}
