import Foundation
import ProjectFiles

/// The files that project files name, found as a Mac finds them: whatever their case, and however accents are spelt.
final class Disk {
    /// The repository, or without one the folder above the project. No folder outside it is walked.
    let boundary: String
    private var listings: [String: [String]] = [:]
    private var names: [String: [String: String]] = [:]

    init(boundary: String) { self.boundary = boundary }

    /// The path as the disk spells it; nil if nothing is there.
    func find(_ path: String) -> String? {
        guard path.utf8.count < PATH_MAX, !path.utf8.contains(0) else { return nil }
        if access(path, F_OK) == 0 { return path }
        var found = "/"
        for name in path.split(separator: "/").map(String.init) {
            let exact: String = FilePath.join(found, name)
            guard let next = access(exact, F_OK) == 0 ? name : spellings(in: found)[name.lowercased()] else {
                return nil
            }
            found = FilePath.join(found, next)
        }
        // A link may lead nowhere.
        return access(found, F_OK) == 0 ? found : nil
    }

    /// The names in a folder, sorted.
    func names(in folder: String) -> [String] { spellings(in: folder).values.sorted() }

    private func spellings(in folder: String) -> [String: String] {
        if let known = names[folder] { return known }
        let listed: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        let spellings = Dictionary(listed.map { ($0.lowercased(), $0) }, uniquingKeysWith: min)
        names[folder] = spellings
        return spellings
    }

    /// The files of a known kind at or under a path. An asset catalog is one file.
    func files(at path: String) -> [String] {
        guard let found = find(path) else { return [] }
        guard FilePath.isFolder(found), FileKind(path: found) != .assetCatalog else { return [found] }
        guard FilePath.isInside(found, boundary) else { return [] }
        let files: [String] = listings[found] ?? FolderListing(found).files
        listings[found] = files
        return files
    }
}
