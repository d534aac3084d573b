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
        let path = Self.path(in: folder)
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG, status.st_size <= 1 << 20,
            var data = FileManager.default.contents(atPath: path)
        else { throw Diagnostic(path: path, message: "is missing, unreadable or past the limit of 1 MB") }
        if data.starts(with: [0xEF, 0xBB, 0xBF]) { data = Data(data.dropFirst(3)) }
        let decoder = JSONDecoder()
        // Xcode accepts trailing commas.
        decoder.allowsJSON5 = true
        do {
            self = try decoder.decode(AssetContents.self, from: data)
        } catch {
            throw Self.diagnostic(for: error, in: data, path: path)
        }
    }

    private static func diagnostic(for error: any Error, in data: Data, path: String) -> Diagnostic {
        let lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        if let conflict = lines.firstIndex(where: { $0.starts(with: "<<<<<<<".utf8) }) {
            return Diagnostic(path: path, line: conflict + 1, message: "has an unresolved merge conflict")
        }
        guard !data.isEmpty else { return Diagnostic(path: path, line: 1, message: "is empty") }
        var cause = "unexpected end of file"
        if case DecodingError.dataCorrupted(let context) = error {
            let underlying = context.underlyingError as? NSError
            cause = underlying?.userInfo[NSDebugDescriptionErrorKey] as? String ?? context.debugDescription
        }
        let parts = cause.components(separatedBy: " around line ")
        let line = parts.count > 1 ? Int(parts[1].prefix { $0.isNumber }) : nil
        return Diagnostic(path: path, line: line ?? lines.count, message: "is not valid JSON: \(parts[0])")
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
        return value?.isFinite == true ? value : nil
    }
}
