import ProjectFiles
import SourceSyntax

/// Reads the targets of Tuist's `Project.swift`. Those that the team's own helpers make cannot be read.
struct TuistProject {
    private let manifest: Manifest
    private let project: Call
    private let disk: Disk

    /// Nil for an app's own source file of that name.
    static func read(_ path: String, disk: Disk) throws(Diagnostic) -> ProjectDraft? {
        let manifest = try Manifest(path: path)
        guard manifest.imports.contains("ProjectDescription") else { return nil }
        guard let project = manifest.call(making: "Project") else { return ProjectDraft(isComplete: false) }
        return TuistProject(manifest: manifest, project: project, disk: disk).draft
    }

    private var draft: ProjectDraft {
        let declared: [Call] = manifest.calls(project["targets"]) ?? []
        var draft = ProjectDraft(targets: declared.compactMap(target))
        draft.isComplete = !declared.isEmpty && draft.targets.count == declared.count
        let used: [Call] = declared.flatMap { manifest.calls($0["dependencies"]) ?? [] }
        draft.references = used.compactMap { manifest.text($0["path"]) }.map {
            FilePath.join(manifest.absolute($0), "Project.swift")
        }
        return draft
    }

    private func target(_ call: Call) -> TargetDraft? {
        guard ["target", "Target", "init"].contains(call.name), let name = manifest.text(call["name"]),
            let product = manifest.words(call["product"]).first
        else { return nil }
        var draft = TargetDraft(
            name: name, kind: Target.Kind(productType: product), origin: manifest.path, folder: manifest.folder)
        draft.files = ["sources", "resources", "buildableFolders"].flatMap { files(call[$0]) }
        draft.dependencies = manifest.texts(call["dependencies"])
        let places: [String] = manifest.words(call["destinations"] ?? call["platform"])
        let families: [String] = [("iPhone", "1"), ("iPad", "2")].filter {
            places.isEmpty || places.contains("iOS") || places.contains($0.0)
        }.map(\.1)
        draft.settings.set("SDKROOT", to: families.isEmpty ? "other" : "iphoneos")
        draft.settings.set("TARGETED_DEVICE_FAMILY", to: families.joined(separator: ","))
        if let region = manifest.text(manifest.calls(project["options"])?.first?["developmentRegion"]) {
            draft.settings.set("DEVELOPMENT_LANGUAGE", to: region)
        }
        for owner in [project, call] {
            for (key, values) in manifest.entries(manifest.calls(owner["settings"])?.first?["base"]) {
                draft.settings.set(key, to: values.joined(separator: " "))
            }
        }
        if let file = manifest.text(call["infoPlist"]) { draft.settings.set("INFOPLIST_FILE", to: file) }
        for (key, values) in manifest.entries(manifest.calls(call["infoPlist"])?.first?.arguments.first?.value) {
            draft.info.values[key] = values
        }
        return draft.files.isEmpty ? nil : draft
    }

    private func files(_ globs: Manifest.Expression?) -> [String] {
        func patterns(_ texts: [String]) -> [String] { texts.flatMap(PathPattern.alternatives).map(manifest.absolute) }
        return manifest.items(globs).flatMap { glob -> [String] in
            let excluded: [PathPattern] = patterns(manifest.texts(manifest.calls(glob)?.first?["excluding"])).map(
                PathPattern.init)
            return patterns(manifest.texts(glob)).flatMap { pattern in
                let fixed: [Substring] = pattern.split(separator: "/").prefix { !$0.contains { "*?[".contains($0) } }
                let wanted = PathPattern(pattern)
                return disk.files(at: "/" + fixed.joined(separator: "/")).filter { file in
                    wanted.matches(file) && !excluded.contains { $0.matches(file) }
                }
            }
        }
    }
}
