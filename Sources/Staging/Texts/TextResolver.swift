import ButtonModel
import Foundation
import InterfaceBuilder
import ProjectFiles

/// Works out what a slot holds in a language.
@MainActor
struct TextResolver {
    private static let sharedTable: String = "Localizable"

    let strings: DocumentStrings
    let translations: Translations
    /// The path of the file that is staged. The nearest of like-named tables is taken.
    let location: String

    /// - Parameter saved: The file's own text.
    func text(from sources: [TextSource], saved: String, in language: Language) -> ShownText {
        var missing: ShownText.Entry?
        for source in sources {
            switch source {
            case .config(let key), .attribute(let key):
                return text(named: key, saved: saved, in: language)
            case .code(let code):
                var shown = ShownText("", origin: .code, code: code)
                let text: String = resolve(code.text, in: language, noting: &shown)
                shown.text = text
                return shown
            // The file is in the base language already, and a pseudolanguage has no tables.
            case _ where language == .base || language.isPseudo:
                continue
            case .documentTable(let keys):
                let table: Translations.Entries? = strings.ownEntries(in: language)
                for key in keys {
                    guard let text = table?[key] else { continue }
                    // Xcode fills a new table with the base text, which is then no evidence that the title is real.
                    return ShownText(
                        text, origin: text == saved ? .file : .linked, entries: [.init(key: key, table: strings.name)])
                }
                if let key = keys.first, table?.needsTranslation(key) == true, !strings.isWritten(in: language) {
                    missing = ShownText.Entry(key: key, table: strings.name)
                }
            case .equalValue(let key):
                guard let text = strings.sharedEntries(in: language)?[key] else { continue }
                return ShownText(text, origin: .matched, entries: [.init(key: key, table: Self.sharedTable)])
            }
        }
        if let text = language.pseudoText(for: saved) { return ShownText(text, origin: .pseudo) }
        return ShownText(saved, origin: .file, entries: missing.map { [$0] } ?? [], missing: missing)
    }

    /// The text of a key that the config file or a runtime attribute names.
    private func text(named key: String, saved: String, in language: Language) -> ShownText {
        let entry = ShownText.Entry(key: key, table: Self.sharedTable)
        guard language != .base else { return ShownText(saved, origin: .placeholder, entries: [entry]) }
        let base: String? = strings.baseText(of: key)
        let table: Translations.Entries? = language.isPseudo ? nil : strings.sharedEntries(in: language)
        if let text = language.pseudoText(for: base ?? saved) ?? table?[key] {
            return ShownText(text, origin: .linked, entries: [entry])
        }
        let isNeeded: Bool = table?.needsTranslation(key) == true && !(strings.isWritten(in: language) && key == saved)
        return ShownText(
            base ?? (saved.isEmpty ? key : saved), origin: base == nil ? .placeholder : .linked, entries: [entry],
            missing: isNeeded ? entry : nil)
    }

    /// What only the running app knows stands as `%@`, or as the format's own specifier.
    private func resolve(_ text: Text, in language: Language, noting shown: inout ShownText) -> String {
        switch text {
        case .literal(let literal): return literal
        case .runtime: return "%@"
        case .format(let format, _): return resolve(format, in: language, noting: &shown)
        case .joined(let parts): return parts.map { resolve($0, in: language, noting: &shown) }.joined()
        case .cased(let inner, let casing):
            return casing.apply(to: resolve(inner, in: language, noting: &shown))
        case .key(let key, let name, let fallback):
            let entry = ShownText.Entry(key: key, table: name)
            shown.entries.append(entry)
            let table: Translations.Table? = translations.table(named: name, near: location)
            let own: Translations.Entries? = language == .base || language.isPseudo ? nil : table?.entries(in: language)
            if let text = own?[key] { return text }
            if own?.needsTranslation(key) == true, !strings.isWritten(in: language) {
                shown.missing = shown.missing ?? entry
            }
            let base: String = table?.developmentLanguage.flatMap { table?.entries(in: $0)?[key] } ?? fallback ?? key
            return language.pseudoText(for: base) ?? base
        }
    }
}

extension Casing {
    fileprivate func apply(to text: String) -> String {
        switch self {
        case .upper: text.uppercased()
        case .lower: text.lowercased()
        case .capitalized: text.capitalized
        }
    }
}
