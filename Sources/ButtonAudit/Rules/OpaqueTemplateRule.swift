import ButtonModel
import OpenButton

struct OpaqueTemplateRule: Rule {
    static let id: String = "opaque-template"
    static let summary: String = "A picture with no transparency is drawn as a template, and so as a block of the tint."
    static let details: String = """
        A system button and a bar item draw an image as a template unless it is marked as original.
        """
    static let dependsOnLanguage: Bool = false
    static let coversBarItems: Bool = true

    static let passing: [RuleExample] = [
        RuleExample(
            "A custom button draws the picture as it is.", "", frame: [20, 20, 44, 44],
            #"<state key="normal" image="photo"/>"#,
            files: RuleExample.image(
                "photo", shapes: "<rect width='24' height='24' fill='red'/><rect width='9' height='9'/>"))
    ]

    static let failing: [RuleExample] = [
        RuleExample(
            "A system button tints it.", frame: [20, 20, 44, 44], #"<state key="normal" image="photo"/>"#,
            files: RuleExample.image(
                "photo", shapes: "<rect width='24' height='24' fill='red'/><rect width='9' height='9'/>"))
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        guard let icon = button.icon, icon.isSolidTemplate, let name = icon.name else { return [] }
        return [
            Fault(
                message:
                    "the image \(name.quoted) has no transparency and is drawn as a template, so it is a solid block.",
                fix: "Set the asset to Render As Original, or make the button's type Custom.", restsOn: [.image],
                isClear: button.isShown, severity: .error,
                cause: Reason("the image \(name.quoted)"))
        ]
    }
}
