import ProjectFiles

/// Finds the project files under a root and those that they name, and reads each once.
struct ProjectSearch {
    private(set) var targets: [TargetDraft] = []
    private(set) var notices: [Diagnostic] = []
    /// By folder, whether a project file there accounts for the files under it. If not, the folder is a target.
    private(set) var folders: [String: Bool] = [:]

    private let disk: Disk
    private var seen: Set<String> = []

    /// - Parameter files: All that the walk of the root found.
    init(files: [String], disk: Disk) {
        self.disk = disk
        // Xcode's own projects come first, since a spec beside one is what it was made from.
        var pending: [String] = files.filter { Format(path: $0) != nil }.sorted {
            (Format(path: $0)?.rawValue ?? 0, $0) > (Format(path: $1)?.rawValue ?? 0, $1)
        }
        while let next = pending.popLast() {
            guard let path = disk.find(next), let format = Format(path: path),
                seen.insert(FilePath.resolved(path) ?? path).inserted
            else { continue }
            pending += read(path, as: format).filter(isOwn).reversed()
        }
    }

    private enum Format: Int {
        case xcodeProject, xcodeWorkspace, xcodeGen, tuist, package, pod

        init?(path: String) {
            switch FilePath.lowercasedExtension(of: path) {
            case "xcodeproj": self = .xcodeProject
            case "xcworkspace": self = .xcodeWorkspace
            case "podspec": self = .pod
            case "yml" where FilePath.name(of: path) == "project.yml": self = .xcodeGen
            case "swift" where FilePath.name(of: path) == "Package.swift": self = .package
            case "swift" where FilePath.name(of: path) == "Project.swift": self = .tuist
            default: return nil
            }
        }
    }

    /// Whether a project that another names is the user's own, and not one that a package manager fetched.
    private func isOwn(_ path: String) -> Bool {
        FilePath.isInside(path, disk.boundary)
            && !path.dropFirst(disk.boundary.count).split(separator: "/").contains {
                FolderListing.isLeftOut(String($0))
            }
    }

    /// Returns the paths of the other projects that it names.
    private mutating func read(_ path: String, as format: Format) -> [String] {
        let folder: String = FilePath.parent(of: path)
        do {
            guard let draft = try draft(of: path, as: format) else { return [] }
            targets += draft.targets
            notices += draft.notices
            if !draft.isComplete {
                folders[folder] = format == .package && folders[folder] == true
            } else if !draft.targets.isEmpty, folders[folder] == nil {
                folders[folder] = true
            }
            return draft.references
        } catch {
            var notice: Diagnostic = error
            if format != .xcodeWorkspace {
                notice.message += "; its folder is taken as the target instead"
                folders[folder] = false
            }
            notices.append(notice)
            return []
        }
    }

    private func draft(of path: String, as format: Format) throws(Diagnostic) -> ProjectDraft? {
        let isRead: Bool = folders[FilePath.parent(of: path)] == true
        switch format {
        case .xcodeProject:
            // Where the project is generated, git may hold only its schemes.
            guard disk.find(FilePath.join(path, "project.pbxproj")) != nil else { return nil }
            return try XcodeProject.read(path, disk: disk)
        case .xcodeWorkspace: return try XcodeWorkspace.read(path, disk: disk)
        case .xcodeGen: return isRead ? nil : try XcodeGenProject.read(path, disk: disk)
        case .tuist: return isRead ? nil : try TuistProject.read(path, disk: disk)
        case .package: return try SwiftPackage.read(path, disk: disk)
        // A pod's spec is Ruby, which is not read.
        case .pod: return isRead ? nil : ProjectDraft(isComplete: false)
        }
    }
}
