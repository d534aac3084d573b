import ProjectFiles

extension Workspace {
    /// Reads every project file under a folder. A broken one is a notice, and its folder is taken as a target.
    package static func read(root: String) -> Workspace { WorkspaceBuilder(root: root).workspace }
}

/// Turns what project files declare into targets.
private struct WorkspaceBuilder {
    private let root: String
    private let realRoot: String
    private let repository: String?
    private let disk: Disk
    private let notices: [Diagnostic]
    private var drafts: [TargetDraft]
    /// By the name of a target or a product, the libraries that answer to it.
    private var libraries: [String: [Target.ID]] = [:]

    init(root: String) {
        self.root = root
        realRoot = FilePath.resolved(root) ?? root
        repository = ProjectRoot.repository(around: root)
        disk = Disk(boundary: repository ?? FilePath.parent(of: realRoot))
        let search = ProjectSearch(files: disk.files(at: realRoot), disk: disk)
        notices = search.notices
        drafts = search.targets
        addFolders(search.folders)
        for (id, draft) in drafts.enumerated() where draft.kind == .library {
            for name in Set([draft.name] + draft.products) { libraries[name, default: []].append(id) }
        }
    }

    var workspace: Workspace {
        var seen: Set<Diagnostic> = []
        let spelt: [Diagnostic] = notices.filter { seen.insert($0).inserted }.map {
            Diagnostic(path: spelling(of: $0.path), line: $0.line, message: $0.message)
        }
        return Workspace(root: root, targets: drafts.indices.map(target), notices: spelt)
    }

    private func spelling(of path: String) -> String { FilePath.spelling(of: path, from: realRoot, as: root) }

    // MARK: Folders

    /// Makes a target of the root, and of each folder whose project file could not be read.
    ///
    /// Such a target has all of its folder's resources, but only the sources and documents that no other target has.
    private mutating func addFolders(_ isAccountedFor: [String: Bool]) {
        let taken = Set(drafts.flatMap(\.files).map { $0.lowercased() })
        let inner: [String] = isAccountedFor.filter { !$0.value && $0.key != realRoot }.keys.sorted()
        let known: Range<Int> = drafts.indices
        for folder in inner + [realRoot] {
            let isLibrary: Bool =
                folder != realRoot
                && disk.names(in: folder).contains { $0.hasSuffix(".podspec") || $0 == "Package.swift" }
            var draft = TargetDraft(
                name: FilePath.name(of: folder), kind: isLibrary ? .library : .app, origin: folder, folder: folder)
            draft.isKnown = false
            draft.files = disk.files(at: folder).filter { path in
                guard [.source, .header, .document].contains(FileKind(path: path)) else { return true }
                let nearest: String = FilePath.ancestry(of: path).first { isAccountedFor[$0] != nil } ?? realRoot
                return nearest == folder && isAccountedFor[folder] != true && !taken.contains(path.lowercased())
            }
            drafts.append(draft)
        }
        // Nothing says who uses a pod, so the apps around it are taken to.
        for library in drafts[known.endIndex...] where library.kind == .library {
            for id in drafts.indices
            where drafts[id].kind == .app && FilePath.isInside(library.folder, drafts[id].folder) {
                drafts[id].dependencies.append(library.name)
            }
        }
    }

    // MARK: Targets

    private func target(_ id: Target.ID) -> Target {
        let draft: TargetDraft = drafts[id]
        let settings = TargetSettings(of: draft, disk: disk)
        let files = TargetFiles(of: draft, disk: disk)
        let bundle: ProjectIndex.Bundle? = settings.developmentLanguage.map { language in
            let names = Dictionary(files.builtNames.map { (spelling(of: $0.key), $0.value) }, uniquingKeysWith: min)
            return ProjectIndex.Bundle(developmentLanguage: language, names: names)
        }
        // Outside a repository, nothing but the project file says how far the project reaches.
        let named: [String] = files.resources.filter {
            !FilePath.isInside($0, realRoot) && FilePath.isInside($0, disk.boundary)
        }
        return Target(
            id: id, name: draft.name, moduleName: draft.settings["PRODUCT_MODULE_NAME"] ?? draft.name.asIdentifier,
            kind: draft.kind, origin: draft.origin, isKnown: draft.isKnown,
            hasAllResources: files.hasAllResources && !draft.hasUnreadResources, sources: files.sources,
            documents: files.documents,
            resources: ProjectIndex(
                root: root, files: files.resources.map(spelling), bundle: bundle,
                boundaries: repository.map { [$0] } ?? [realRoot] + named),
            dependencies: dependencies(of: id), settings: settings)
    }

    /// Of libraries with one name, the one in the same project file is meant, or else the nearest.
    private func dependencies(of id: Target.ID) -> [Target.ID] {
        let origin: String = drafts[id].origin
        func closeness(_ other: Target.ID) -> Int {
            drafts[other].origin == origin
                ? .max : zip(drafts[other].origin.utf8, origin.utf8).prefix { $0 == $1 }.count
        }
        var seen: Set<Target.ID> = [id]
        return drafts[id].dependencies.flatMap { name -> [Target.ID] in
            let candidates: [Target.ID] = (libraries[name] ?? []).filter { $0 != id }
            guard let best = candidates.max(by: { closeness($0) < closeness($1) }) else { return [] }
            // A package's product may have several targets.
            return candidates.filter { drafts[$0].origin == drafts[best].origin }
        }.filter { seen.insert($0).inserted }
    }
}
