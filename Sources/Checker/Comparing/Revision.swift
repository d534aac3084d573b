import Foundation
import ProjectFiles

/// An older state of the work tree, told by the files that differ.
///
/// It is written out as a copy of the work tree with those files put back. So what git does not hold, such as generated
/// code, pods and submodules, is the same on both sides.
struct Revision {
    private enum Content {
        case absent
        case file(Data)
        case link(String)
    }

    /// The work tree's root.
    let root: String
    private(set) var focus: Focus = Focus()
    private(set) var notices: [Diagnostic] = []
    /// By the path from the root.
    private var contents: [String: Content] = [:]

    private static let pointerMark: Data = Data("version https://git-lfs".utf8)

    /// Absolute, in the work tree.
    var changedPaths: Set<String> { Set(contents.keys.map { FilePath.join(root, $0) }) }

    init(_ name: String, of repository: Repository) throws(Diagnostic) {
        root = repository.root
        focus.keepsWholeFiles = true
        let (all, submodules) = try repository.differences(from: repository.commit(named: name))
        notices = submodules.map {
            Diagnostic(path: $0, message: "is a submodule that has changed; both sides use it as it is now")
        }
        let files: [Repository.Difference] = all.filter { file in
            Focus.matters(file.path)
                && !file.path.split(separator: "/").contains { FolderListing.isLeftOut(String($0)) }
        }
        let objects: [String: Data] = try repository.contents(of: files.compactMap(\.object))
        for file in files {
            let path: String = FilePath.join(root, file.path)
            var old: Data? = file.object.flatMap { objects[$0] }
            if file.isLink, let old {
                let destination = String(decoding: old, as: UTF8.self)
                guard (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != destination else {
                    continue
                }
                contents[file.path] = .link(destination)
                focus.add(path)
                continue
            }
            let now: Data? = try? TextFile.read(path)
            guard old != now else { continue }
            if let pointer = old, pointer.starts(with: Self.pointerMark) {
                old = now?.starts(with: Self.pointerMark) == true ? nil : repository.largeFile(for: pointer)
                if old == nil, pointer.range(of: Data("size \(now?.count ?? -1)\n".utf8)) == nil {
                    let message: String =
                        "is not compared, since Git LFS has not fetched both sides; run `git lfs fetch`"
                    notices.append(Diagnostic(path: file.path, message: message))
                }
                guard old != nil, old != now else { continue }
            }
            contents[file.path] = old.map(Content.file) ?? .absent
            focus.add(path)
            if let old, [.source, .header].contains(FileKind(path: path)) {
                focus.lostNames.formUnion(Self.names(onLinesOf: old, lackingIn: now ?? Data()))
            }
        }
    }

    private static func names(onLinesOf old: Data, lackingIn now: Data) -> Set<String> {
        func lines(_ data: Data) -> [Substring] {
            String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline)
        }
        let lost = Set(lines(old)).subtracting(lines(now))
        return Set(lost.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }.map(String.init))
    }

    /// - Parameter folder: An empty one.
    func write(to folder: String) throws(Diagnostic) {
        do {
            try copy("", to: folder)
            // The search for a project's root ends there.
            try Output.createFolder(FilePath.join(folder, ".git"))
            for (path, content) in contents {
                let place: String = FilePath.join(folder, path)
                if case .absent = content { continue }
                // Through a link, the file would land outside the copy.
                let parent: String? = FilePath.ancestry(of: FilePath.parent(of: place)).lazy.compactMap(
                    FilePath.resolved
                ).first
                guard FilePath.isInside(parent ?? "/", folder), !FilePath.isFolder(place) else { continue }
                try Output.createFolder(FilePath.parent(of: place))
                if case .file(let data) = content { try Output.write(data, to: place) }
                if case .link(let destination) = content { symlink(destination, place) }
            }
        } catch {
            throw error as? Diagnostic ?? Diagnostic(writing: folder, error: error)
        }
    }

    /// Copies one folder's unchanged files. One that no button depends on only has to be there, and is left empty.
    /// Returns whether the folder is one that the revision has.
    @discardableResult
    private func copy(_ inner: String, to folder: String) throws -> Bool {
        let manager: FileManager = .default
        let names: [String] = (try? manager.contentsOfDirectory(atPath: FilePath.join(root, inner))) ?? []
        var isKept: Bool = names.isEmpty
        for name in names where name != ".git" {
            let path: String = inner.isEmpty ? name : FilePath.join(inner, name)
            let (from, to): (String, String) = (FilePath.join(root, path), FilePath.join(folder, path))
            guard contents[path] == nil, from != folder else { continue }
            if let destination = try? manager.destinationOfSymbolicLink(atPath: from) {
                let isInside: Bool = FilePath.isInside(FilePath.resolved(from) ?? root, root)
                symlink(isInside ? destination : FilePath.resolved(from) ?? destination, to)
            } else if FilePath.isFolder(from), FolderListing.isLeftOut(name) {
                symlink(from, to)
            } else if FilePath.isFolder(from) {
                try Output.createFolder(to)
                guard try copy(path, to: folder) else {
                    rmdir(to)
                    continue
                }
            } else {
                let isRead: Bool =
                    Focus.matters(path)
                    || ["json", "yml", "yaml", "plist", "xcworkspacedata"].contains(
                        FilePath.lowercasedExtension(of: name))
                try ((isRead ? try? TextFile.read(from) : nil) ?? Data()).write(
                    to: URL(fileURLWithPath: to, isDirectory: false))
            }
            isKept = true
        }
        return isKept
    }
}
