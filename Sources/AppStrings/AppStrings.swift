import Foundation
import ProjectFiles
import Synchronization

/// The tables and the language that look-ups use in place of an app's bundle.
package struct AppStrings: Sendable {
    private static let chosen: Mutex<AppStrings?> = Mutex(nil)

    package static var current: AppStrings? {
        get { chosen.withLock { $0 } }
        set { chosen.withLock { $0 = newValue } }
    }

    private let translations: Translations
    private let language: Language

    package init(translations: Translations, language: Language) {
        self.translations = translations
        self.language = language
    }

    /// A key that the language lacks comes from the project's own language, then from `value`, then is its own text.
    package static func text(for key: String, table: String?, bundle: Bundle, value: String) -> String {
        guard let current else { return bundle.localizedString(forKey: key, value: value, table: table) }
        let found: String? = [current.language, .base].lazy.compactMap {
            current.translations.lookUp(key, table: table, language: $0).translation?.text
        }.first
        for notice in current.translations.takeNotices() {
            try? FileHandle.standardError.write(contentsOf: Data("OpenButton: \(notice)\n".utf8))
        }
        let text: String = found ?? (value.isEmpty ? key : value)
        return current.language.pseudoFormat(for: text) ?? text
    }
}

/// OpenButton imports this by name, which makes the compiler prefer OpenButton's function to Foundation's.
/// Without it, the two would be ambiguous wherever both modules are imported.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
    AppStrings.text(for: key, table: tableName, bundle: bundle, value: value)
}
