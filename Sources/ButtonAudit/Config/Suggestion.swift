/// What to say about a mistyped word.
package enum Suggestion {
    /// Names the nearest known word, or lists them all when none is near.
    package static func message(unknown kind: String, _ word: String, among known: [String]) -> String {
        let typed: String = word.prefix(100).lowercased()
        func distance(_ other: String) -> Int { typed.difference(from: other.lowercased()).count }
        let near: [String] = known.filter {
            distance($0) <= max(min(2, $0.count / 2), $0.count / 4)
                || (typed.count > 3 && ($0.lowercased().contains(typed) || typed.hasPrefix($0)))
        }
        let nearest: String? = near.min { distance($0) < distance($1) }
        let advice: String = nearest.map { "did you mean '\($0)'?" } ?? "choose from \(known.joined(separator: ", "))"
        return "unknown \(kind) '\(word)'; \(advice)"
    }
}
