import ProjectFiles

/// The two tables that can translate a document: its own, by object id, and the nearest `Localizable`.
@MainActor
package final class DocumentStrings {
    package let name: String
    private let own: Translations.Table?
    private let shared: SharedTable?
    private var ownEntries: [Language: Translations.Entries?] = [:]

    /// - Parameter guessesKeys: False where the app's own code runs, and looks its keys up itself.
    package init(path: String, project: Project, guessesKeys: Bool = true) {
        name = String(path.split(separator: "/").last?.split(separator: ".").first ?? "")
        own = project.translations.table(forDocument: path)
        shared = guessesKeys ? project.sharedTable(near: path) : nil
    }

    /// The languages of either table.
    package var languages: [Language] {
        Set((own?.languages ?? []) + (shared?.languages ?? [])).filter(\.isWellFormed).sorted()
    }

    package func ownEntries(in language: Language) -> Translations.Entries? {
        if let known = ownEntries[language] { return known }
        let entries: Translations.Entries? = own?.entries(in: language)
        ownEntries[language] = .some(entries)
        return entries
    }

    /// Whether the document's own text is in this language already, so that its table need not repeat it.
    package func isWritten(in language: Language) -> Bool {
        let source: Language =
            [own?.developmentLanguage, shared?.development].compactMap { $0 }.first { $0 != .base } ?? Language("en")
        return language == .base || !language.fallbacks(among: [source]).isEmpty
    }

    package func sharedEntries(in language: Language) -> Translations.Entries? { shared?.entries(in: language) }

    /// The text of a key in the project's own language.
    package func baseText(of key: String) -> String? { shared?.base?[key] }

    /// The key that is this text, or whose value it is.
    package func key(matching text: String) -> String? { shared?.key(matching: text) }
}

/// A `Localizable` table, with what is costly to work out for each document that uses it.
@MainActor
final class SharedTable {
    private let table: Translations.Table
    private var known: [Language: Translations.Entries?] = [:]

    let languages: [Language]
    let development: Language?
    private(set) lazy var base: Translations.Entries? = development.flatMap { entries(in: $0) }
    private lazy var keysByValue: [String: String] = base?.keysByValue() ?? [:]

    init(_ table: Translations.Table) {
        (self.table, languages, development) = (table, table.languages, table.developmentLanguage)
    }

    func entries(in language: Language) -> Translations.Entries? {
        if let entries = known[language] { return entries }
        let entries: Translations.Entries? = table.entries(in: language)
        known[language] = .some(entries)
        return entries
    }

    /// A project whose keys are its own texts often has no table for that language.
    func key(matching text: String) -> String? {
        guard let base else { return languages.contains { entries(in: $0)?[text] != nil } ? text : nil }
        return base[text] != nil
            ? text : keysByValue[text] ?? (languages.contains { entries(in: $0)?[text] != nil } ? text : nil)
    }
}
