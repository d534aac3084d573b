import ButtonModel
import OpenButton

struct CoveredButtonRule: Rule {
    static let id: String = "covered-button"
    static let summary: String = "An empty, clear view lies over a button and takes all its touches."
    static let details: String = """
        A view that has a gesture recognizer or a class of the app's is passed over, and so is one that code may hide or
        move.
        """
    static let dependsOnLanguage: Bool = false

    static let passing: [RuleExample] = [
        RuleExample(
            "The view takes no touches.", frame: [20, 20, 80, 44], #"<state key="normal" title="Pay"/>"#,
            beside:
                #"<view id="v" userInteractionEnabled="NO"><rect key="frame" x="0" y="0" width="320" height="200"/></view>"#
        )
    ]

    static let failing: [RuleExample] = [
        RuleExample(
            "The view takes them all.", frame: [20, 20, 80, 44], #"<state key="normal" title="Pay"/>"#,
            beside: #"<view id="v"><rect key="frame" x="0" y="0" width="320" height="200"/></view>"#)
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        guard button.neighbourhood.isCovered, !button.context.evidence.about(.position).isUnknown else { return [] }
        return [
            Fault(
                message: "an empty, clear view lies over it\(button.devicePhrase), so it cannot be tapped.",
                fix: "Move the button in front of that view, or turn off the view's user interaction.",
                restsOn: [.layout, .position], severity: .error)
        ]
    }
}
