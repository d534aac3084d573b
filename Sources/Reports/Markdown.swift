import ButtonModel
import ProjectFiles

/// The parts of a pull request's comment or a job's summary. Users' text in them stays text.
enum Markdown {
    /// Neither markup, nor a mention, nor a reference to an issue.
    static func escaped(_ text: String) -> String {
        text.printable.escaping("\\`*_[]<>|~&!$") { "\\\($0)" }.escaping("@#") { "\($0)\u{200B}" }
            .replacing("://", with: ":\u{200B}//")
    }

    static func code(_ text: String) -> String {
        let longest: Int = text.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
        let fence = String(repeating: "`", count: longest + 1)
        return longest == 0 ? fence + text.printable + fence : "\(fence) \(text.printable) \(fence)"
    }

    /// A heading and its items; nothing if there are none.
    static func section(_ heading: String, _ items: [String], limit: Int) -> [String] {
        guard !items.isEmpty else { return [] }
        let rest: [String] = items.count > limit ? ["and \(items.count - limit) more"] : []
        return ["", "**\(heading)**", ""] + (items.prefix(limit) + rest).map { "- " + $0 }
    }

    static func item(for finding: Finding, paths: RepositoryPaths) -> String {
        let place: Diagnostic = finding.placeToEdit
        return "\(code(finding.rule)) (\(finding.severity)) \(escaped(finding.fullText)) "
            + code("\(paths.spelling(of: place.path)):\(place.line ?? 1)")
    }
}
