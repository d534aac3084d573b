/// What holds a control down. There is at most one such thing, so that no press can fire twice.
@MainActor
enum Hold {
    case touch(UITouch, isInside: Bool)
    case key(AnyObject)

    var source: AnyObject {
        switch self {
        case .touch(let touch, _): touch
        case .key(let source): source
        }
    }

    /// Whether the finger or key has gone unnoticed, because a subclass did not pass its end on to `super`.
    var isOver: Bool {
        if case .touch(let touch, _) = self { return touch.phase == .ended || touch.phase == .cancelled }
        let phase = (source as? UIPress)?.phase
        return phase == .ended || phase == .cancelled
    }
}

extension UIControl {
    /// How far outside the bounds a finger may stray and still count as inside.
    private static let slop: CGFloat = 70

    // Hooks, setters and actions may disable or remove the control, which ends the hold.
    // Hence the check after each.
    private func isHeld(by source: AnyObject) -> Bool { hold?.source === source }

    /// Whether a finger or a key is down on the control.
    package var isPressed: Bool { hold?.isOver == false }

    private func isInside(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let location = touch.location(in: self)
        return bounds.insetBy(dx: -Self.slop, dy: -Self.slop).contains(location) || point(inside: location, with: event)
    }

    func begin(_ touch: UITouch, with event: UIEvent?) {
        // As on iOS, a subview that takes touches keeps them from the control.
        if let view = touch.view, view !== self, view.isDescendant(of: self) { return }
        guard isEnabled, !isPressed else { return }
        hold = .touch(touch, isInside: true)
        guard beginTracking(touch, with: event) else {
            hold = nil
            return
        }
        if isHeld(by: touch) { isHighlighted = true }
        if isHeld(by: touch) { dispatch(.touchDown, with: event) }
        if isHeld(by: touch), touch.tapCount > 1 { dispatch(.touchDownRepeat, with: event) }
        if isHeld(by: touch), openPrimaryMenu() { cancelHold(by: touch, with: event) }
    }

    func move(_ touch: UITouch, with event: UIEvent?) {
        guard isHeld(by: touch) else { return }
        let (wasInside, inside) = (isTouchInside, isInside(touch, with: event))
        hold = .touch(touch, isInside: inside)
        // Assigned on every move, changed or not: UIKit does so, and subclasses notice.
        isHighlighted = inside
        guard isHeld(by: touch) else { return }
        guard continueTracking(touch, with: event) else {
            hold = nil
            isHighlighted = false
            return
        }
        if isHeld(by: touch), inside != wasInside { dispatch(inside ? .touchDragEnter : .touchDragExit, with: event) }
        if isHeld(by: touch) { dispatch(inside ? .touchDragInside : .touchDragOutside, with: event) }
    }

    func end(_ touch: UITouch, with event: UIEvent?) {
        guard isHeld(by: touch) else { return }
        let inside = isInside(touch, with: event)
        hold = .touch(touch, isInside: inside)
        endTracking(touch, with: event)
        if isHeld(by: touch) { release(sending: inside ? .touchUpInside : .touchUpOutside, with: event) }
    }

    func begin(_ press: UIPress, with event: UIEvent?) { beginKeyHold(by: press, with: event) }

    func end(_ press: UIPress, with event: UIEvent?) {
        if isHeld(by: press) { release(sending: .touchUpInside, with: event) }
    }

    /// A whole tap at once, for a screen reader or a default button. Returns whether it was made.
    @discardableResult
    func activate(with event: UIEvent?) -> Bool {
        guard isReachable else { return false }
        let (source, host) = (NSObject(), window)
        beginKeyHold(by: source, with: event)
        if window !== host || !isReachable { cancelHold(by: source, with: event) }
        guard isHeld(by: source) else { return false }
        release(sending: .touchUpInside, with: event)
        return true
    }

    /// Ends a press with no tap. With a source, only if that is what holds the control.
    func cancelHold(by source: AnyObject? = nil, with event: UIEvent?, fromHook: Bool = false) {
        guard let current = hold, source.map(isHeld) ?? true else { return }
        hold = nil
        if case .touch = current, !fromHook { cancelTracking(with: event) }
        release(sending: .touchCancel, with: event)
    }

    /// Returns whether a menu opened.
    func openPrimaryMenu() -> Bool {
        guard showsMenuAsPrimaryAction, let interaction = contextMenuInteraction else { return false }
        // An action for this event may still make the menu.
        dispatch(.menuActionTriggered, with: nil)
        return interaction.open()
    }

    /// The finger that opened the menu may slide to a row, and lift there.
    func slideInMenu(_ touch: UITouch) {
        guard showsMenuAsPrimaryAction, !bounds.contains(touch.location(in: self)) else { return }
        contextMenuInteraction?.presentation?.slide(to: touch.location(in: nil), lifts: touch.phase == .ended)
    }

    private func beginKeyHold(by source: AnyObject, with event: UIEvent?) {
        guard isEnabled, !isPressed else { return }
        hold = .key(source)
        isHighlighted = true
        if isHeld(by: source) { dispatch(.touchDown, with: event) }
    }

    /// The actions run while the control is still highlighted, as in UIKit.
    private func release(sending events: Event, with event: UIEvent?) {
        hold = nil
        if events != .touchUpInside || !openPrimaryMenu() { dispatch(events, with: event) }
        if hold == nil { isHighlighted = false }
    }
}
