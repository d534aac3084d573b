/// What an app's Info.plist says that matters to its buttons.
package struct InfoPlist: Sendable {
    /// The texts at the top level. A single text is a list of one, and a flag is `YES` or `NO`.
    package var values: [String: [String]] = [:]

    package init(_ list: JSONNode? = nil) {
        for pair in list?.pairs ?? [] { values[pair.key] = Self.texts(of: pair.node) }
    }

    private static func texts(of node: JSONNode) -> [String] {
        if let text = node.string { return [text] }
        if let flag = node.boolean { return [flag ? "YES" : "NO"] }
        return node.items.compactMap(\.string)
    }

    /// Nil if it cannot be read, which is no fault: Xcode may run it through the C preprocessor first.
    package static func read(path: String) -> InfoPlist? {
        (try? JSONNode.readPropertyList(path: path)).flatMap { $0.isObject ? InfoPlist($0) : nil }
    }

    package var interfaceStyle: String? { values["UIUserInterfaceStyle"]?.first }
}
