/// Sends an action for each frame, at 60 a second. Under a `TestScreen`, `advance(by:)` does.
@preconcurrency @MainActor
open class CADisplayLink: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Retained until it is invalidated, as on iOS.
    private var target: Any?
    private let selector: Selector
    private var isRunning: Bool = false

    open var isPaused: Bool = false
    /// 0 means 60.
    open var preferredFramesPerSecond: Int = 0
    public private(set) var timestamp: CFTimeInterval = 0

    open var duration: CFTimeInterval { 1 / 60 }
    open var targetTimestamp: CFTimeInterval { timestamp + interval }

    private var interval: CFTimeInterval {
        preferredFramesPerSecond > 0 ? 1 / Double(min(60, preferredFramesPerSecond)) : duration
    }

    public init(target: Any, selector: Selector) { (self.target, self.selector) = (target, selector) }

    open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
        if !isRunning { wait(on: .current) }
        isRunning = true
    }

    open func invalidate() { target = nil }

    private func wait(on clock: Clock) {
        clock.schedule(after: interval) { [self, weak clock] in
            guard let target, let clock else { return }
            timestamp = clock.now
            if !isPaused { UIApplication.shared.sendAction(selector, to: target, from: self, for: nil) }
            wait(on: clock)
        }
    }
}
