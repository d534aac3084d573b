import ProjectFiles
import Synchronization

/// The named images and colours of a project. Nothing is read until a name is asked for.
package final class ProjectResources: Sendable {
    private struct Request: Hashable, Sendable {
        let name: String
        let document: String?
        var locale: String?
    }

    private let project: ProjectIndex
    private let assets: Mutex<AssetIndex?> = Mutex(nil)
    private let notices: NoticeBoard = NoticeBoard()
    private let files: AssetFiles
    private let families: BoundedCache<Request, ImageFamily?> = BoundedCache(limit: 8 << 20) { _, _ in 1024 }
    /// By folder, so that one colour set gives equal colours.
    private let colors: Mutex<[String: UIColor?]> = Mutex([:])

    package init(index: ProjectIndex) {
        project = index
        files = AssetFiles(notices: notices)
    }

    /// The image with this name, from the catalog or folder nearest to the document. Nil if missing or broken.
    package func image(named name: String, near documentPath: String?, locale: String? = nil) -> UIImage? {
        ResourceLog.note(.asset(named: name))
        let request = Request(name: name, document: documentPath, locale: locale)
        guard let family = families.value(for: request, make: { makeFamily(request) }),
            let content = family.content(.current, nil)
        else { return nil }
        return UIImage(content: content, family: family)
    }

    /// The colour with this name, from the catalog nearest to the document. Nil if missing or broken.
    package func color(named name: String, near documentPath: String?) -> UIColor? {
        guard let folder = index.colorSetFolder(named: name, near: documentPath) else { return nil }
        return colors.withLock { colors in
            if let known = colors[folder] { return known }
            let color = notices.reporting { () throws(Diagnostic) in
                try index.requireContents(ofSetAt: folder)
                return try UIColor.make(fromSetAt: folder)
            }
            colors[folder] = .some(color)
            return color
        }
    }

    /// False if a part of a catalog could not be listed, so that a name's absence proves nothing.
    package var areAllNamesKnown: Bool { index.problems.isEmpty }

    /// Whether the name is that of a colour set that cannot be read, as opposed to one that is left empty.
    package func hasBrokenColor(named name: String, near documentPath: String?) -> Bool {
        guard color(named: name, near: documentPath) == nil,
            let folder = index.colorSetFolder(named: name, near: documentPath)
        else { return false }
        do {
            try index.requireContents(ofSetAt: folder)
            _ = try UIColor.make(fromSetAt: folder)
            return false
        } catch {
            return true
        }
    }

    package var imageNames: [String] { index.imageNames }
    package var colorNames: [String] { index.colorNames }

    package func hasImage(named name: String, near documentPath: String?) -> Bool {
        index.imageSetFolder(named: name, near: documentPath) != nil
            || index.looseImageSet(named: name, near: documentPath) != nil
    }

    package func hasColor(named name: String, near documentPath: String?) -> Bool {
        index.colorSetFolder(named: name, near: documentPath) != nil
    }

    /// The languages of an image whose files all lie in `.lproj` folders; nil for any other.
    package func languagesOfLooseImage(named name: String) -> [Language]? {
        guard index.imageSetFolder(named: name, near: nil) == nil,
            let locales = index.looseImageSet(named: name, near: nil)?.variants.map(\.conditions.locale),
            !locales.contains(nil)
        else { return nil }
        return locales.compactMap { $0.map(Language.init) }
    }

    /// What was found broken since the last call, each thing once. Damaged pixels show only when they are drawn.
    package func takeNotices() -> [Diagnostic] { notices.take() }

    private var index: AssetIndex {
        assets.withLock { assets in
            if let assets { return assets }
            let index = AssetIndex(project)
            for problem in index.problems { notices.post(problem) }
            assets = index
            return index
        }
    }

    private func makeFamily(_ request: Request) -> ImageFamily? {
        let index = index
        let found: ImageSet? =
            if let folder = index.imageSetFolder(named: request.name, near: request.document) {
                notices.reporting { () throws(Diagnostic) in
                    try index.requireContents(ofSetAt: folder)
                    return try ImageSet(folder: folder)
                }
            } else {
                index.looseImageSet(named: request.name, near: request.document)
            }
        guard var set = found else { return nil }
        for variant in set.variants where !index.contains(variant.path) {
            set.problems.append(Diagnostic(path: variant.path, message: Boundary.refusal))
            set.variants.removeAll { $0 == variant }
        }
        for problem in set.problems { notices.post(problem) }
        return ImageFamily(
            name: request.name, isSymbol: set.isSymbol,
            isLocalized: set.variants.contains { $0.conditions.isLocalized },
            isDirected: set.variants.contains { $0.conditions.isRightToLeft != nil }
        ) { [files, set] traits, configuration in
            files.content(of: set, traits: AssetTraits(traits, locale: request.locale), configuration: configuration)
        }
    }

    // MARK: Bundles

    private static let chosen: Mutex<ProjectResources?> = Mutex(nil)
    private static let bundles: Mutex<[String: ProjectResources]> = Mutex([:])

    /// Where `UIImage(named:)` and `UIColor(named:)` look; by default, the main bundle's resource folder.
    package static var current: ProjectResources {
        get { chosen.withLock { $0 } ?? inFolder(of: .main) }
        set { chosen.withLock { $0 = newValue } }
    }

    static func useMainBundle() { chosen.withLock { $0 = nil } }

    static func of(_ bundle: Bundle?) -> ProjectResources {
        guard let bundle, bundle != .main else { return current }
        return inFolder(of: bundle)
    }

    private static func inFolder(of bundle: Bundle) -> ProjectResources {
        let folder = bundle.resourcePath ?? bundle.bundlePath
        return bundles.withLock { bundles in
            if let known = bundles[folder] { return known }
            let resources = ProjectResources(index: ProjectIndex(root: folder))
            bundles[folder] = resources
            return resources
        }
    }
}

extension AssetTraits {
    init(_ traits: UITraitCollection, locale: String? = nil) {
        self.init()
        scale = traits.displayScale > 0 ? traits.displayScale : UITraitCollection.standard.displayScale
        isPad = traits.userInterfaceIdiom == .pad
        isDark = traits.userInterfaceStyle == .dark
        isHighContrast = traits.accessibilityContrast == .high
        isRightToLeft = traits.layoutDirection == .rightToLeft
        isWide = traits.horizontalSizeClass == .regular
        isTall = traits.verticalSizeClass != .compact
        self.locale = locale
    }
}
