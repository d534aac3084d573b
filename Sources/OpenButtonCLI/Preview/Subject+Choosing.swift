import InterfaceBuilder
import ProjectFiles
import Staging

@MainActor
extension [Subject] {
    /// The one that `id` names, or else the one that the app would start with.
    func choose(_ id: String?, in document: InterfaceDocument) throws(Diagnostic) -> Subject {
        // Within a scene, the controller's view goes before the views that stand beside it.
        let all: [Subject] =
            filter { $0.saved?.controller != nil }
            + filter { $0.saved?.controller == nil && $0.saved?.isBarItem != true }
        guard let first = all.first else { throw Diagnostic(path: document.path, message: "has no view to show") }
        guard let id else {
            return all.shown(by: document.root["initialViewController"], in: document) ?? all.first(
                where: \.mayHaveButtons) ?? first
        }
        if let named = all.first(where: { $0.ids.contains(id) }) ?? all.first(where: { $0.name == id })
            ?? all.shown(by: id, in: document)
        {
            return named
        }
        let known: [String] = all.map { $0.id + ($0.name.map { " (\($0))" } ?? "") }
        throw Diagnostic(
            path: document.path, message: "has no scene '\(id)'; choose from \(known.joined(separator: ", "))")
    }

    /// Among the trees of a source file: that of the class which `name` names, or else the first.
    func choose(_ name: String?, madeIn path: String) throws(Diagnostic) -> Subject {
        let all: [Subject] = filter(\.isScene)
        guard !all.isEmpty else { throw Diagnostic(path: path, message: "makes no view with a button") }
        if let found = all.first(where: { name == nil || $0.id == name || $0.name == name }) { return found }
        let known: String = Set(all.map(\.id)).sorted().joined(separator: ", ")
        throw Diagnostic(path: path, message: "has no scene '\(name ?? "")'; choose from \(known)")
    }

    /// A navigation or tab controller has no view of its own, and stands for its first child.
    private func shown(by controllerID: String?, in document: InterfaceDocument) -> Subject? {
        var next: String? = controllerID
        var seen: Set<String> = []
        while let id = next, seen.insert(id).inserted {
            if let subject = first(where: { $0.saved?.controller?.id == id }) { return subject }
            let controller: ProjectFiles.Element? = document.scenes.flatMap { scene in
                scene.objects.filter { $0.id == id || scene.id == id }
            }.first
            next = controller?.list("connections").first { $0["kind"] == "relationship" }?["destination"]
        }
        return nil
    }
}

extension Subject {
    /// Every id by which `--scene` finds it.
    fileprivate var ids: [String] {
        [id, saved?.root.id, saved?.scene.id, saved?.controller?["storyboardIdentifier"]].compactMap { $0 }
    }
}
