import ButtonModel
import ProjectFiles

/// `manifest.json`: what each of `render`'s pictures shows.
package struct Manifest: Encodable {
    /// Each kind of row has the fields that apply to it.
    struct Row: Encodable {
        let path: String
        let id: String
        var name: String?
        var rule: String?
        var state: ButtonState?
        let locale: Language
        let appearance: Appearance
        let device: String
        let textSize: TextSize
        let file: String

        init(path: String, id: String, scenario: Scenario, file: PictureFile) {
            self.path = path
            self.id = id
            locale = scenario.language
            appearance = scenario.appearance
            device = scenario.device.name
            textSize = scenario.textSize
            self.file = file.path
        }
    }

    let version: Int = 1
    private(set) var images: [Row] = []
    private(set) var scenes: [Row] = []
    private(set) var findings: [Row] = []

    package init(_ documents: [DocumentResult]) {
        for layout in documents.layouts {
            for button in layout.buttons {
                for picture in button.pictures {
                    let scenario: Scenario = layout.scenario.with(appearance: picture.appearance)
                    var row = Row(path: layout.path, id: button.facts.id, scenario: scenario, file: picture.file)
                    row.state = picture.state
                    images.append(row)
                }
            }
            for scene in layout.scenes {
                let scenario: Scenario = layout.scenario.with(appearance: scene.appearance)
                var row = Row(path: layout.path, id: scene.id, scenario: scenario, file: scene.file)
                row.name = scene.name
                scenes.append(row)
            }
        }
        for audit in documents.map(\.audit) {
            for (index, finding) in audit.findings.enumerated() {
                guard let picture = audit.pictures[index] else { continue }
                var row = Row(
                    path: finding.path, id: finding.id, scenario: finding.sighting.scenario, file: picture.file)
                row.rule = finding.rule
                row.state = picture.state
                findings.append(row)
            }
        }
    }

    /// How many distinct pictures of buttons and scenes it lists.
    package var pictureCount: Int { Set(images.map(\.file) + scenes.map(\.file)).count }
}
