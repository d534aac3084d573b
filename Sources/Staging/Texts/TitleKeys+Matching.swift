import ButtonModel
import InterfaceBuilder
import ProjectFiles

extension TitleKeys {
    /// The key that the config file gives the view, by its id or its outlet.
    @MainActor
    func mappedKey(of record: ViewRecord) -> String? {
        mapping[record.id] ?? record.outlets.lazy.compactMap { mapping[$0.property] }.first
    }

    /// The key that one of the view's runtime attributes names.
    /// - Parameter isKey: Whether the table has such a key.
    @MainActor
    func attributeKey(of record: ViewRecord, isKey: (String) -> Bool) -> String? {
        for (path, value) in record.element?.stringAttributes ?? [] {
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
