import ButtonModel

/// The findings that one change mends, such as those of a subclass or a style. A reader is told of them once.
struct Cause {
    private struct Key: Hashable {
        let rule: String
        let cause: Reason
        let confidence: Finding.Confidence
    }

    let first: Finding
    private(set) var others: [Finding] = []

    /// In the order of their first findings.
    static func all(of findings: [Finding]) -> [Cause] {
        var causes: [Cause] = []
        var places: [Key: Int] = [:]
        for finding in findings {
            // The icons of one toolbar or one screen get their labels in one go.
            let shared: Reason? =
                finding.cause ?? (finding.rule == "missing-label" ? Reason("", path: finding.path) : nil)
            let key: Key? = shared.map { Key(rule: finding.rule, cause: $0, confidence: finding.confidence) }
            if let key, let place = places[key] {
                causes[place].others.append(finding)
            } else {
                if let key { places[key] = causes.count }
                causes.append(Cause(first: finding))
            }
        }
        return causes
    }

    var listOfOthers: [String] {
        guard !others.isEmpty else { return [] }
        let place: String = first.cause?.place.map { ", from \($0)" } ?? ""
        return ["The same for \(others.count) more\(place):"]
            + others.map { "  \($0.path):\($0.line): \($0.button.name). Id: \($0.id)" }
    }
}

extension Finding {
    /// Where code sets what it rests on, the first entries to edit, and why it is only likely.
    var places: [String] {
        let set: [String] = sources.compactMap { source in source.place.map { "\($0): \(source.words)" } }
        let entries: [String] = translations.prefix(3).map {
            "\($0.path):\($0.line ?? 1): the \($0.locale) entry \($0.key.quoted)"
        }
        let why: String? = doubt.flatMap {
            confidence == .likely ? "Only likely, since \($0.words)\($0.place.map { " (\($0))" } ?? "")." : nil
        }
        return set + entries + (why.map { [$0] } ?? [])
    }
}

extension Reason {
    var place: String? { path.map { "\($0):\(line ?? 1)" } }
}
