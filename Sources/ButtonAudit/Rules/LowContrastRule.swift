import ButtonModel
import OpenButton

struct LowContrastRule: Rule {
    static let id: String = "low-contrast"
    static let summary: String = "A title is hard to read against what lies behind it."
    static let details: String = """
        It uses WCAG's ratio, 3:1 by default, in both appearances. Certain when code can reach neither the button
        nor the views behind it. A pressed state and a title over a picture are likely. Disabled states are passed
        over, and so is a title whose background is not known.
        """
    static let dependsOnLanguage: Bool = false

    static let passing: [RuleExample] = [
        RuleExample(
            "The default blue on white has 3.5:1.", frame: [20, 20, 80, 44], #"<state key="normal" title="Pay"/>"#)
    ]

    static let failing: [RuleExample] = [
        RuleExample(
            "A custom button's title is white by default.", "", frame: [20, 20, 80, 44],
            #"<state key="normal" title="Pay"/>"#),
        RuleExample(
            "In dark mode the title turns white and the background stays so.", frame: [20, 20, 80, 44],
            #"<color key="backgroundColor" white="1" alpha="1"/>"#,
            #"<color key="tintColor" systemColor="labelColor"/>"#, #"<state key="normal" title="Pay"/>"#),
    ]

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault] {
        guard !button.hasLeftoverTitle else { return [] }
        return button.looks.compactMap { look in
            guard let contrast = look.contrast, contrast.ratio < settings.minimumContrast - 0.005 else { return nil }
            let ratio: String = String(format: "%.2f", contrast.ratio)
            let isDark: Bool = button.scenario.appearance == .dark
            return Fault(
                message: "its title is \(contrast.title.hex) on \(contrast.background.hex)\(look.state.phrase)"
                    + "\(isDark ? " in dark mode" : ""): a contrast of \(ratio):1, where it needs "
                    + "\(CGFloat(settings.minimumContrast).spoken):1.",
                fix: isDark
                    ? "Give the title and its background colours that both follow dark mode, or that both do not."
                    : "Darken one of the two colours, or lighten the other.",
                restsOn: [.color],
                isClear: button.isShown && !contrast.isRestylable && !contrast.isOverPicture
                    && !look.state.contains(.highlighted),
                amount: settings.minimumContrast - contrast.ratio, state: look.state)
        }
    }
}
