import Foundation
import ProjectFiles

/// Finds each document's config file: the one given, or else the nearest above it, or else its project's.
package struct ConfigFinder {
    private let given: Config?
    private var byFolder: [String: Config?] = [:]
    /// Folders that hold everything a person has, whose files belong to no one project.
    private let shared: [String] = ["/", "/tmp", "/var/tmp", NSTemporaryDirectory(), NSHomeDirectory()]
        .compactMap(FilePath.resolved)

    package init(given path: String?) throws(Diagnostic) { given = try path.map(Config.init(path:)) }

    package mutating func config(for document: String, projectRoot: String) throws(Diagnostic) -> Config {
        if let given { return given }
        if let config = try nearest(from: FilePath.parent(of: document)) { return config }
        return try nearest(from: projectRoot) ?? Config()
    }

    private mutating func nearest(from folder: String) throws(Diagnostic) -> Config? {
        if let known = byFolder[folder] { return known }
        let path: String = FilePath.join(folder, Config.fileName)
        var config: Config?
        if FilePath.resolved(path) != nil {
            config = try Config(path: path)
        } else if FilePath.resolved(FilePath.join(folder, ".git")) == nil, isOwn(folder),
            isOwn(FilePath.parent(of: folder))
        {
            config = try nearest(from: FilePath.parent(of: folder))
        }
        byFolder[folder] = .some(config)
        return config
    }

    private func isOwn(_ folder: String) -> Bool { FilePath.resolved(folder).map { !shared.contains($0) } ?? false }
}
