/// A command line that makes no sense.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }

    /// Suggests the nearest known word, or lists them all when none is near.
    init(unknown kind: String, _ word: String, among known: [String]) {
        let typed: String = word.lowercased()
        let near: [String] = known.filter {
            Self.distance(typed, $0) <= min(2, $0.count / 2)
                || (typed.count > 3 && ($0.hasPrefix(typed) || typed.hasPrefix($0)))
        }
        let nearest: String? = near.min { Self.distance(typed, $0) < Self.distance(typed, $1) }
        let advice: String = nearest.map { "did you mean '\($0)'?" } ?? "choose from \(known.joined(separator: ", "))"
        message = "unknown \(kind) '\(word)'; \(advice)"
    }

    /// How many characters must be removed or added to turn one word into the other.
    private static func distance(_ first: String, _ second: String) -> Int { first.difference(from: second).count }
}
