import ButtonAudit
import InterfaceBuilder
import ProjectFiles

/// Turns jobs into results. It prints nothing, and keeps only caches between jobs.
@MainActor
final class Worker {
    private let indexes: [String: ProjectIndex]
    /// Only the latest is kept: jobs come project by project, and a project holds its decoded images.
    private var project: Project?
    private var store: PictureStore = PictureStore()

    init(indexes: [String: ProjectIndex] = [:]) { self.indexes = indexes }

    func result(of job: DocumentJob) -> DocumentResult {
        var result: DocumentResult = DocumentResult(path: job.path, screen: job.screen)
        do {
            switch try InterfaceDocument.read(path: job.path) {
            case .skipped(let reason):
                result.reasonSkipped = reason
                result.notices = [Diagnostic(path: job.path, message: "skipped: \(reason)")]
            case .document(let document):
                result.wasRead = true
                result.notices = document.notices
                if job.pictures?.includesScenes == true || document.root.contains(elementNamed: "button") {
                    try work(on: document, for: job, into: &result)
                }
            }
        } catch {
            result.errors.append(error)
        }
        result.notices += project?.takeNotices() ?? []
        return result
    }

    private func work(on document: InterfaceDocument, for job: DocumentJob, into result: inout DocumentResult)
        throws(Diagnostic)
    {
        for appearance in job.appearances {
            let builder: ViewBuilder = ViewBuilder(
                document: document, project: project(at: job.projectRoot), setting: job.screen.setting(appearance))
            let wantsScenes: Bool = job.pictures?.includesScenes == true
            let trees: [ViewTree] = document.scenes.flatMap { scene in
                builder.trees(in: scene) { wantsScenes || $0.contains(elementNamed: "button") }
            }
            result.notices += trees.flatMap(\.notices)
            let buttons: [InspectedButton] = InspectedButton.all(in: trees)
            if result.buttons.isEmpty { result.buttons = buttons.map { ButtonResult(facts: $0.facts) } }
            guard let request = job.pictures else { return }

            // Before any button is unhidden or changed in state, since it may lie behind another.
            let backdrops: [Backdrop] = buttons.map { Backdrop(behind: $0.button) }
            if wantsScenes { try drawScenes(trees, in: appearance, request: request, into: &result) }
            for tree in trees { tree.freezeLayout() }
            for (index, inspected) in buttons.enumerated() {
                var backdrop: Backdrop = backdrops[index]
                for state in request.states {
                    guard let drawing = ButtonDrawing(inspected.button, state: state) else {
                        let error: Diagnostic = Diagnostic(
                            path: job.path, line: inspected.facts.line, message: ButtonDrawing.refusal)
                        if !result.errors.contains(error) { result.errors.append(error) }
                        break
                    }
                    if state == request.states.first { backdrop.reveal(drawing.bitmap) }
                    let file: String = try store.file(for: drawing, request: request)
                    result.buttons[index].pictures.append(
                        Picture(
                            state: state, appearance: appearance, file: file, width: drawing.area.width,
                            height: drawing.area.height))
                }
                result.buttons[index].backdrops[appearance] = backdrop
            }
        }
    }

    private func drawScenes(
        _ trees: [ViewTree], in appearance: Appearance, request: PictureRequest, into result: inout DocumentResult
    ) throws(Diagnostic) {
        for tree in trees where !tree.root.bounds.isEmpty {
            let root: Element = tree.records[0].element
            guard let choice = SceneChoice.all(in: tree.scene).first(where: { $0.root.isSame(as: root) }) else {
                continue
            }
            tree.showBars()
            guard let drawing = SceneDrawing(tree.root) else {
                result.errors.append(Diagnostic(path: result.path, line: root.line, message: SceneDrawing.refusal))
                continue
            }
            result.scenes.append(
                ScenePicture(
                    id: choice.controller?.id ?? root.id ?? "", name: choice.name, appearance: appearance,
                    file: try store.file(for: drawing, request: request), width: drawing.area.width,
                    height: drawing.area.height))
        }
    }

    private func project(at root: String) -> Project {
        if let project, project.index.root == root { return project }
        let opened: Project = Project(index: indexes[root] ?? ProjectIndex(root: root))
        project = opened
        return opened
    }
}
