import Foundation
import ProjectFiles

/// Finds the files that a PATH stands for, each with the target that it is checked as a part of.
struct FileSearch {
    struct Found {
        let path: String
        let kind: DocumentJob.Kind
        let target: Target.ID
    }

    /// What a PATH means.
    enum Role {
        /// The buttons of the files in it.
        case folder
        /// Its own buttons. What cannot be told by its name is tried as one, and so gets an error.
        case document
        /// The buttons that it makes, and those that depend on it.
        case source
        /// The buttons that depend on it.
        case resource
        /// No button, as a README does.
        case unrelated
    }

    let workspace: Workspace
    /// The one that `--target` names, with its libraries; nil for all.
    private let chosen: [Target]?
    private(set) var notices: [Diagnostic] = []
    private(set) var errors: [Diagnostic] = []

    init(in workspace: Workspace, target name: String?) throws(Diagnostic) {
        self.workspace = workspace
        guard let name else {
            chosen = nil
            return
        }
        let named: [Target] = workspace.targets.filter { $0.name == name }
        guard !named.isEmpty else {
            let names: String = Set(workspace.targets.filter { $0.isKnown && $0.isShipped }.map(\.name)).sorted()
                .joined(separator: ", ")
            throw Diagnostic(
                path: workspace.root, message: "has no target '\(name)'; it has \(names.isEmpty ? "none" : names)")
        }
        chosen = named + named.flatMap(workspace.dependencies)
    }

    func role(of path: String) -> Role {
        let kind: FileKind? = FileKind(path: FilePath.name(of: path))
        if FilePath.isFolder(path) { return kind == .assetCatalog || path.contains(".xcassets/") ? .resource : .folder }
        guard FilePath.isRegularFile(path), kind != .document else { return .document }
        if Focus.matters(path) { return kind == .source ? .source : .resource }
        // A hook passes whatever changed.
        let isInRepository: Bool = ProjectRoot.repository(around: FilePath.parent(of: path)) != nil
        let isDocument: Bool = (try? TextFile.read(path))?.prefix(1000).range(of: Data("<document ".utf8)) != nil
        return isInRepository && !isDocument ? .unrelated : .document
    }

    /// A file that is named is always checked, in a target or not.
    func file(_ path: String) -> Found {
        let kind: DocumentJob.Kind =
            FileKind(path: path) == .source && FilePath.isRegularFile(path) ? .source : .interface
        return Found(path: path, kind: kind, target: (target(holding: path) ?? workspace.target(for: path)).id)
    }

    /// The documents under a folder that the app ships, and then its source files that may make buttons.
    mutating func files(under folder: String, withSource: Bool) -> [Found] {
        let listing = FolderListing(folder)
        errors += listing.failures
        let documents: [String] = listing.files.filter { FileKind(path: $0) == .document }.sorted()
        let isOutside: Bool = !FilePath.isInside(
            FilePath.resolved(folder) ?? folder, FilePath.resolved(workspace.root) ?? "/")
        let found: [Found] = documents.compactMap { path in
            isOutside ? file(path) : target(holding: path).map { Found(path: path, kind: .interface, target: $0.id) }
        }
        let unused: [String] =
            isOutside || chosen != nil ? [] : documents.filter { workspace.targets(holding: $0).isEmpty }
        if let first = unused.first {
            let others: String = unused.count == 1 ? "" : ", as are \(unused.count - 1) more"
            notices.append(Diagnostic(path: first, message: "is in no target, and so is not checked\(others)"))
        }
        let sources: [Found] = (withSource ? listing.files : []).filter { FileKind(path: $0) == .source }.sorted()
            .compactMap { path in
                guard let target = target(holding: path),
                    (try? TextFile.read(path))?.offset(of: Array("utton".utf8)) != nil
                else { return nil }
                return Found(path: path, kind: .source, target: target.id)
            }
        if documents.isEmpty, sources.isEmpty, listing.failures.isEmpty {
            notices.append(Diagnostic(path: folder, message: "holds no xib or storyboard"))
        }
        return found + sources
    }

    /// A document of another platform is read too, so that it is listed as skipped.
    private func target(holding path: String) -> Target? {
        workspace.targets(holding: path).first { target in
            chosen?.contains { $0.id == target.id }
                ?? (target.isShipped || target.kind < .tool && FileKind(path: path) == .document)
        }
    }
}
