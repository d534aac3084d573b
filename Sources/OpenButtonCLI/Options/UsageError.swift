import ButtonAudit

/// A command line that makes no sense.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }

    /// Suggests the nearest known word, or lists them all when none is near.
    init(unknown kind: String, _ word: String, among known: [String]) {
        message = Suggestion.message(unknown: kind, word, among: known)
    }
}
