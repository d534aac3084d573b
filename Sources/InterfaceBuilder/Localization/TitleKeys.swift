import ProjectFiles

/// How a view's text is tied to a key of `Localizable`, where its document has no table of its own.
package struct TitleKeys: Codable, Hashable, Sendable {
    /// The key paths of the runtime attributes that name a key; nil to go by what they are called.
    package var attributes: [String]?
    /// Keys by object id or by outlet.
    package var mapping: [String: String] = [:]

    package init() {}

    /// - Parameter isKey: Whether the table has such a key.
    @MainActor
    func key(of record: ViewRecord, isKey: (String) -> Bool) -> String? {
        if let key = mapping[record.id] ?? record.outlets.lazy.compactMap({ mapping[$0.property] }).first { return key }
        for (path, value) in record.element.stringAttributes {
            if let attributes {
                if attributes.contains(path) { return value }
                continue
            }
            let name: String = path.lowercased()
            guard !Self.otherTexts.contains(where: name.contains) else { continue }
            if Self.clearNames.contains(where: name.contains)
                || Self.vagueNames.contains(where: name.contains) && isKey(value)
            {
                return value
            }
        }
        return nil
    }

    private static let clearNames: [String] = ["locali", "lockey", "l10n", "i18n", "translat"]
    private static let vagueNames: [String] = ["key", "title", "text", "string"]
    private static let otherTexts: [String] = [
        "acc", "a11y", "hint", "placeholder", "image", "icon", "table", "comment",
    ]
}

extension Element {
    /// The runtime attributes that hold some text.
    package var stringAttributes: [(keyPath: String, value: String)] {
        list("userDefinedRuntimeAttributes").compactMap { attribute in
            guard attribute["type"] == "string", let path = attribute["keyPath"], let value = attribute.string("value"),
                !value.isEmpty
            else { return nil }
            return (path, value)
        }
    }
}
