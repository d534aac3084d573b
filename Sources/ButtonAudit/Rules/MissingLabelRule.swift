import ButtonModel
import OpenButton

struct MissingLabelRule: Rule {
    static let id: String = "missing-label"
    static let summary: String = "A button has neither a title nor an accessibility label, so VoiceOver cannot name it."
    static let details: String = """
        Certain when it has no outlet and no custom class through which code could set one. A symbol is likely,
        since iOS names many itself. An empty button with an outlet is passed over, as is one that is not an
        accessibility element.
        """
    static let dependsOnLanguage: Bool = false

    static let passing: [RuleExample] = [
        RuleExample(
            "The icon has a label.", frame: [20, 20, 44, 44],
            #"<accessibility key="accessibilityConfiguration" label="Share"/>"#, #"<state key="normal" image="icon"/>"#)
    ]

    static let failing: [RuleExample] = [
        RuleExample("An icon and nothing else.", frame: [20, 20, 44, 44], #"<state key="normal" image="icon"/>"#)
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        let context: ButtonContext = button.context
        guard let look = button.looks.first, look.title == nil, !button.hasSpokenLabel, !context.getsAccessibilityLabel,
            button.isAccessibilityElement, button.takesTouches
        else { return [] }
        let isEmpty: Bool = look.imageFrame == nil && !button.hasBackgroundImage
        guard !isEmpty || button.isContentKnown && context.hasAction else { return [] }
        return [
            Fault(
                message:
                    "it has \(isEmpty ? "no content" : "only an image") and no accessibility label, so VoiceOver cannot say what it does.",
                fix: "Set its accessibility label.",
                restsOn: [.label], isClear: button.isShown && !button.hasSystemImage)
        ]
    }
}
