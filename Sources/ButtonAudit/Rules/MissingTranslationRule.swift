import ButtonModel
import OpenButton

struct MissingTranslationRule: Rule {
    static let id: String = "missing-translation"
    static let summary: String = "A language's table has no entry for a button's title."
    static let details: String = """
        It looks at the document's own table, and at `Localizable` where a runtime attribute or the config file
        names a key. Certain for a named key, and for an object id when the button has no outlet and no custom
        class. A language with no table for the document, and a title without letters, are passed over.
        """
    static let dependsOnLanguage: Bool = true

    static let passing: [RuleExample] = [
        RuleExample(
            "The table has the button's id.", frame: [20, 20, 80, 44], #"<state key="normal" title="Pay"/>"#,
            translations: ["de": #""b.normalTitle" = "Bezahlen";"#])
    ]

    static let failing: [RuleExample] = [
        RuleExample(
            "The table was made before the button was added.", frame: [20, 20, 80, 44],
            #"<state key="normal" title="Pay"/>"#, translations: ["de": #""other.text" = "Summe";"#])
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        guard let entry = button.context.texts[.main]?.missing, let title = button.looks.first?.title,
            title.text.contains(where: \.isLetter), entry.table == "Localizable" || !button.hasLeftoverTitle
        else { return [] }
        let isNamedKey: Bool = entry.table == "Localizable"
        return [
            Fault(
                message: "the table \(entry.table) has no entry \(entry.key.quoted), so the title is not translated.",
                fix: "Add the entry in each language listed.", restsOn: isNamedKey ? [] : [.title])
        ]
    }
}
