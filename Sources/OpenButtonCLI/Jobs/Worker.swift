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
        var result: DocumentResult = DocumentResult(path: job.path)
        do {
            switch try InterfaceDocument.read(path: job.path) {
            case .skipped(let reason):
                result.reasonSkipped = reason
                result.notices = [Diagnostic(path: job.path, message: "skipped: \(reason)")]
            case .document(let document):
                result.wasRead = true
                result.notices = document.notices
                if document.root.contains(elementNamed: "button") { try work(on: document, for: job, into: &result) }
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
                document: document, project: project(at: job.projectRoot), appearance: appearance.style)
            let buttons: [InspectedButton] = document.scenes.flatMap { InspectedButton.all(in: $0, builder: builder) }
            if result.buttons.isEmpty { result.buttons = buttons.map { ButtonResult(facts: $0.facts) } }
            guard let request = job.pictures else { return }

            // Before any button is unhidden or changed in state, since it may lie behind another.
            let backdrops: [Backdrop] = buttons.map { Backdrop(behind: $0.button) }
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

    private func project(at root: String) -> Project {
        if let project, project.index.root == root { return project }
        let opened: Project = Project(index: indexes[root] ?? ProjectIndex(root: root))
        project = opened
        return opened
    }
}
