import ProjectFiles
import SourceSyntax

/// Reads the targets of a `Package.swift`.
struct SwiftPackage {
    private let manifest: Manifest
    private let package: Call
    private let disk: Disk

    /// Nil for a file of that name that declares no package.
    static func read(_ path: String, disk: Disk) throws(Diagnostic) -> ProjectDraft? {
        let manifest = try Manifest(path: path)
        guard let package = manifest.call(making: "Package") else { return nil }
        return SwiftPackage(manifest: manifest, package: package, disk: disk).draft
    }

    private var draft: ProjectDraft {
        var draft = ProjectDraft()
        var products: [String: [String]] = [:]
        for product in manifest.calls(package["products"]) ?? [] {
            guard let name = manifest.text(product["name"]) else { continue }
            for target in manifest.texts(product["targets"]) { products[target, default: []].append(name) }
        }
        let declared: [Call]? = manifest.calls(package["targets"])
        draft.isComplete = declared?.isEmpty == false
        for call in declared ?? [] where !["binaryTarget", "systemLibrary"].contains(call.name) {
            guard var target = target(call) else {
                draft.isComplete = false
                continue
            }
            target.products = products[target.name] ?? []
            draft.targets.append(target)
        }
        draft.references = (manifest.calls(package["dependencies"]) ?? []).compactMap { manifest.text($0["path"]) }
            .map { FilePath.join(manifest.absolute($0), "Package.swift") }
        return draft
    }

    private func target(_ call: Call) -> TargetDraft? {
        let kinds: [String: Target.Kind] = [
            "target": .library, "testTarget": .tests, "executableTarget": .tool, "macro": .tool, "plugin": .tool,
        ]
        guard let kind = kinds[call.name ?? ""], let name = manifest.text(call["name"]),
            call["path"] == nil || manifest.text(call["path"]) != nil
        else { return nil }
        let homes: [String] = (kind == .tests ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs", "Plugins"]
        let places: [String] = manifest.text(call["path"]).map { [$0] } ?? homes.map { "\($0)/\(name)" } + homes
        var draft = TargetDraft(name: name, kind: kind, origin: manifest.path, folder: manifest.folder)
        draft.dependencies = manifest.texts(call["dependencies"])
        draft.settings.set("DEVELOPMENT_LANGUAGE", to: manifest.text(package["defaultLocalization"]) ?? "en")
        guard let folder = places.lazy.compactMap({ disk.find(manifest.absolute($0)) }).first else { return draft }

        func paths(_ label: String) -> [String] {
            manifest.texts(call[label]).map { FilePath.absolute($0, from: folder) }
        }
        let excluded: [String] = paths("exclude")
        let sources: [String] = paths("sources")
        draft.files = (disk.files(at: folder) + paths("resources").flatMap(disk.files)).filter { file in
            let isListed: Bool =
                FileKind(path: file) != .source || sources.isEmpty || sources.contains { FilePath.isInside(file, $0) }
            return isListed && file != manifest.path && !excluded.contains { FilePath.isInside(file, $0) }
        }
        return draft
    }
}
