import Foundation

/// A shell's pattern for paths. `*`, `?` and `[…]` stay within a name, and `**` spans folders.
package struct PathPattern: Sendable {
    private let parts: [String]

    package init(_ pattern: String) { parts = Self.names(in: pattern).filter { $0 != "." } }

    /// To a Mac, an accented letter is the same whether it is one character or two.
    private static func names(in path: String) -> [String] {
        let isASCII: Bool = path.utf8.allSatisfy { $0 < 128 }
        return (isASCII ? path : path.precomposedStringWithCanonicalMapping).utf8.split(separator: UInt8(ascii: "/"))
            .map { String(decoding: $0, as: UTF8.self) }
    }

    /// Whether it matches the path, or a folder that holds it.
    package func matches(_ path: String, asFolderOnly: Bool = false) -> Bool {
        let names: [String] = Self.names(in: path)
        // How many names the parts so far can have used up.
        var reached: [Int] = [0]
        for part in parts {
            guard let least = reached.first else { return false }
            if part == "**" {
                reached = Array(least...names.count)
            } else {
                reached = reached.filter { $0 < names.count && Self.matches(part, name: names[$0]) }.map { $0 + 1 }
            }
        }
        return reached.contains { !asFolderOnly || $0 < names.count }
    }

    private static func matches(_ part: String, name: String) -> Bool { part == name || fnmatch(part, name, 0) == 0 }

    /// One pattern for each choice in braces: `*.{png,jpg}` gives two.
    package static func alternatives(in pattern: String) -> [String] {
        var patterns: [String] = [pattern]
        var index = 0
        while index < patterns.count, patterns.count < alternativeLimit {
            let text: String = patterns[index]
            guard let close = text.firstIndex(of: "}"), let open = text[..<close].lastIndex(of: "{") else {
                index += 1
                continue
            }
            let choices: [Substring] = text[open..<close].dropFirst().split(
                separator: ",", maxSplits: alternativeLimit, omittingEmptySubsequences: false)
            patterns[index...index] = choices.map { text.replacingCharacters(in: open...close, with: $0) }[...]
        }
        return patterns
    }

    private static let alternativeLimit: Int = 64
}
