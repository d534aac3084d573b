/// Foundation's own timer has no `userInfo` on Linux.
private final class TargetTimer: Timer {
    var info: Any?

    override var userInfo: Any? { info }

    @MainActor func schedule(on clock: Clock, after interval: TimeInterval) {
        clock.schedule(after: interval) { [weak clock] in
            guard self.isValid else { return }
            self.fire()
            if self.isValid, let clock { self.schedule(on: clock, after: interval) }
        }
    }
}

/// Holds a timer's target, which UIKit's callers do not make `Sendable`.
private final class TimerTarget: @unchecked Sendable {
    let object: Any

    init(_ object: Any) { self.object = object }
}

extension Timer {
    /// Sends the selector to the target, which it keeps alive. Under a `TestScreen` it goes by the screen's clock.
    @preconcurrency @MainActor @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        // Apple documents 0.1 ms as the shortest interval.
        let interval = timeInterval > 0.0001 ? min(timeInterval, 1e9) : 0.0001
        let target = TimerTarget(target)
        let timer = TargetTimer(fire: Date(timeIntervalSinceNow: interval), interval: interval, repeats: repeats) {
            selector.deliver(to: target.object, $0)
        }
        timer.info = userInfo
        if Clock.current === Clock.system {
            RunLoop.main.add(timer, forMode: .default)
        } else {
            timer.schedule(on: Clock.current, after: interval)
        }
        return timer
    }

    /// A timer for the caller to add to a run loop. It cannot carry a `userInfo`.
    public convenience init(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Never?, repeats: Bool
    ) {
        let target = TimerTarget(target)
        self.init(timeInterval: timeInterval, repeats: repeats) { selector.deliver(to: target.object, $0) }
    }
}
