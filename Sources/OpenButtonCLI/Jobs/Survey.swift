import ButtonAudit
import InterfaceBuilder
import ProjectFiles

/// Lays a document out, measures its buttons and, if the job asks, draws them.
@MainActor
struct Survey {
    let job: DocumentJob
    let document: InterfaceDocument
    let project: Project
    let store: PictureStore

    func add(_ screen: Screen, in appearances: [Appearance], to result: inout DocumentResult) throws(Diagnostic) {
        var layout: LayoutResult = LayoutResult(path: job.path, screen: screen)
        defer { result.layouts.append(layout) }
        let wantsScenes: Bool = job.pictures?.includesScenes == true
        for appearance in appearances {
            let builder: ViewBuilder = ViewBuilder(
                document: document, project: project, setting: screen.setting(appearance, titleKeys: job.titleKeys))
            let trees: [ViewTree] = document.scenes.flatMap { scene in
                builder.trees(in: scene) { wantsScenes || $0.contains(elementNamed: "button") }
            }
            result.notices += trees.flatMap(\.notices)
            let buttons: [InspectedButton] = InspectedButton.all(in: trees)
            if layout.buttons.isEmpty { layout.buttons = buttons.map { ButtonResult(facts: $0.facts) } }
            guard let request = job.pictures else { return }

            // Before any button is unhidden or changed in state, since it may lie behind another.
            let backdrops: [Backdrop] = buttons.map { Backdrop(behind: $0.button) }
            if wantsScenes {
                layout.scenes += try scenes(trees, in: appearance, request: request, errors: &result.errors)
            }
            for tree in trees { tree.freezeLayout() }
            for (index, inspected) in buttons.enumerated() {
                var backdrop: Backdrop = backdrops[index]
                for state in request.states {
                    guard let drawing = ButtonDrawing(inspected.button, state: state) else {
                        result.errors.append(
                            Diagnostic(path: job.path, line: inspected.facts.line, message: ButtonDrawing.refusal))
                        break
                    }
                    if state == request.states.first { backdrop.reveal(drawing.bitmap) }
                    layout.buttons[index].pictures.append(
                        Picture(
                            state: state, appearance: appearance, file: try store.file(for: drawing, request: request),
                            width: drawing.area.width, height: drawing.area.height))
                }
                layout.buttons[index].backdrops[appearance] = backdrop
            }
        }
    }

    private func scenes(
        _ trees: [ViewTree], in appearance: Appearance, request: PictureRequest, errors: inout [Diagnostic]
    ) throws(Diagnostic) -> [ScenePicture] {
        var pictures: [ScenePicture] = []
        for tree in trees where !tree.root.bounds.isEmpty {
            let root: Element = tree.records[0].element
            guard let choice = SceneChoice.all(in: tree.scene).first(where: { $0.root.isSame(as: root) }) else {
                continue
            }
            tree.showBars()
            guard let drawing = SceneDrawing(tree.root) else {
                errors.append(Diagnostic(path: job.path, line: root.line, message: SceneDrawing.refusal))
                continue
            }
            pictures.append(
                ScenePicture(
                    id: choice.controller?.id ?? root.id ?? "", name: choice.name, appearance: appearance,
                    file: try store.file(for: drawing, request: request), width: drawing.area.width,
                    height: drawing.area.height))
        }
        return pictures
    }
}
