import ButtonAudit
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Draws each finding in the language, device, text size, appearance and state in which it is worst.
@MainActor
struct FindingPictures {
    private struct Setup: Hashable {
        let screen: Screen
        let appearance: Appearance
    }

    let document: InterfaceDocument
    let project: Project
    let plan: AuditPlan

    /// By the index of the finding. One whose picture would be too large has none.
    func pictures(of findings: [Finding], request: PictureRequest, store: PictureStore) throws(Diagnostic) -> [Int:
        Picture]
    {
        var pictures: [Int: Picture] = [:]
        let groups: [Setup: [Int]] = Dictionary(grouping: findings.indices) { setup(of: findings[$0].sighting) }
        for (setup, indices) in groups.sorted(by: { $0.value[0] < $1.value[0] }) {
            let builder: ViewBuilder = ViewBuilder(
                document: document, project: project,
                setting: setup.screen.setting(setup.appearance, titleKeys: plan.titleKeys))
            let lines: Set<Int> = Set(indices.map { findings[$0].line })
            for tree in document.scenes.flatMap({ builder.trees(in: $0) { $0.hasButton(onLineAmong: lines) } }) {
                tree.freezeLayout()
                for index in indices {
                    let finding: Finding = findings[index]
                    let record: ViewRecord? = tree.records.first { ($0.id, $0.line) == (finding.id, finding.line) }
                    guard let button = record?.view as? UIButton else { continue }
                    let state: ButtonState = finding.sighting.buttonState
                    pictures[index] = try CloseUp.draw(button, in: state) { drawing throws(Diagnostic) in
                        Picture(
                            state: state, appearance: setup.appearance,
                            file: try store.file(for: drawing, request: request),
                            width: drawing.area.width, height: drawing.area.height)
                    }
                }
            }
        }
        return pictures
    }

    private func setup(of sighting: Finding.Sighting) -> Setup {
        var device: Device? =
            plan.devices?.compactMap { $0 }.first { $0.id == sighting.device }
            ?? sighting.device.flatMap(Device.init(name:))
        // The small phone that is added by default is held as the file's own device is.
        if plan.devices == nil, let saved = document.device, saved.width > saved.height, let phone = device,
            phone.width < phone.height
        {
            device = phone.rotated
        }
        return Setup(
            screen: Screen(device: device, textSize: sighting.size, language: sighting.locale),
            appearance: sighting.appearance)
    }
}

extension Element {
    fileprivate func hasButton(onLineAmong lines: Set<Int>) -> Bool {
        (name == "button" && lines.contains(line)) || children.contains { $0.hasButton(onLineAmong: lines) }
    }
}
