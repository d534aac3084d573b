import Foundation
import OpenButton
import ProjectFiles

/// The images, colours and fonts that a project's documents can name.
@MainActor
package final class Project {
    package let index: ProjectIndex
    package let translations: Translations
    private var sharedTables: [String: SharedTable] = [:]
    private let resources: ProjectResources
    private static weak var fontOwner: Project?
    private static var hasHadFonts: Bool = false
    private var fontNotices: [Diagnostic] = []

    package init(index: ProjectIndex) {
        self.index = index
        translations = Translations(index: index)
        resources = ProjectResources(index: index)
    }

    /// What was found to be wrong with assets and fonts since the last call.
    package func takeNotices() -> [Diagnostic] {
        defer { fontNotices = [] }
        return resources.takeNotices() + translations.takeNotices() + fontNotices
    }

    /// The style that the nearest Info.plist holds the app to, if it does.
    package func forcedAppearance(near path: String) -> UIUserInterfaceStyle? {
        let spelt: String = ProjectRoot.spelling(of: path, in: index.root)
        let nearest: String? = index.infoPlists.max {
            $0.commonPrefix(with: spelt).count < $1.commonPrefix(with: spelt).count
        }
        return ["light": .light, "dark": .dark][nearest.flatMap(InfoPlist.read)?.interfaceStyle?.lowercased()]
    }

    func sharedTable(near path: String) -> SharedTable? {
        guard let table = translations.table(named: "Localizable", near: path) else { return nil }
        let shared: SharedTable = sharedTables[table.identity] ?? SharedTable(table)
        sharedTables[table.identity] = shared
        return shared
    }

    func image(named name: String, near path: String, language: Language) -> UIImage? {
        resources.image(
            named: name, near: path, locale: language == .base || language.isPseudo ? nil : language.identifier)
    }

    func color(named name: String, near path: String) -> UIColor? { resources.color(named: name, near: path) }

    /// The named font, or else its nearest stand-in. Font files are opened only once a document names a font.
    func font(named name: String, size: CGFloat) -> UIFont {
        if Self.fontOwner !== self {
            // One project's fonts must not stand in for those that another lacks.
            if Self.hasHadFonts { FontLibrary.unregisterAll() }
            (Self.fontOwner, Self.hasHadFonts) = (self, Self.hasHadFonts || !index.fontFiles.isEmpty)
            for path in index.fontFiles
            where !FilePath.isRegularFile(path) || (try? UIFont.register(fileAt: path)) == nil {
                fontNotices.append(Diagnostic(path: path, message: "cannot be read as a font"))
            }
        }
        return UIFont.substitute(name: name, size: size)
    }
}
