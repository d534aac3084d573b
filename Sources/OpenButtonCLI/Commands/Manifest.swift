import ButtonAudit
import ProjectFiles

/// `manifest.json`: what each of `render`'s pictures shows.
struct Manifest: Encodable {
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
    }

    let version: Int = 1
    private(set) var images: [Row] = []
    private(set) var scenes: [Row] = []
    private(set) var findings: [Row] = []

    init(_ documents: [DocumentResult]) {
        for layout in documents.layouts {
            let screen: Screen = layout.screen
            for button in layout.buttons {
                images += button.pictures.map {
                    Row(
                        path: layout.path, id: button.facts.id, state: $0.state, locale: screen.language,
                        appearance: $0.appearance, device: screen.deviceName, textSize: screen.textSize, file: $0.file)
                }
            }
            scenes += layout.scenes.map {
                Row(
                    path: layout.path, id: $0.id, name: $0.name, locale: screen.language, appearance: $0.appearance,
                    device: screen.deviceName, textSize: screen.textSize, file: $0.file)
            }
        }
        for audit in documents.map(\.audit) {
            for (index, finding) in audit.findings.enumerated() {
                guard let picture = audit.pictures[index] else { continue }
                findings.append(
                    Row(
                        path: finding.path, id: finding.id, rule: finding.rule, state: picture.state,
                        locale: finding.sighting.locale, appearance: picture.appearance,
                        device: finding.sighting.device ?? "saved", textSize: finding.sighting.size, file: picture.file)
                )
            }
        }
    }
}
