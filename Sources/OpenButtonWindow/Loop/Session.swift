import OpenButton

/// One window from opening to closing: takes its input, paints its frames and keeps screen readers informed.
@MainActor
final class Session {
    private static weak var current: Session?
    /// Keeps a view that always needs display from taking a whole core.
    private static let frameInterval: TimeInterval = 1.0 / 120

    private let window: UIWindow
    private let title: String?
    private let onClose: () -> Void
    private let native: NativeWindow
    private let painter: WindowPainter
    private let loop: EventLoop = EventLoop()
    private let signals: QuitSignals
    private var input: InputTranslator
    private var accessibility: AccessibleWindow?

    /// The size at the last frame. Any other was set by the program.
    private var lastSize: CGSize
    private var lastFrame: TimeInterval = -.infinity
    private var needsFrame: Bool = true
    private var isActive: Bool = false
    private var isClosing: Bool = false

    init(window: UIWindow, title: String?, onClose: @escaping () -> Void) throws(DisplayError) {
        guard Self.current == nil else { throw DisplayError("another is open, and a program has one at a time") }
        (self.window, self.title, self.onClose) = (window, title, onClose)
        native = try NativeWindow()
        signals = QuitSignals()
        painter = WindowPainter(window: window)
        input = InputTranslator(router: window.input, ignoresMouse: native.turnsMouseIntoFinger)
        lastSize = CGSize(width: -1, height: -1)
        Self.current = self

        if window.bounds.isEmpty { window.frame = UIScreen.main.bounds }
        if window.backgroundColor == nil { window.backgroundColor = .systemBackground }
        matchSizes()
        window.makeKeyAndVisible()
        native.title = shownTitle
        native.show()
        accessibility = AccessibleWindow(window: window) { [weak self] in self?.drawFrame() }
        painter.showsAnimations = true
        painter.onChange = { [weak self] in
            self?.needsFrame = true
            self?.loop.wake()
        }
        loop.start(watching: [native.connection, signals.descriptor].compactMap { $0 }) { self.turn() }
    }

    func close() {
        isClosing = true
        loop.wake()
    }

    private var shownTitle: String {
        title ?? window.rootViewController?.title ?? ProcessInfo.processInfo.processName
    }

    /// Does what is due, and returns how long the loop may sleep; nil is until something happens.
    private func turn() -> TimeInterval? {
        for event in InputTranslator.withoutForcedReleases(native.takeEvents()) where !isClosing { handle(event) }
        if isClosing || signals.wasReceived {
            finish()
            return nil
        }
        if needsFrame, timeToNextFrame == 0 { drawFrame() }
        // Talking to the display server may have read events, which its descriptor no longer announces.
        if native.hasEvents { return 0 }
        if needsFrame { return timeToNextFrame }
        return native.connection == nil ? Self.frameInterval : nil
    }

    private var timeToNextFrame: TimeInterval { max(0, lastFrame + Self.frameInterval - Clock.system.now) }

    private func handle(_ event: NativeEvent) {
        switch event {
        case .close: isClosing = true
        case .redraw: native.forgetContent()
        case .moved: break
        case .focus(let hasFocus):
            isActive = hasFocus
            if !hasFocus { input.cancelAll() }
        case .input(let event):
            // A pointer that only hovers changes nothing.
            guard input.send(event, bounds: window.bounds, zoom: native.zoom) else { return }
        }
        needsFrame = true
    }

    private func drawFrame() {
        matchSizes()
        (needsFrame, lastFrame) = (false, Clock.system.now)
        let damage: [CGRect] = painter.update()
        if let bitmap = painter.bitmap { native.present(bitmap, damage: damage) }
        native.title = shownTitle
        accessibility?.update(title: shownTitle, origin: native.origin, zoom: native.zoom, isActive: isActive)
        // Layout or drawing may have resized the window.
        if window.bounds.size != lastSize { needsFrame = true }
    }

    /// The program may resize the window, but the desktop has the last word.
    private func matchSizes() {
        if window.bounds.size != lastSize { native.resize(toPoints: window.bounds.size) }
        if let size = native.points(ifOtherThan: window.bounds.size) { window.frame.size = size }
        lastSize = window.bounds.size
        let scale: CGFloat = native.scale
        if window.traitOverrides.displayScale != scale { window.traitOverrides.displayScale = scale }
    }

    private func finish() {
        loop.stop()
        input.cancelAll()
        painter.onChange = nil
        window.isHidden = true
        accessibility?.close()
        native.close()
        signals.restore()
        Self.current = nil
        onClose()
    }
}
