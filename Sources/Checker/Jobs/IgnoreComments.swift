import ButtonModel
import ProjectFiles
import SourceReading

/// Comments such as `// openbutton:ignore small-target The whole row takes the tap`.
///
/// One holds for its own line and the next: where the button is made or declared, or where the fault is set.
struct IgnoreComments {
    private struct Comment {
        let line: Int
        let rule: Substring
    }

    private static let mark: String = "openbutton:ignore"

    let reader: SourceReader
    private(set) var notices: [Diagnostic] = []
    private var commentsByPath: [String: [Comment]] = [:]

    init(reader: SourceReader) { self.reader = reader }

    mutating func cover(_ finding: Finding) -> Bool {
        for place in [finding.button.declaration].compactMap({ $0 }) + finding.sources {
            guard let path = place.path, let line = place.line else { continue }
            if comments(in: path).contains(where: {
                $0.rule == finding.rule && ($0.line == line || $0.line == line - 1)
            }) {
                return true
            }
        }
        return false
    }

    private mutating func comments(in path: String) -> [Comment] {
        if let known = commentsByPath[path] { return known }
        var found: [Comment] = []
        for (line, text) in reader.file(at: path)?.comments(containing: Self.mark) ?? [] {
            let words: [Substring] = Array(
                text.split(whereSeparator: \.isWhitespace).drop { $0 != Self.mark }.dropFirst())
            if words.count > 1 {
                found.append(Comment(line: line, rule: words[0]))
            } else {
                notices.append(
                    Diagnostic(
                        path: path, line: line,
                        message: "\(Self.mark) needs a rule and a reason, and so does nothing here"))
            }
        }
        commentsByPath[path] = found
        return found
    }
}
