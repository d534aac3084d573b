/// Reads the entries of a `.stringsdict` file.
enum PluralTable {
    /// The general form first, so that it is never among those past the limit.
    static let categories: [String] = ["other", "zero", "one", "two", "few", "many"]

    static func entries(of root: JSONNode, language: Language) -> [String: Translation] {
        var entries: [String: Translation] = [:]
        for (key, line, entry) in root.pairs {
            entries[key] = Translation(forms: forms(of: entry), path: root.path, line: line, language: language)
        }
        return entries
    }

    private static func forms(of entry: JSONNode) -> [Translation.Form] {
        if let text = entry.string { return [Translation.Form(text: text, line: entry.line)] }
        if let devices = entry["NSStringDeviceSpecificRuleType"] {
            return devices.pairs.flatMap { device, _, node in
                forms(of: node).map {
                    Translation.Form(text: $0.text, device: device, plurals: $0.plurals, line: $0.line)
                }
            }
        }
        // Which width iOS picks depends on the screen. The narrowest is the one text that surely has to fit.
        if let widths = entry["NSStringVariableWidthRuleType"] {
            return widths.pairs.min { Int($0.key) ?? .max < Int($1.key) ?? .max }.map { forms(of: $0.node) } ?? []
        }
        guard let format = entry["NSStringLocalizedFormatKey"], let text = format.string else { return [] }
        return Substitution.expand(Translation.Form(text: text, line: format.line)) { name in
            categories.compactMap { category in
                guard let node = entry[name]?[category], let text = node.string else { return nil }
                return Translation.Form(text: text, plurals: [category], line: node.line)
            }
        }
    }
}
