import Foundation

/// Path arithmetic that keeps a path as the user spelt it, which `URL` does not.
package enum FilePath {
    package static func join(_ folder: String, _ name: String) -> String {
        folder.utf8.last == UInt8(ascii: "/") ? folder + name : folder + "/" + name
    }

    /// The folder that holds `path`; above a relative path's start, that is spelt with `..`.
    package static func parent(of path: String) -> String {
        var parts: [Substring] = path.split(separator: "/")
        while parts.last == "." { parts.removeLast() }
        if parts.isEmpty || parts.last == ".." { parts.append("..") } else { parts.removeLast() }
        let joined: String = parts.joined(separator: "/")
        return path.hasPrefix("/") ? "/" + joined : joined.isEmpty ? "." : joined
    }

    package static func lowercasedExtension(of path: String) -> String {
        guard let dot = path.utf8.lastIndex(where: { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "/") }),
            path.utf8[dot] == UInt8(ascii: ".")
        else { return "" }
        return path[path.utf8.index(after: dot)...].lowercased()
    }

    /// Whether the path leads to a folder, through links if need be.
    package static func isFolder(_ path: String) -> Bool {
        var status: stat = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// False for a pipe or a device, which could be read for ever.
    package static func isRegularFile(_ path: String) -> Bool {
        var status: stat = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }

    /// The absolute path with no links in it, or nil when nothing is there.
    package static func resolved(_ path: String) -> String? {
        guard let real = realpath(path, nil) else { return nil }
        defer { free(real) }
        return String(cString: real)
    }
}
