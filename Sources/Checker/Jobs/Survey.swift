import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

/// Measures a file's buttons in one scenario and, if the job asks, draws them.
@MainActor
struct Survey {
    private(set) var layout: LayoutResult
    private(set) var notices: [Diagnostic] = []
    /// About what is too large to draw.
    private(set) var errors: [Diagnostic] = []

    /// Nil if no pictures are wanted.
    private let store: PictureStore?

    /// - Parameter appearances: Those to draw. Facts are measured in the first.
    init(_ stager: Stager, path: String, in scenario: Scenario, appearances: [Appearance], store: PictureStore?)
        throws(Diagnostic)
    {
        layout = LayoutResult(path: path, scenario: scenario)
        self.store = store
        let wantsScenes: Bool = store?.request.includesScenes == true
        for appearance in store == nil ? [scenario.appearance] : appearances {
            // The index in `layout.buttons` of the subject's first button.
            var start: Int = 0
            for subject in stager.subjects where wantsScenes || subject.mayHaveButtons {
                let stage: Stage = stager.stage(of: subject, in: scenario.with(appearance: appearance))
                notices += stage.notices
                if appearance == scenario.appearance {
                    layout.buttons += stage.buttons.map { ButtonResult(facts: ButtonFacts($0, record: $1, in: stage)) }
                }
                try draw(stage, buttonsFrom: start)
                start += stage.buttons.count
            }
        }
    }

    private mutating func draw(_ stage: Stage, buttonsFrom start: Int) throws(Diagnostic) {
        guard let store else { return }
        let appearance: Appearance = stage.scenario.appearance
        // Before any button is unhidden or changed in state, since it may lie behind another.
        let backdrops: [Backdrop] = stage.buttons.map { Backdrop(behind: $0.view) }
        if store.request.includesScenes { try drawScene(stage, store: store) }
        stage.freezeLayout()
        for (offset, (button, record)) in stage.buttons.enumerated() {
            var backdrop: Backdrop = backdrops[offset]
            for state in store.request.states {
                guard let drawing = ButtonDrawing(button, state: state) else {
                    errors.append(Diagnostic(path: record.path, line: record.line, message: ButtonDrawing.refusal))
                    break
                }
                if state == store.request.states.first { backdrop.reveal(drawing.bitmap) }
                layout.buttons[start + offset].pictures.append(
                    ButtonPicture(state: state, appearance: appearance, file: try store.file(for: drawing)))
            }
            layout.buttons[start + offset].backdrops[appearance] = backdrop
        }
    }

    private mutating func drawScene(_ stage: Stage, store: PictureStore) throws(Diagnostic) {
        let subject: Subject = stage.subject
        guard !stage.root.bounds.isEmpty, subject.saved?.isBarItem != true else { return }
        stage.showBars()
        guard let drawing = SceneDrawing(stage.root) else {
            return errors.append(Diagnostic(path: subject.path, line: subject.line, message: SceneDrawing.refusal))
        }
        layout.scenes.append(
            ScenePicture(
                id: subject.id, name: subject.name, appearance: stage.scenario.appearance,
                file: try store.file(for: drawing)))
    }
}
