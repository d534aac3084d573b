import Foundation

/// A value in an asset's `Contents.json`. Asking for what is absent, or of another type, gives nothing.
struct AssetContents: Sendable {
    private static let sizeLimit: Int = 1 << 20

    private let node: JSONNode?

    /// Export tools also write `contents.json`, which is the same file to a Mac.
    static func path(in folder: String) -> String {
        let usual: String = FilePath.join(folder, "Contents.json")
        guard access(usual, F_OK) != 0 else { return usual }
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.filter { $0.lowercased() == "contents.json" }.min().map { FilePath.join(folder, $0) } ?? usual
    }

    private init(_ node: JSONNode?) { self.node = node }

    init(folder: String) throws(Diagnostic) {
        let file = try TextFile(path: Self.path(in: folder))
        guard file.bytes.count <= Self.sizeLimit else {
            throw Diagnostic(path: file.path, message: "is past the limit of \(Self.sizeLimit >> 20) MB")
        }
        let (root, fault) = JSONNode.salvage(file)
        if let fault { throw fault }
        node = root
    }

    subscript(key: String) -> AssetContents { AssetContents(node?[key]) }

    var exists: Bool { if case .null = node?.value ?? .null { false } else { true } }
    var isTrue: Bool { node?.boolean == true }
    var items: [AssetContents] { node?.items.map(AssetContents.init) ?? [] }
    var text: String? { node?.string }
    var number: Double? { Self.withinLimit(node?.double ?? text.flatMap { Double($0) }) }

    static func withinLimit(_ number: Double?) -> Double? {
        number.flatMap { abs($0) <= Element.numberLimit ? $0 : nil }
    }
}
