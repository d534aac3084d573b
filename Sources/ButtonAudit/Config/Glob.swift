import ProjectFiles

/// A pattern for paths, read as `.gitignore` reads one.
///
/// A pattern with no slash but at its end matches at any depth, and one that ends in a slash matches only folders.
package struct Glob: Sendable {
    private let pattern: PathPattern
    private let isForFolders: Bool

    package init(_ text: String) {
        pattern = PathPattern((text.dropLast().contains("/") ? "" : "**/") + text)
        isForFolders = text.hasSuffix("/")
    }

    package func matches(_ path: String) -> Bool { pattern.matches(path, asFolderOnly: isForFolders) }
}
