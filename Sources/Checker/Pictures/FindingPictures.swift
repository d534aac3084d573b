import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

/// Draws each finding in the scenario, the variant and the state in which it is worst.
@MainActor
struct FindingPictures {
    let stager: Stager
    let store: PictureStore

    /// By the index of the finding. One whose picture would be too large has none.
    func pictures(of findings: [Finding]) throws(Diagnostic) -> [Int: ButtonPicture] {
        var pictures: [Int: ButtonPicture] = [:]
        let groups: [Sighting: [Int]] = Dictionary(grouping: findings.indices) { findings[$0].sighting }
        for (sighting, indices) in groups.sorted(by: { $0.value[0] < $1.value[0] }) {
            let stage: Stage = stager.stage(
                of: stager.subjects[sighting.subject], variant: sighting.variant, in: sighting.scenario)
            stage.freezeLayout()
            for index in indices {
                let finding: Finding = findings[index]
                let button: UIButton? = stage.buttons.first {
                    $0.record.buttonID == finding.button.id
                        && ($0.record.line == finding.line || $0.record.element == nil)
                }?.view
                guard let button, let file = try CloseUp.draw(button, in: finding.state, use: store.file) else {
                    continue
                }
                pictures[index] = ButtonPicture(
                    state: finding.state, appearance: sighting.scenario.appearance, file: file)
            }
        }
        return pictures
    }
}
