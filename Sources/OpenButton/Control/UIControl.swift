/// A view with a state, which turns touches into actions.
@preconcurrency @MainActor
open class UIControl: UIView, UIContextMenuInteractionDelegate {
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
    /// Opens the menu if that is the primary action, and otherwise runs what is registered for `primaryActionTriggered`.
    open func performPrimaryAction() { if !openPrimaryMenu() { dispatch(.primaryActionTriggered, with: nil) } }
    /// Every closure action passes through here, so a subclass can watch or drop it.
    open func sendAction(_ action: UIAction) { action.performWithSender(self, target: nil) }

    /// Every target's action passes through here, so a subclass can watch or drop it.
    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        UIApplication.shared.sendAction(action, to: target, from: self, for: event)
    }

    /// Called before events are sent. Returns the further events that they stand for.
    func willSend(_ events: Event) -> Event { [] }

    // MARK: Menus

    /// Whether the menu opens as a finger lands, in place of a tap. Otherwise it opens when the control is held.
    open var showsMenuAsPrimaryAction: Bool = false { didSet { menuDidChange() } }

    /// A button turns it on when it is given a menu.
    open var isContextMenuInteractionEnabled: Bool {
        get { contextMenuInteraction != nil }
        set {
            guard newValue != isContextMenuInteractionEnabled else { return }
            if let old = contextMenuInteraction {
                removeInteraction(old)
            } else {
                addInteraction(UIContextMenuInteraction(delegate: self))
            }
        }
    }

    open var contextMenuInteraction: UIContextMenuInteraction? {
        interactions.lazy.compactMap { $0 as? UIContextMenuInteraction }.first { $0.delegate === self }
    }

    /// Override it to give a control a menu.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    )
        -> UIContextMenuConfiguration?
    { nil }

    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}

    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}

    /// Never called, since no preview is shown.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction,
        previewForHighlightingMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview? { nil }

    /// Never called, since no preview is shown.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction,
        previewForDismissingMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview? { nil }

    /// The corner of the control that the menu hangs from: the one that faces the middle of the window, from the nearer side.
    open func menuAttachmentPoint(for configuration: UIContextMenuConfiguration) -> CGPoint {
        let middle: CGPoint = window.map { convert(CGPoint(x: $0.bounds.midX, y: $0.bounds.midY), from: $0) } ?? .zero
        return CGPoint(
            x: bounds.midX > middle.x ? bounds.maxX : bounds.minX, y: bounds.midY > middle.y ? bounds.minY : bounds.maxY
        )
    }

    func menuDidChange() {}

    // Linux shows no tool tips, and symbols are not animated; see docs/no-effect.md.
    open var toolTip: String? {
        get { toolTipInteraction?.defaultToolTip }
        set {
            if let old = toolTipInteraction { removeInteraction(old) }
            if let newValue { addInteraction(UIToolTipInteraction(defaultToolTip: newValue)) }
        }
    }

    open var toolTipInteraction: UIToolTipInteraction? {
        interactions.lazy.compactMap { $0 as? UIToolTipInteraction }.first
    }
    open var isSymbolAnimationEnabled: Bool = false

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
        for touch in touches {
            move(touch, with: event)
            slideInMenu(touch)
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches {
            end(touch, with: event)
            slideInMenu(touch)
        }
    }

    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { cancelHold(by: touch, with: event) }
    }

    // MARK: Keys and screen readers

    open override var canBecomeFocused: Bool { isEnabled }

    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let press = presses.first(where: \.isSelect) else { return super.pressesBegan(presses, with: event) }
        // With Shift, the key does what holding a finger does.
        if press.key?.modifierFlags.contains(.shift) == true, contextMenuInteraction?.open() == true { return }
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
