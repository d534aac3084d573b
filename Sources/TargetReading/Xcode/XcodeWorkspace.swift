import ProjectFiles

/// Reads which projects and packages an `.xcworkspace` holds.
enum XcodeWorkspace {
    static func read(_ path: String, disk: Disk) throws(Diagnostic) -> ProjectDraft {
        guard let contents = disk.find(FilePath.join(path, "contents.xcworkspacedata")) else { return ProjectDraft() }
        let folder: String = FilePath.parent(of: path)

        func references(in group: Element, at place: String) -> [String] {
            group.children.flatMap { child -> [String] in
                let location: [Substring] = (child["location"] ?? "").split(separator: ":", maxSplits: 1)
                let target: String = FilePath.absolute(
                    String(location.dropFirst().joined()), from: location.first == "container" ? folder : place)
                if child.name == "Group" { return references(in: child, at: target) }
                return [target.hasSuffix(".xcodeproj") ? target : FilePath.join(target, "Package.swift")]
            }
        }
        return ProjectDraft(references: references(in: try Element.read(path: contents), at: folder))
    }
}
