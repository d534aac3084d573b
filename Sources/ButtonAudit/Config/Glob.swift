import Foundation

/// A pattern for paths, read as `.gitignore` reads one.
///
/// `*`, `?` and `[…]` stay within a name, and `**` spans folders. A pattern with no slash but at its end matches at any
/// depth, and one that matches a folder matches everything in it.
package struct Glob: Sendable {
    private let parts: [String]

    package init(_ pattern: String) {
        let names: [String] = pattern.split(separator: "/").map(String.init).filter { $0 != "." }
        parts = (pattern.dropLast().contains("/") ? [] : ["**"]) + names
    }

    package func matches(_ path: String) -> Bool {
        let names: [String] = path.split(separator: "/").map(String.init)
        // How many names the parts so far can have used up.
        var reached: [Int] = [0]
        for part in parts {
            guard let least = reached.first else { return false }
            reached =
                part == "**"
                ? Array(least...names.count)
                : reached.filter { $0 < names.count && (part == names[$0] || fnmatch(part, names[$0], 0) == 0) }.map {
                    $0 + 1
                }
        }
        return !reached.isEmpty
    }
}
