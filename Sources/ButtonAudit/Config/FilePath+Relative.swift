import ProjectFiles

extension FilePath {
    /// The path from the root of the file system. Only its folder is resolved, so that a link keeps its own name.
    static func absolute(_ path: String) -> String {
        guard let folder = resolved(parent(of: path)), let name = path.split(separator: "/").last else { return path }
        return join(folder, String(name))
    }

    /// A file's path from the first of the folders that it lies in, or else its absolute path.
    static func relative(_ path: String, toFirstOf folders: [String]) -> String {
        let full: String = absolute(path)
        for folder in folders {
            if let start = resolved(folder).map({ join($0, "") }), full.hasPrefix(start) {
                return String(full.dropFirst(start.count))
            }
            // A search may have followed a link out of the folder.
            let start: String = join(folder, "")
            if path.hasPrefix(start), !path.dropFirst(start.count).hasPrefix("../") {
                return String(path.dropFirst(start.count))
            }
        }
        return full
    }
}
