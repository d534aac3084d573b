import ButtonModel
import ProjectFiles

/// What `.openbutton.json` says. A choice that is nil was left to the default.
package struct Config: Sendable {
    /// One finding that a team has decided to live with.
    package struct Suppression: Codable, Hashable, Sendable {
        package let rule: String
        package let id: String

        package func covers(_ finding: Finding) -> Bool { (rule, id) == (finding.rule, finding.id) }
    }

    package static let fileName: String = ".openbutton.json"
    private static let version: Int = 1
    private static let keys: [String] = [
        "version", "rules", "minimumTargetSize", "minimumContrast", "locales", "devices", "appearances", "textSizes",
        "exclude", "suppress", "keyAttributes", "titleKeys",
    ]

    package private(set) var settings: AuditSettings = AuditSettings()
    package private(set) var titleKeys: TitleKeys = TitleKeys()
    package private(set) var locales: LocaleChoice?
    package private(set) var devices: [DeviceChoice]?
    package private(set) var appearances: [Appearance]?
    package private(set) var textSizes: [TextSize]?
    private var folder: String = "."
    private var exclusions: [Glob] = []
    private var suppressions: [(files: Glob?, suppression: Suppression)] = []

    package init() {}

    package init(path: String) throws(Diagnostic) {
        let root: JSONNode = try JSONNode.read(path: path)
        try root.requireVersion(atMost: Self.version)
        let members: [String: JSONNode] = try root.members(among: Self.keys)
        folder = FilePath.parent(of: path)
        for key in Self.keys {
            if let node = members[key] { try read(node, as: key) }
        }
    }

    package func excludes(_ document: String, projectRoot: String) -> Bool {
        guard !exclusions.isEmpty else { return false }
        let path: String = FilePath.relative(document, toFirstOf: [folder, projectRoot])
        return exclusions.contains { $0.matches(path) }
    }

    package func suppressions(in document: String, projectRoot: String) -> [Suppression] {
        guard !suppressions.isEmpty else { return [] }
        let path: String = FilePath.relative(document, toFirstOf: [folder, projectRoot])
        return suppressions.filter { $0.files?.matches(path) ?? true }.map(\.suppression)
    }

    private mutating func read(_ node: JSONNode, as key: String) throws(Diagnostic) {
        switch key {
        case "rules":
            for (rule, isOn) in try node.members("rule", among: Rules.ids).sorted(by: { $0.value.line < $1.value.line })
            where try !isOn.flag() {
                settings.disabledRules.insert(rule)
            }
        case "minimumTargetSize": settings.minimumTargetSize = try node.number(in: 1...200)
        case "minimumContrast": settings.minimumContrast = try node.number(in: 1...21)
        case "locales":
            _ = try node.choices { word throws(ChoiceError) in try LocaleChoice([word]) }
            locales = try? LocaleChoice(node.texts())
        case "devices": devices = try node.choices(DeviceChoice.chosen)
        case "appearances": appearances = try node.cases("appearance")
        case "textSizes": textSizes = try node.cases("text size")
        case "exclude": exclusions = try node.list(Self.glob)
        case "suppress": suppressions = try node.list(Self.suppression)
        case "keyAttributes": titleKeys.attributes = try node.texts()
        case "titleKeys":
            for (name, key) in try node.members(among: nil) { titleKeys.mapping[name] = try key.text() }
        default: break
        }
    }

    private static func glob(_ node: JSONNode) throws(Diagnostic) -> Glob {
        let pattern: String = try node.text()
        guard pattern.contains(where: { $0 != "/" && $0 != "." }) else { throw node.fault("the pattern names no file") }
        guard !pattern.hasPrefix("!") else { throw node.fault("a pattern cannot be negated with '!'") }
        return Glob(pattern)
    }

    private static func suppression(_ node: JSONNode) throws(Diagnostic) -> (Glob?, Suppression) {
        let members: [String: JSONNode] = try node.members(among: ["rule", "id", "path", "reason"])
        guard let rule = members["rule"], let id = members["id"], let reason = members["reason"],
            try !reason.text().allSatisfy(\.isWhitespace)
        else { throw node.fault("a suppression needs a \"rule\", an \"id\" and a \"reason\"") }
        return (
            try members["path"].map(glob), Suppression(rule: try rule.word("rule", among: Rules.ids), id: try id.text())
        )
    }
}

extension Rules {
    package static var ids: [String] { all.map { $0.id } }
}

extension JSONNode {
    /// Never empty, since a check of nothing would pass.
    fileprivate func choices<Item>(_ item: (String) throws(ChoiceError) -> Item) throws(Diagnostic) -> [Item] {
        let items: [Item] = try list { node throws(Diagnostic) in
            let word: String = try node.text()
            do throws(ChoiceError) { return try item(word) } catch { throw node.fault(error.message) }
        }
        guard !items.isEmpty else { throw fault("the list is empty; leave the key out for the default") }
        return items
    }

    fileprivate func cases<Item: RawRepresentable<String> & CaseIterable>(_ kind: String) throws(Diagnostic) -> [Item] {
        try choices { word throws(ChoiceError) in
            if let item = Item.allCases.first(where: { $0.rawValue.lowercased() == word.lowercased() }) { return item }
            throw ChoiceError(message: Suggestion.message(unknown: kind, word, among: Item.allCases.map(\.rawValue)))
        }
    }
}
