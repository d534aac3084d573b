import ProjectFiles

/// Spells paths from the root of their repository, as CI services read them.
final class RepositoryPaths {
    /// By folder: the way to it from its repository's root, or nil if it is in none.
    private var prefixes: [String: String?] = [:]

    /// A path outside any repository keeps its spelling, without `./` and doubled slashes.
    func spelling(of path: String) -> String {
        let folder: String = FilePath.parent(of: path)
        let prefix: String? = prefixes[folder] ?? Self.prefix(of: folder)
        prefixes[folder] = prefix
        let names: [Substring] = (prefix.map { $0 + "/" + FilePath.name(of: path) } ?? path).split(separator: "/")
        let tidy: String = names.filter { $0 != "." }.joined(separator: "/")
        return prefix == nil && path.hasPrefix("/") ? "/" + tidy : tidy.isEmpty ? "." : tidy
    }

    private static func prefix(of folder: String) -> String? {
        guard let real = FilePath.resolved(folder), let root = ProjectRoot.repository(around: real) else { return nil }
        return String(real.dropFirst(root.count))
    }
}
