import Synchronization

/// The time that events carry and that delayed work waits for: the machine's, or one that a test steps by hand.
@MainActor
package final class Clock {
    package static let system: Clock = Clock(manualTime: nil)

    /// The manual clock that was last made current, for as long as it lives.
    package static var current: Clock { chosen ?? system }

    private static weak var chosen: Clock?
    /// The current manual clock's time, for callers on any thread.
    fileprivate nonisolated static let published: Mutex<(owner: ObjectIdentifier, time: TimeInterval)?> = Mutex(nil)

    private var manualTime: TimeInterval? { didSet { if Self.chosen === self { makeCurrent() } } }
    private var waiting: [(due: TimeInterval, work: @MainActor () -> Void)] = []

    private init(manualTime: TimeInterval?) { self.manualTime = manualTime }

    /// A clock that moves only in `advance(by:)`.
    package static func manual() -> Clock { Clock(manualTime: 0) }

    deinit {
        let identity = ObjectIdentifier(self)
        Self.published.withLock { if $0?.owner == identity { $0 = nil } }
    }

    package var now: TimeInterval { manualTime ?? ProcessInfo.processInfo.systemUptime }

    package func makeCurrent() {
        Self.chosen = self
        let value = manualTime.map { (ObjectIdentifier(self), $0) }
        Self.published.withLock { $0 = value }
    }

    package func schedule(after delay: TimeInterval, _ work: @escaping @MainActor () -> Void) {
        let delay = delay > 0 ? min(delay, 1e9) : 0
        guard let manualTime else { return DispatchQueue.main.asyncAfter(deadline: .now() + delay) { work() } }
        let due = manualTime + delay
        waiting.insert((due, work), at: waiting.firstIndex { $0.due > due } ?? waiting.count)
    }

    /// Moves a manual clock on, running the work that falls due, each at its own time.
    package func advance(by interval: TimeInterval) {
        guard let start = manualTime else { return }
        let end = start + (interval > 0 ? min(interval, 1e9) : 0)
        // Work that schedules itself with no delay would otherwise never let the clock move.
        for _ in 0..<100_000 {
            guard let next = waiting.first, next.due <= end + 1e-9 else { break }
            waiting.removeFirst()
            manualTime = max(now, next.due)
            next.work()
        }
        manualTime = max(now, end)
    }
}

public typealias CFTimeInterval = Double

/// Seconds on the clock that events are stamped with. Under a `TestScreen` it is the screen's own.
public func CACurrentMediaTime() -> CFTimeInterval {
    Clock.published.withLock { $0?.time } ?? ProcessInfo.processInfo.systemUptime
}
