import OpenButton

/// Feeds a window's router, with the mouse as one more finger.
@MainActor
struct InputTranslator {
    private enum Pointer: Hashable {
        case mouse
        case finger(device: Int64, id: Int64)
    }

    private let router: InputRouter
    private let ignoresMouse: Bool
    private var down: [Pointer: (finger: Int, point: CGPoint)] = [:]
    private var lastFinger: Int = 0

    init(router: InputRouter, ignoresMouse: Bool) { (self.router, self.ignoresMouse) = (router, ignoresMouse) }

    /// Returns whether the window was told anything.
    @discardableResult
    mutating func send(_ input: NativeEvent.Input, bounds: CGRect, zoom: CGFloat) -> Bool {
        switch input {
        case .mouse(let phase, let place):
            let point: CGPoint = CGPoint(x: bounds.minX + place.x / zoom, y: bounds.minY + place.y / zoom)
            return !ignoresMouse && send(phase, of: .mouse, at: point)
        case .finger(let phase, let device, let id, let place):
            let point: CGPoint = CGPoint(
                x: bounds.minX + place.x * bounds.width, y: bounds.minY + place.y * bounds.height)
            return send(phase, of: .finger(device: device, id: id), at: point)
        case .keyDown(let key, let modifiers, let isRepeat):
            // Only keys that move the focus repeat: a held Return must not pay twice.
            if isRepeat, [.keyboardReturnOrEnter, .keyboardSpacebar, .keyboardEscape].contains(key) { return false }
            router.keyDown(key, modifiers: modifiers)
        case .keyUp(let key):
            router.keyUp(key)
        }
        return true
    }

    /// SDL lets go of the keys just before it says that the focus is lost. Those are not releases by the user.
    static func withoutForcedReleases(_ events: [NativeEvent]) -> [NativeEvent] {
        events.reduce(into: []) { kept, event in
            if case .focus(false) = event { while case .input(.keyUp)? = kept.last { kept.removeLast() } }
            kept.append(event)
        }
    }

    mutating func cancelAll() {
        down = [:]
        router.cancelAll()
    }

    private mutating func send(_ phase: NativeEvent.Phase, of pointer: Pointer, at point: CGPoint) -> Bool {
        if phase == .down {
            if let lost = down[pointer] { router.touchCancel(finger: lost.finger) }
            lastFinger += 1
            down[pointer] = (lastFinger, point)
            router.touchDown(finger: lastFinger, at: point)
            return true
        }
        guard let (finger, last) = down[pointer] else { return false }
        down[pointer] = phase == .up ? nil : (finger, point)
        if point != last { router.touchMove(finger: finger, to: point) }
        if phase == .up { router.touchUp(finger: finger) }
        return true
    }
}
