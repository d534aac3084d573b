import ButtonModel
import ProjectFiles

/// What a run of `check` has to say, in any format.
package struct CheckReport {
    package enum Format: String, CaseIterable {
        case text, json, sarif, junit, github
    }

    /// The findings that are counted but not listed.
    package struct Unlisted: Encodable {
        package var likely: Int = 0
        package var suppressed: Int = 0
        package var inBaseline: Int = 0
    }

    package let toolVersion: String
    package var findings: [Finding] = []
    package var unlisted: Unlisted = Unlisted()
    /// The paths of those that were checked.
    package var documents: [String] = []
    package var excludedCount: Int = 0
    package var buttonCount: Int = 0
    package var languages: [Language] = []
    package var skipped: [(path: String, reason: String)] = []
    package var errors: [Diagnostic] = []
    package var notices: [Diagnostic] = []

    package init(toolVersion: String) { self.toolVersion = toolVersion }

    package func text(as format: Format, isColored: Bool = false) throws -> String {
        switch format {
        case .text: TextReporter(isColored: isColored).text(of: self)
        case .json: try JSONReporter.text(of: self)
        case .sarif: try SARIFReporter.text(of: self)
        case .junit: JUnitReporter.text(of: self)
        case .github: GitHubReporter.text(of: self)
        }
    }

    /// A line on what was checked and found, and one on what was left out, if anything was.
    var summary: [String] {
        let found: String = findings.isEmpty ? "No findings" : "finding".counted(findings.count)
        let translations: Int = languages.count { $0 != .base }
        let scope: String =
            "\("button".counted(buttonCount)) of \("file".counted(documents.count))"
            + (translations == 0 ? "" : ", in \("language".counted(translations))")
            + (translations > 0 && languages.contains(.base) ? " and the base text" : "")
        let rest: [String] = [
            (unlisted.likely, "\(unlisted.likely) likely (see --confidence likely)"),
            (unlisted.inBaseline, "\(unlisted.inBaseline) in the baseline"),
            (unlisted.suppressed, "\(unlisted.suppressed) suppressed"),
            (excludedCount, "excluded file".counted(excludedCount)),
        ].filter { $0.0 > 0 }.map(\.1)
        return ["\(found) among \(scope)."] + (rest.isEmpty ? [] : ["Not listed: \(rest.joined(separator: ", "))."])
            + (errors.isEmpty ? [] : ["\("file".counted(errors.count)) could not be read."])
    }
}

extension Finding {
    /// Such as "Languages: de, fr."; nil when there is no translation among them.
    var languageSentence: String? {
        guard locales.contains(where: { $0 != .base }) else { return nil }
        return "Language\(locales.count == 1 ? "" : "s"): \(locales.map(\.identifier).joined(separator: ", "))."
    }

    /// For formats that have one field for everything.
    var fullText: String { [message, languageSentence, fix].compactMap { $0 }.joined(separator: " ") }
}
