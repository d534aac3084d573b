import ProjectFiles
import Staging

/// Narrows a job to the buttons that depend on certain files of the app.
package struct Focus: Codable, Hashable, Sendable {
    /// Source files and documents, with no links in their paths.
    private(set) var files: Set<String> = []
    /// The identifiers on lines of source that are gone. What those lines used may have changed by their loss.
    var lostNames: Set<String> = []
    /// Whether one tree that depends on the files brings in the rest of its file.
    var keepsWholeFiles: Bool = false
    private var tables: Set<String> = []
    private var assets: Set<String> = []
    /// A font, a project file or a setting may change any button.
    private(set) var isEverything: Bool = false

    var isEmpty: Bool { files.isEmpty && tables.isEmpty && assets.isEmpty && !isEverything }
    /// Whether only the code of a job can tie it to the files.
    var isAboutSourceAlone: Bool { tables.isEmpty && assets.isEmpty && !isEverything }

    /// Whether a file at this path can bear on a button.
    static func matters(_ path: String) -> Bool {
        var focus = Focus()
        focus.add(path)
        return !focus.isEmpty
    }

    mutating func add(_ path: String) {
        let parts: [String] = path.split(separator: "/").map(String.init)
        if let set = parts.last(where: { $0.hasSuffix("set") && $0.contains(".") }), path.contains(".xcassets/") {
            assets.insert(Dependencies.assetKey(set))
            // The app's accent colour tints buttons that never name it.
            isEverything = isEverything || set.hasSuffix(".colorset") && set.lowercased().contains("accent")
            return
        }
        switch FileKind(path: FilePath.name(of: path)) {
        case .document, .source, .header: files.insert(FilePath.resolved(path) ?? path)
        case .translations: tables.insert(FilePath.stem(of: path))
        case .image: assets.insert(Dependencies.assetKey(path))
        case .propertyList: isEverything = isEverything || path.hasSuffix("Info.plist")
        case .assetCatalog, .font, .project: isEverything = true
        case nil:
            isEverything =
                isEverything || path.contains(".xcassets/") || parts.last == ".openbutton.json"
                || ["pbxproj", "xcconfig"].contains(FilePath.lowercasedExtension(of: path))
        }
        if ["Package.swift", "Project.swift"].contains(parts.last) { isEverything = true }
    }

    /// - Parameter spelt: Its files, as the dependencies spell them.
    func covers(_ dependencies: Dependencies, files spelt: Set<String>) -> Bool {
        isEverything || !dependencies.files.isDisjoint(with: spelt) || !dependencies.tables.isDisjoint(with: tables)
            || !dependencies.assets.isDisjoint(with: assets)
    }
}
