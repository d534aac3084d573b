/// Turns a window's raw input into events, and keeps each touch and key with the view that it began on.
@MainActor
package final class InputRouter {
    private unowned let window: UIWindow
    private var touches: [Int: UITouch] = [:]
    private var presses: [UIKeyboardHIDUsage: UIPress] = [:]
    /// Outlasts a cancelled press, so that the key's repeats do not start another.
    private var keysDown: Set<UIKeyboardHIDUsage> = []
    private var lastTap: UITouch.Sample?

    /// Guesses: iOS does not publish how close two taps must be to count as a repeat.
    private static let repeatInterval: TimeInterval = 0.35
    private static let repeatDistance: CGFloat = 45

    init(window: UIWindow) { self.window = window }

    // MARK: Touches

    /// Points are in the window's coordinates. A finger that is down already is cancelled first.
    package func touchDown(finger: Int, at point: CGPoint) {
        touchCancel(finger: finger)
        window.layoutIfNeeded()
        let (touch, now) = (UITouch(), window.clock.now)
        touch.host = window
        touch.sample = UITouch.Sample(location: point, previousLocation: point, time: now)
        if let lastTap, now - lastTap.time <= Self.repeatInterval,
            hypot(point.x - lastTap.location.x, point.y - lastTap.location.y) <= Self.repeatDistance
        {
            touch.sample.tapCount = lastTap.tapCount + 1
        }
        if !UIApplication.shared.isIgnoringInteractionEvents,
            let view = window.hitTest(point, with: UIEvent(touches: [], time: now)), admitsAnotherTouch(view)
        {
            touch.target = view
        }
        touches[finger] = touch
        send(touch)
    }

    package func touchMove(finger: Int, to point: CGPoint) {
        dropUnreachable()
        guard let touch = touches[finger] else { return }
        (touch.sample.previousLocation, touch.sample.location) = (touch.sample.location, point)
        touch.sample.phase = .moved
        send(touch)
    }

    package func touchUp(finger: Int) {
        dropUnreachable()
        guard let touch = touches.removeValue(forKey: finger) else { return }
        touch.sample.phase = .ended
        touch.sample.time = window.clock.now
        lastTap = touch.sample
        send(touch)
    }

    package func touchCancel(finger: Int) {
        guard let touch = touches.removeValue(forKey: finger) else { return }
        touch.sample.phase = .cancelled
        lastTap = nil
        send(touch)
    }

    package func admitsAnotherTouch(_ view: UIView) -> Bool {
        touches.values.compactMap(\.target).allSatisfy { other in
            other === view ? view.isMultipleTouchEnabled : !other.isExclusiveTouch && !view.isExclusiveTouch
        }
    }

    /// Each event has one touch that changed; the others are stationary.
    private func send(_ touch: UITouch) {
        for other in touches.values where other !== touch { other.sample.phase = .stationary }
        touch.sample.time = window.clock.now
        window.clock.makeCurrent()
        var all: Set<UITouch> = [touch]
        for other in touches.values where other !== touch { all.insert(other) }
        window.sendEvent(UIEvent(touches: all, time: touch.sample.time))
    }

    // MARK: Keys

    /// A key that is down already repeats, which moves the focus again but presses nothing twice.
    package func keyDown(_ code: UIKeyboardHIDUsage, modifiers: UIKeyModifierFlags = []) {
        window.layoutIfNeeded()
        dropUnreachable()
        guard !UIApplication.shared.isIgnoringInteractionEvents, keysDown.insert(code).inserted || code.repeats else {
            return
        }
        let press = UIPress(UIKey(code, modifiers: modifiers), time: window.clock.now)
        press.responder = window.focus.focusedView ?? window.rootViewController ?? window
        presses[code] = press
        send(press, phase: .began)
    }

    package func keyUp(_ code: UIKeyboardHIDUsage) {
        keysDown.remove(code)
        dropUnreachable()
        if let press = presses.removeValue(forKey: code) { send(press, phase: .ended) }
    }

    /// Returns whether any key was holding a control down.
    @discardableResult
    func cancelSelectKeys() -> Bool {
        let held = [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardReturnOrEnter].compactMap {
            presses.removeValue(forKey: $0)
        }
        for press in held { send(press, phase: .cancelled) }
        return held.contains { $0.responder is UIControl }
    }

    private func send(_ press: UIPress, phase: UIPress.Phase) {
        (press.phase, press.timestamp) = (phase, window.clock.now)
        window.clock.makeCurrent()
        window.sendEvent(UIPressesEvent(press))
    }

    // MARK: Ending early

    /// For when the window loses the user's attention.
    package func cancelAll() {
        for finger in touches.keys.sorted() { touchCancel(finger: finger) }
        cancelSelectKeys()
        (presses, keysDown) = ([:], [])
    }

    /// Cancels the touches on views that were hidden, disabled or removed, and takes the focus off such a view.
    package func dropUnreachable() {
        func isLost(_ touch: UITouch) -> Bool {
            touch.target.map { !$0.isShown(in: window) || ($0 as? UIControl)?.isEnabled == false } ?? false
        }
        if touches.values.contains(where: isLost) {
            for (finger, touch) in touches.sorted(by: { $0.key < $1.key })
            where touches[finger] === touch && isLost(touch) {
                touchCancel(finger: finger)
            }
        }
        window.focus.dropIfUnreachable()
    }
}
