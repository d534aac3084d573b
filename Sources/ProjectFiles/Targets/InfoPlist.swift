/// What an app's Info.plist says that matters to its buttons.
package struct InfoPlist: Sendable {
    /// The texts at the top level. A single text is a list of one, and a flag is `YES` or `NO`.
    package var values: [String: [String]] = [:]

    package init(_ list: JSONNode? = nil) {
        for (key, _, node) in list?.pairs ?? [] {
            let single: String? = node.string ?? node.boolean.map { $0 ? "YES" : "NO" }
            values[key] = single.map { [$0] } ?? node.items.compactMap(\.string)
        }
    }

    /// Nil if it cannot be read, which is no fault: Xcode may run it through the C preprocessor first.
    package static func read(path: String) -> InfoPlist? {
        (try? JSONNode.readPropertyList(path: path)).flatMap { $0.isObject ? InfoPlist($0) : nil }
    }

    package var interfaceStyle: String? { values["UIUserInterfaceStyle"]?.first }
}
