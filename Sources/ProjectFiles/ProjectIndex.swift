import Foundation

/// The files of a project that matter to its buttons, found in one walk.
///
/// Every list is sorted, and every path starts with `root` as it was given.
package struct ProjectIndex: Sendable {
    package let root: String
    /// Xibs and storyboards.
    package let documents: [String]
    /// `.xcassets` folders. What is inside them is in no other list.
    package let assetCatalogs: [String]
    package let looseImages: [String]
    package let fontFiles: [String]
    /// `.strings` and `.xcstrings` files.
    package let translationFiles: [String]
    package let infoPlists: [String]
    /// Folders that could not be listed.
    package let unreadableFolders: [Diagnostic]

    package init(root: String) {
        var documents: [String] = []
        var catalogs: [String] = []
        var images: [String] = []
        var fonts: [String] = []
        var translations: [String] = []
        var plists: [String] = []
        var walk: FolderWalk = FolderWalk()
        walk.visit(root) { entry in
            switch (entry.isFolder, FilePath.lowercasedExtension(of: entry.name)) {
            case (true, "xcassets"):
                catalogs.append(entry.path)
                return false
            case (true, "xcodeproj"), (true, "xcworkspace"): return false
            case (true, _): return !Self.isLeftOut(entry)
            case (_, "xib"), (_, "storyboard"): documents.append(entry.path)
            case (_, "png"), (_, "jpg"), (_, "jpeg"), (_, "gif"), (_, "pdf"), (_, "svg"): images.append(entry.path)
            case (_, "ttf"), (_, "otf"), (_, "ttc"): fonts.append(entry.path)
            case (_, "strings"), (_, "xcstrings"): translations.append(entry.path)
            case (_, "plist") where entry.name.hasSuffix("Info.plist"): plists.append(entry.path)
            default: break
            }
            return false
        }
        self.root = root
        self.documents = documents.sorted()
        assetCatalogs = catalogs.sorted()
        looseImages = images.sorted()
        fontFiles = fonts.sorted()
        translationFiles = translations.sorted()
        infoPlists = plists.sorted()
        unreadableFolders = walk.failures
    }

    private static let foreignFolders: Set<String> = [
        ".build", ".git", "Pods", "Carthage", "DerivedData", "openbutton-out",
    ]

    static func isLeftOut(_ folder: FolderWalk.Entry) -> Bool { foreignFolders.contains(folder.name) }
}
