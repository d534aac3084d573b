internal import CSDL
import Foundation

/// Turns the first SIGINT or SIGTERM into a readable descriptor. A second one ends a program that hangs.
@MainActor
final class QuitSignals {
    /// Never closed, since a handler may be writing to it.
    private nonisolated static let event: Int32 = eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))

    let descriptor: Int32 = QuitSignals.event
    private var previous: [(signal: Int32, action: sigaction)] = []

    init() {
        for signal in [SIGINT, SIGTERM] {
            var (action, old): (sigaction, sigaction) = (Self.action, sigaction())
            sigaction(signal, &action, &old)
            previous.append((signal, old))
        }
    }

    private nonisolated static var action: sigaction {
        var action: sigaction = sigaction()
        action.__sigaction_handler.sa_handler = { _ in eventfd_write(QuitSignals.event, 1) }
        action.sa_flags = Int32(truncatingIfNeeded: SA_RESETHAND) | SA_RESTART
        return action
    }

    var wasReceived: Bool {
        var count: eventfd_t = 0
        return eventfd_read(descriptor, &count) == 0
    }

    func restore() {
        for var entry in previous { sigaction(entry.signal, &entry.action, nil) }
    }
}
