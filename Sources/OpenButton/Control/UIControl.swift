/// A view with a state, which turns touches into actions.
@preconcurrency @MainActor
open class UIControl: UIView {
    private var flags: State = .normal
    var actions: ActionTable = ActionTable()
    var hold: Hold?

    public override init(frame: CGRect) { super.init(frame: frame) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// Adds the action for `primaryActionTriggered`. A button also takes its title and image.
    public convenience init(frame: CGRect, primaryAction: UIAction?) {
        self.init(frame: frame)
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    func adopt(primaryAction: UIAction) { addAction(primaryAction, for: .primaryActionTriggered) }

    // MARK: State

    /// Override it to add bits from `State.application`.
    open var state: State { flags }

    /// Disabling also clears the highlight, and cancels a press.
    open var isEnabled: Bool {
        get { !flags.contains(.disabled) }
        set {
            if !newValue, hold == nil, flags.contains(.highlighted) { isHighlighted = false }
            // A held control loses its highlight through the setter, once the press is cancelled.
            if !newValue { flags.remove(.highlighted) }
            set(.disabled, to: !newValue)
            guard !newValue else { return }
            window?.input.dropUnreachable()
            cancelHold(with: nil)
        }
    }

    /// A disabled control cannot be highlighted.
    open var isHighlighted: Bool {
        get { flags.contains(.highlighted) }
        set { set(.highlighted, to: newValue && !flags.contains(.disabled)) }
    }

    /// Only the app changes it, unless a button has `changesSelectionAsPrimaryAction`.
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
        setFocused(state.contains(.focused))
    }

    // MARK: Alignment

    /// `leading` and `trailing` follow the writing direction; `left` and `right` do not.
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
    /// Where the content sits when the control is taller than it.
    open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }

    /// The alignment with leading and trailing turned into left and right.
    open var effectiveContentHorizontalAlignment: ContentHorizontalAlignment {
        switch contentHorizontalAlignment {
        case .leading: isRightToLeft ? .right : .left
        case .trailing: isRightToLeft ? .left : .right
        default: contentHorizontalAlignment
        }
    }

    // MARK: Actions

    /// The target is not retained. With a nil target, the action goes up the responder chain.
    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        actions.add(Self.object(target), action, for: controlEvents)
    }

    /// A nil target matches every target, and a nil action every action.
    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        let object = Self.object(target)
        actions.remove(controlEvents) { entry in
            entry.selector != nil && (object == nil || entry.target === object)
                && (action == nil || entry.selector == action)
        }
    }

    /// The control keeps the action.
    open func addAction(_ action: UIAction, for controlEvents: Event) { actions.add(action, for: controlEvents) }

    /// Removes whichever action has this one's identifier.
    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(identifiedBy: action.identifier, for: controlEvents)
    }

    open func removeAction(identifiedBy actionIdentifier: UIAction.Identifier, for controlEvents: Event) {
        actions.remove(controlEvents) { $0.action?.identifier == actionIdentifier }
    }

    /// Runs what is registered for the events, with no touch.
    open func sendActions(for controlEvents: Event) { dispatch(controlEvents, with: nil) }
    /// Runs what is registered for `primaryActionTriggered`.
    open func performPrimaryAction() { dispatch(.primaryActionTriggered, with: nil) }
    /// Every closure action passes through here, so a subclass can watch or drop it.
    open func sendAction(_ action: UIAction) { action.perform(from: self) }

    /// Every target's action passes through here, so a subclass can watch or drop it.
    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        UIApplication.shared.sendAction(action, to: target, from: self, for: event)
    }

    /// Called before events are sent. Returns the further events that they stand for.
    func willSend(_ events: Event) -> Event { [] }

    // MARK: Tracking

    /// Whether a finger holds the control.
    open var isTracking: Bool { if case .touch = hold { true } else { false } }

    /// Whether the finger is within 70 pt of the bounds.
    open var isTouchInside: Bool { if case .touch(_, let isInside) = hold { isInside } else { false } }

    /// Return false to ignore the touch.
    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    /// Called on each move. Return false to stop following the touch.
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    /// Called when the finger lifts.
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    /// Called when the touch is taken away, as when the control is disabled or removed.
    open func cancelTracking(with event: UIEvent?) { cancelHold(with: event, fromHook: true) }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { begin(touch, with: event) }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { move(touch, with: event) }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { end(touch, with: event) }
    }

    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { cancelHold(by: touch, with: event) }
    }

    // MARK: Keys and screen readers

    open override var canBecomeFocused: Bool { isEnabled }

    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let press = presses.first(where: \.isSelect) else { return super.pressesBegan(presses, with: event) }
        begin(press, with: event)
    }

    open override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let press = presses.first(where: \.isSelect) else { return super.pressesEnded(presses, with: event) }
        end(press, with: event)
    }

    open override func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let press = presses.first(where: \.isSelect) else { return super.pressesCancelled(presses, with: event) }
        cancelHold(by: press, with: event)
    }

    /// Taps the control, unless it is disabled.
    open override func accessibilityActivate() -> Bool { activate(with: window?.roleKeyEvent) }

    // MARK: Hit testing

    /// A disabled control is passed over, so that the touch reaches whatever is behind it.
    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        isEnabled ? super.hitTest(point, with: event) : nil
    }

    override var stateTraits: UIAccessibilityTraits { [isEnabled ? [] : .notEnabled, isSelected ? .selected : []] }
}
