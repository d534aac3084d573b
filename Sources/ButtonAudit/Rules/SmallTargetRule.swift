import ButtonModel
import OpenButton

struct SmallTargetRule: Rule {
    static let id: String = "small-target"
    static let summary: String = "A button is too small to hit reliably."
    static let details: String = """
        The least side is 24 pt, as in WCAG 2.2; Apple's 44 pt is an option. A hit area that `point(inside:with:)`
        widens counts. Certain unless a custom class may widen it, its frame hangs on a guess, or code may fill in
        the content that sizes it. A button with no area, or that takes no touches, is passed over.
        """
    static let dependsOnLanguage: Bool = false

    static let passing: [RuleExample] = [
        RuleExample("A stock button is 30 pt high.", frame: [20, 20, 46, 30], #"<state key="normal" title="Pay"/>"#)
    ]

    static let failing: [RuleExample] = [
        RuleExample(
            "An 18 pt icon.", frame: [20, 20, 18, 18],
            #"<accessibility key="accessibilityConfiguration" label="Share"/>"#, #"<state key="normal" image="icon"/>"#)
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        let size: CGSize = button.hitSize
        let least: CGFloat = settings.minimumTargetSize
        let side: CGFloat = min(size.width, size.height)
        guard button.takesTouches, side > 0, side < least - 0.01 else { return [] }
        let context: ButtonContext = button.context
        return [
            Fault(
                message:
                    "it is \(size.width.spoken) x \(size.height.spoken) pt\(button.devicePhrase), and should be at least "
                    + "\(least.spoken) pt each way.",
                fix: "Make it larger, with content insets if it should look the same, or widen its hit area.",
                restsOn: [.layout, .behavior] + (context.isSizedByContent ? [.image] : []),
                isClear: button.isShown && !(context.isSizedByContent && context.isImageSizeGuessed),
                amount: least - side)
        ]
    }
}
