import InterfaceBuilder
import ProjectFiles

/// A view that can be shown whole: a controller's, or one at the top level.
@MainActor
struct SceneChoice {
    let scene: Scene
    let root: Element
    /// Nil for a view that stands alone.
    let controller: Element?

    var name: String? { controller == nil ? root["userLabel"] ?? root["customClass"] : scene.name }

    private var ids: [String] {
        [controller?.id, root.id, scene.id, controller?["storyboardIdentifier"]].compactMap { $0 }
    }

    /// The choice that `id` names, or else the one that the app would start with.
    init(_ id: String?, in document: InterfaceDocument) throws(Diagnostic) {
        let all: [SceneChoice] = document.scenes.flatMap { Self.all(in: $0) }
        guard let first = all.first else { throw Diagnostic(path: document.path, message: "has no view to show") }
        guard let id else {
            self =
                Self.shown(by: document.root["initialViewController"], in: document, among: all)
                ?? all.first { $0.root.contains(elementNamed: "button") } ?? first
            return
        }
        guard
            let named = all.first(where: { $0.ids.contains(id) }) ?? all.first(where: { $0.name == id })
                ?? Self.shown(by: id, in: document, among: all)
        else {
            let known: [String] = all.map { ($0.ids.first ?? "?") + ($0.name.map { " (\($0))" } ?? "") }
            throw Diagnostic(
                path: document.path, message: "has no scene '\(id)'; choose from \(known.joined(separator: ", "))")
        }
        self = named
    }

    private init(scene: Scene, root: Element, controller: Element?) {
        (self.scene, self.root, self.controller) = (scene, root, controller)
    }

    static func all(in scene: Scene) -> [SceneChoice] {
        let views: Set<String?> = Set(ViewBuilder.roots(in: scene).map(\.id))
        let owned: [SceneChoice] = scene.objects.compactMap { object in
            guard let view = object.child(key: "view"), views.contains(view.id) else { return nil }
            return SceneChoice(scene: scene, root: view, controller: object)
        }
        return owned
            + scene.objects.filter { views.contains($0.id) }.map {
                SceneChoice(scene: scene, root: $0, controller: nil)
            }
    }

    /// A navigation or tab controller has no view of its own, and stands for its first child.
    private static func shown(by controllerID: String?, in document: InterfaceDocument, among all: [SceneChoice])
        -> SceneChoice?
    {
        var (next, seen): (String?, Set<String>) = (controllerID, [])
        while let id = next, seen.insert(id).inserted {
            if let choice = all.first(where: { $0.controller?.id == id }) { return choice }
            let controller: Element? = document.scenes.flatMap { scene in
                scene.objects.filter { $0.id == id || scene.id == id }
            }.first
            next = controller?.list("connections").first { $0["kind"] == "relationship" }?["destination"]
        }
        return nil
    }
}
