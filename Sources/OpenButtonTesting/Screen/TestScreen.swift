/// A window with no display, which a test touches, types on and looks at.
///
///     let screen = TestScreen(size: CGSize(width: 320, height: 480), scale: 2)
///     screen.window.rootViewController = CheckoutController()
///     try screen.tap(screen.button(labelled: "Pay"))
@MainActor
public final class TestScreen {
    /// The key window, visible from the start.
    public let window: UIWindow

    private let painter: WindowPainter
    private var knownImage: UIImage?

    /// The size is in points, and the scale in pixels to a point.
    public init(size: CGSize = CGSize(width: 375, height: 667), scale: CGFloat = 2) {
        window = UIWindow(frame: CGRect(origin: .zero, size: size))
        window.traitOverrides.displayScale = scale
        window.clock = .manual()
        window.clock.makeCurrent()
        painter = WindowPainter(window: window)
        window.makeKeyAndVisible()
        UIScreen.window = window
    }

    /// Forgets every `UIButton.appearance()` value. They are global, so they would outlive the test that set them.
    public static func resetAppearance() { ButtonAppearance.reset() }

    // MARK: Touches

    /// Puts a finger down at a point of the window. Each number is another finger.
    public func touchDown(at point: CGPoint, finger: Int = 0) { window.input.touchDown(finger: finger, at: point) }

    /// Moves a finger that is down.
    public func touchMove(to point: CGPoint, finger: Int = 0) { window.input.touchMove(finger: finger, to: point) }

    /// Lifts a finger where it is.
    public func touchUp(finger: Int = 0) { window.input.touchUp(finger: finger) }

    /// Ends a touch as the system does for an incoming call.
    public func touchCancel(finger: Int = 0) { window.input.touchCancel(finger: finger) }

    /// Taps the middle of a view through hit testing, with a finger of its own.
    ///
    /// - Throws: A `TapError`, before anything is touched, if the tap would not reach the view.
    public func tap(_ view: UIView) throws {
        window.layoutIfNeeded()
        window.input.dropUnreachable()
        touchDown(at: try TapTarget(view: view, window: window).point(), finger: .min)
        touchUp(finger: .min)
    }

    /// Holds a finger on the middle of a view, moves the clock on, and lifts the finger.
    ///
    /// - Throws: A `TapError`, as `tap(_:)` does.
    public func longPress(_ view: UIView, duration: TimeInterval = 1) throws {
        window.layoutIfNeeded()
        window.input.dropUnreachable()
        touchDown(at: try TapTarget(view: view, window: window).point(), finger: .min)
        advance(by: duration)
        touchUp(finger: .min)
    }

    // MARK: Keys

    /// Presses a key and lets it go.
    public func press(_ key: UIKeyboardHIDUsage, modifiers: UIKeyModifierFlags = []) {
        keyDown(key, modifiers: modifiers)
        keyUp(key)
    }

    /// Holds a key down. Calling it again is the key's repeat.
    public func keyDown(_ key: UIKeyboardHIDUsage, modifiers: UIKeyModifierFlags = []) {
        window.input.keyDown(key, modifiers: modifiers)
    }

    /// Lets a key go.
    public func keyUp(_ key: UIKeyboardHIDUsage) { window.input.keyUp(key) }

    /// The view that keys go to.
    public var focusedView: UIView? {
        window.input.dropUnreachable()
        return UIFocusSystem.focusSystem(for: window)?.focusedItem as? UIView
    }

    // MARK: Time

    /// Seconds on the screen's clock, which starts at zero and stamps its events.
    public var time: TimeInterval { window.clock.now }

    /// Moves the clock on. Nothing else does.
    public func advance(by seconds: TimeInterval) {
        window.clock.makeCurrent()
        window.clock.advance(by: seconds)
    }

    // MARK: Pixels

    /// Lays out, and repaints what changed, by the same code as a live window.
    public func update() { if !painter.update().isEmpty { knownImage = nil } }

    /// The screen as the last `update()` left it; later updates do not change the image.
    ///
    /// A screen that has never been painted is updated first. One with no area, or too large for a bitmap, gives an
    /// empty image.
    public var image: UIImage {
        if painter.bitmap == nil { update() }
        guard let bitmap = painter.bitmap else { return UIImage() }
        if let knownImage { return knownImage }
        knownImage = bitmap.copy(of: bitmap.bounds).map {
            UIImage(cgImage: CGImage($0), scale: window.traitCollection.displayScale, orientation: .up)
        }
        return knownImage ?? UIImage()
    }
}
