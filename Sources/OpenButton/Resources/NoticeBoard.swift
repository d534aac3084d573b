import ProjectFiles
import Synchronization

/// Collects diagnostics from any thread, each once.
final class NoticeBoard: Sendable {
    private let notices: Mutex<(seen: Set<Diagnostic>, waiting: [Diagnostic])> = Mutex(([], []))

    func post(_ notice: Diagnostic) {
        notices.withLock { if $0.seen.insert(notice).inserted { $0.waiting.append(notice) } }
    }

    /// The result of `work`, or nil after posting why it failed.
    func reporting<Value>(_ work: () throws(Diagnostic) -> Value?) -> Value? {
        do {
            return try work()
        } catch {
            post(error)
            return nil
        }
    }

    func take() -> [Diagnostic] {
        notices.withLock { notices in
            defer { notices.waiting = [] }
            return notices.waiting
        }
    }
}
