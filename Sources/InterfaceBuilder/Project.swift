import ButtonModel
import Foundation
import OpenButton
import ProjectFiles

/// One bundle of an app: the images, colours, fonts and tables that its documents and its code can name.
@MainActor
package final class Project {
    /// The other bundles that it has to do with.
    package struct Relatives {
        /// Those that it uses.
        package var libraries: [Project] = []
        /// The apps that a library is built into.
        package var hosts: [Project] = []
        /// The app that an extension is shipped in.
        package var container: Project?

        package init() {}
    }

    package let index: ProjectIndex
    package let translations: Translations
    /// Nil for a folder that is only taken to be a target.
    package let settings: TargetSettings?
    /// False if the build adds resources that are not on disk, so that a name's absence proves nothing.
    package let hasAllResources: Bool
    private let findRelatives: () -> Relatives
    private lazy var relatives: Relatives = findRelatives()
    private var sharedTables: [String: SharedTable] = [:]
    private let resources: ProjectResources
    private static var registeredFonts: [String] = []
    private var fontNotices: [Diagnostic] = []

    package init(
        index: ProjectIndex, settings: TargetSettings? = nil, hasAllResources: Bool = true,
        returned: [ReturnedTable] = [],
        relatives: @escaping () -> Relatives = Relatives.init
    ) {
        self.index = index
        self.settings = settings
        self.hasAllResources = hasAllResources
        findRelatives = relatives
        translations = Translations(index: index, returned: returned)
        resources = ProjectResources(index: index)
    }

    /// What was found to be wrong with assets and fonts since the last call.
    package func takeNotices() -> [Diagnostic] {
        defer { fontNotices = [] }
        return resources.takeNotices() + translations.takeNotices() + fontNotices
    }

    /// Where code may look a name up, most likely first. Which bundle it means is seldom to be read from it.
    package private(set) lazy var bundles: [Project] = [self] + relatives.libraries + relatives.hosts

    /// The settings of the app that shows its views.
    package var appSettings: TargetSettings? { relatives.hosts.first?.settings ?? settings }

    /// The languages that users can see, but for the base. A library shows only those that its app has too.
    package private(set) lazy var languages: [Language] = {
        let own: [Language] = translations.languages + (settings?.declaredLanguages ?? [])
        guard let host = relatives.hosts.first(where: { $0.settings != nil }) else {
            guard own.isEmpty else { return Set(own).sorted() }
            // An app whose texts all lie in its libraries has their languages. An extension has none that its app lacks.
            let borrowed: Set<Language> = Set(relatives.libraries.flatMap(\.translations.languages))
            return (relatives.container.map { borrowed.intersection($0.languages) } ?? borrowed).sorted()
        }
        return host.settings?.allowsMixedLanguages == true ? Set(own + host.languages).sorted() : host.languages
    }()

    private var wordings: [String: ShownText.Wording] = [:]

    package func wording(of text: String) -> ShownText.Wording {
        let wording: ShownText.Wording = wordings[text] ?? vocabulary.wording(of: text)
        wordings[text] = wording
        return wording
    }

    private lazy var vocabulary: Vocabulary = Vocabulary(
        bundles.map(\.translations), development: developmentLanguage ?? Language.english)

    /// The language that its documents and its keys are written in.
    package var developmentLanguage: Language? { settings?.developmentLanguage }

    /// The style that the app is held to, if it is. Without a target, the nearest Info.plist says.
    package func forcedAppearance(near path: String) -> UIUserInterfaceStyle? {
        let styles: [String?: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
        if let appSettings { return styles[appSettings.interfaceStyle] }
        let spelt: [Substring] = ProjectRoot.spelling(of: path, in: index.root).split(separator: "/")
        func sharedFolders(_ plist: String) -> Int { zip(plist.split(separator: "/"), spelt).prefix { $0 == $1 }.count }
        let nearest: String? = index.infoPlists.filter { !$0.hasSuffix("Service-Info.plist") }.max {
            sharedFolders($0) < sharedFolders($1)
        }
        return styles[nearest.flatMap(InfoPlist.read)?.interfaceStyle?.lowercased()]
    }

    func sharedTable(near path: String) -> SharedTable? {
        guard let table = translations.table(named: "Localizable", near: path) else { return nil }
        let shared: SharedTable = sharedTables[table.identity] ?? SharedTable(table)
        sharedTables[table.identity] = shared
        return shared
    }

    /// A document finds assets in its own bundle, and a library's also in its app's.
    package func image(named name: String, near path: String, language: Language) -> UIImage? {
        let locale: String? = language == .base || language.isPseudo ? nil : language.identifier
        let shown: Language = locale == nil ? developmentLanguage ?? language : language
        if let developmentLanguage, let folders = resources.languagesOfLooseImage(named: name),
            [shown, developmentLanguage].allSatisfy({ $0.fallbacks(among: folders).isEmpty })
        {
            return nil
        }
        return ([self] + relatives.hosts).lazy.compactMap {
            $0.resources.image(named: name, near: path, locale: locale)
        }.first
    }

    /// Whether the name is that of an image that is there, but cannot be decoded.
    package func hasBrokenImage(named name: String, near path: String) -> Bool {
        resources.hasImage(named: name, near: path) && resources.image(named: name, near: path) == nil
            && resources.languagesOfLooseImage(named: name) == nil
    }

    package func color(named name: String, near path: String) -> UIColor? {
        ([self] + relatives.hosts).lazy.compactMap { $0.resources.color(named: name, near: path) }.first
    }

    /// The image or colour set that a generated symbol such as `.cartBadge` stands for.
    package func assetName(forSymbol symbol: String, isColor: Bool) -> String? {
        let letters: String = Self.letters(of: symbol)
        return bundles.lazy.compactMap { (isColor ? $0.colorSymbols : $0.imageSymbols)[letters] }.first
    }

    private lazy var imageSymbols: [String: String] = Self.symbols(of: resources.imageNames, ending: "image")
    private lazy var colorSymbols: [String: String] = Self.symbols(of: resources.colorNames, ending: "color")

    /// Xcode leaves out a folder's name, and a last word that only names the type.
    private static func symbols(of names: [String], ending: String) -> [String: String] {
        let whole: [(String, String)] = names.map { (letters(of: FilePath.name(of: $0)), $0) }
        let short: [(String, String)] = whole.filter { $0.0.hasSuffix(ending) }.map {
            (String($0.0.dropLast(ending.count)), $0.1)
        }
        return Dictionary(whole + short) { first, _ in first }
    }

    private static func letters(of name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    func hasColor(named name: String, near path: String) -> Bool { resources.hasColor(named: name, near: path) }

    /// The named font, or else its nearest stand-in. Font files are opened only once a font is named.
    package func font(named name: String, size: CGFloat) -> UIFont {
        if Self.registeredFonts != fontFiles {
            // One app's fonts must not stand in for those that another lacks.
            if !Self.registeredFonts.isEmpty { FontLibrary.unregisterAll() }
            Self.registeredFonts = fontFiles
            for path in fontFiles where !FilePath.isRegularFile(path) || (try? UIFont.register(fileAt: path)) == nil {
                fontNotices.append(Diagnostic(path: path, message: "cannot be read as a font"))
            }
        }
        return UIFont.substitute(name: name, size: size)
    }

    /// A font that any part of an app registers serves all of it.
    private lazy var fontFiles: [String] = Set(
        (relatives.hosts.first ?? self).bundles.flatMap(\.index.fontFiles) + index.fontFiles
    ).sorted()
}
