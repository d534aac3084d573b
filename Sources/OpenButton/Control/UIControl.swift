/// A view with a state, which turns touches into actions.
@preconcurrency @MainActor
open class UIControl: UIView {
    private var flags: State = .normal

    public override init(frame: CGRect) { super.init(frame: frame) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    // MARK: State

    open var state: State { flags }

    /// Disabling also clears the highlight.
    open var isEnabled: Bool {
        get { !flags.contains(.disabled) }
        set {
            if !newValue, flags.contains(.highlighted) { isHighlighted = false }
            set(.disabled, to: !newValue)
        }
    }

    /// A disabled control cannot be highlighted.
    open var isHighlighted: Bool {
        get { flags.contains(.highlighted) }
        set { set(.highlighted, to: newValue && !flags.contains(.disabled)) }
    }

    open var isSelected: Bool {
        get { flags.contains(.selected) }
        set { set(.selected, to: newValue) }
    }

    func set(_ flag: State, to isOn: Bool) {
        guard flags.contains(flag) != isOn else { return }
        flags.formSymmetricDifference(flag)
        stateDidChange()
    }

    func stateDidChange() { setNeedsLayout() }

    /// Puts the control into a state, for a picture of it.
    package func force(state: State) {
        isEnabled = !state.contains(.disabled)
        isSelected = state.contains(.selected)
        isHighlighted = state.contains(.highlighted)
        set(.focused, to: state.contains(.focused))
    }

    // MARK: Alignment

    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
    open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }

    /// The alignment with leading and trailing turned into left and right.
    open var effectiveContentHorizontalAlignment: ContentHorizontalAlignment {
        switch contentHorizontalAlignment {
        case .leading: isRightToLeft ? .right : .left
        case .trailing: isRightToLeft ? .left : .right
        default: contentHorizontalAlignment
        }
    }

    // MARK: Hit testing

    /// A disabled control is passed over, so that the touch reaches whatever is behind it.
    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        isEnabled ? super.hitTest(point, with: event) : nil
    }

    override var accessibilityDefaults: AccessibilityValues { AccessibilityValues(traits: stateTraits) }

    var stateTraits: UIAccessibilityTraits { [isEnabled ? [] : .notEnabled, isSelected ? .selected : []] }
}
