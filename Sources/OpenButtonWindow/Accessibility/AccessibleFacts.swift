internal import CATK
import OpenButton

/// All that a screen reader is told about one object.
struct AccessibleFacts {
    var role: AtkRole
    var name: String = ""
    var description: String = ""
    var identifier: String = ""
    var states: [AtkStateType] = []
    /// In the desktop's units, from the window's corner.
    var frame: CGRect = .zero
}

extension AccessibleFacts {
    private static let roles: [(UIAccessibilityTraits, AtkRole)] = [
        (.toggleButton, ATK_ROLE_TOGGLE_BUTTON), (.link, ATK_ROLE_LINK), (.button, ATK_ROLE_PUSH_BUTTON),
        (.header, ATK_ROLE_HEADING), (.image, ATK_ROLE_IMAGE),
    ]

    /// `hasFocus` is whether keys go to the view now.
    @MainActor
    init(_ view: UIView, in window: UIWindow, zoom: CGFloat, hasFocus: Bool) {
        let traits: UIAccessibilityTraits = view.accessibilityTraits
        let rect: CGRect = view.convert(view.bounds, to: window).tamed
        let role: AtkRole =
            Self.roles.first { traits.contains($0.0) }?.1 ?? (view is UIControl ? ATK_ROLE_PUSH_BUTTON : ATK_ROLE_LABEL)
        let isToggle: Bool = role == ATK_ROLE_TOGGLE_BUTTON
        let states: [(Bool, [AtkStateType])] = [
            (true, [ATK_STATE_VISIBLE]),
            (rect.intersects(window.bounds), [ATK_STATE_SHOWING]),
            (!traits.contains(.notEnabled), [ATK_STATE_ENABLED, ATK_STATE_SENSITIVE]),
            (view.canBecomeFocused, [ATK_STATE_FOCUSABLE]),
            (hasFocus, [ATK_STATE_FOCUSED]),
            ((view as? UIControl)?.isHighlighted == true, [ATK_STATE_ARMED]),
            // GTK marks a toggle that is on as checked, and browsers as pressed.
            (
                traits.contains(.selected),
                isToggle ? [ATK_STATE_CHECKED, ATK_STATE_PRESSED] : [ATK_STATE_SELECTABLE, ATK_STATE_SELECTED]
            ),
        ]
        // AT-SPI's values are numbers, so a textual one is read before the hint.
        let details: [String] = [view.accessibilityValue, view.accessibilityHint].compactMap { $0 }.filter {
            !$0.isEmpty
        }
        let toUnits: CGAffineTransform = CGAffineTransform(scaleX: zoom, y: zoom).translatedBy(
            x: -window.bounds.minX, y: -window.bounds.minY)
        self.init(
            role: role, name: view.accessibilityLabel ?? "", description: details.joined(separator: ". "),
            identifier: view.accessibilityIdentifier ?? "", states: states.filter(\.0).flatMap(\.1),
            frame: rect.applying(toUnits))
    }
}
