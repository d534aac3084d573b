import AppStrings
import ProjectFiles
import Synchronization

/// Points `NSLocalizedString`, `UIImage(named:)`, `UIColor(named:)` and `UIFont(name:size:)` at a project's folder,
/// since a test on Linux has no app bundle.
///
///     try AppResources.use(projectAt: "MyApp", language: "de")
public enum AppResources {
    /// A folder or a language that cannot be used.
    public struct Failure: Error, CustomStringConvertible {
        public let description: String
    }

    package struct Choice: Sendable {
        package let index: ProjectIndex
        package let translations: Translations
        package let language: Language
        fileprivate let resources: ProjectResources
    }

    private static let chosen: Mutex<Choice?> = Mutex(nil)

    package static var current: Choice? { chosen.withLock { $0 } }

    /// - Parameter language: Such as `de`, `pt-BR`, `pseudo` or `pseudo-rtl`; nil for the project's own.
    ///   A right-to-left language does not turn views round: set their `layoutDirection` trait for that.
    public static func use(projectAt folder: String, language: String? = nil) throws {
        let wanted = language.map(Language.init) ?? .base
        guard FilePath.isFolder(folder) else { throw Failure(description: "\(folder): no such folder") }
        guard wanted.isWellFormed else {
            throw Failure(description: "\"\(wanted)\" is not a language, such as de or pt-BR")
        }
        let same = current.flatMap { $0.index.root == folder ? $0 : nil }
        let index = same?.index ?? ProjectIndex(root: folder)
        if same == nil { for path in index.fontFiles { _ = try? UIFont.register(fileAt: path) } }
        let choice = Choice(
            index: index, translations: same?.translations ?? Translations(index: index), language: wanted,
            resources: same?.resources ?? ProjectResources(index: index))
        chosen.withLock { $0 = choice }
        AppStrings.current = AppStrings(translations: choice.translations, language: wanted)
        ProjectResources.current = choice.resources
    }

    /// Goes back to the main bundle.
    public static func reset() {
        chosen.withLock { $0 = nil }
        AppStrings.current = nil
        ProjectResources.useMainBundle()
    }
}

/// As Foundation's, but from the project given to `AppResources`, if there is one.
/// A key that the language lacks comes from the project's own language, then from `value`, then is its own text.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
    AppStrings.text(for: key, table: tableName, bundle: bundle, value: value)
}
