internal import CATK
import Foundation

/// Runs GLib's main context, and one piece of work, as blocks on the main queue.
///
/// Foundation keeps the main thread, because timers fire only in its run loop. Another thread sleeps on the
/// descriptors and queues a turn when one is ready, so that nothing wakes while there is nothing to do.
@MainActor
final class EventLoop {
    private let sleeper: DispatchQueue = DispatchQueue(label: "OpenButtonWindow.EventLoop")
    private var descriptors: [Int32] = []
    private var work: (() -> TimeInterval?)?

    /// `work` runs in each turn, and returns the longest time until the next.
    func start(watching descriptors: [Int32], work: @escaping () -> TimeInterval?) {
        (self.descriptors, self.work) = (descriptors, work)
        // Only a context with an owner wakes when another thread adds a source.
        g_main_context_acquire(nil)
        sleep(atMost: 0)
    }

    /// To be called from `work`.
    func stop() { work = nil }

    /// Brings the next turn forward.
    func wake() { g_main_context_wakeup(nil) }

    private func sleep(atMost limit: TimeInterval?) {
        let context: OpaquePointer = g_main_context_default()
        var (priority, timeout): (Int32, Int32) = (0, -1)
        g_main_context_prepare(context, &priority)
        var polled: [GPollFD] = []
        while true {
            let count: Int = Int(g_main_context_query(context, priority, &timeout, &polled, Int32(polled.count)))
            if count == polled.count { break }
            polled = Array(repeating: GPollFD(), count: count)
        }
        if let limit {
            let milliseconds: Int32 = Int32((limit * 1000).rounded(.up))
            timeout = timeout < 0 ? milliseconds : min(timeout, milliseconds)
        }
        let own: [GPollFD] = descriptors.map { GPollFD(fd: $0, events: gushort(POLLIN), revents: 0) }
        sleeper.async { [polled, priority, timeout] in
            var all: [GPollFD] = polled + own
            g_poll(&all, guint(all.count), timeout)
            let results: [GPollFD] = all.dropLast(own.count)
            DispatchQueue.main.async { self.turn(results, priority: priority) }
        }
    }

    private func turn(_ polled: [GPollFD], priority: Int32) {
        let context: OpaquePointer = g_main_context_default()
        var polled: [GPollFD] = polled
        if g_main_context_check(context, priority, &polled, Int32(polled.count)) != 0 {
            g_main_context_dispatch(context)
        }
        let limit: TimeInterval? = work?()
        if work != nil { sleep(atMost: limit) }
    }
}
