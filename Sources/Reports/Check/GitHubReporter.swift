import ButtonModel
import Foundation
import ProjectFiles

/// Workflow commands, which GitHub Actions shows beside the lines of a pull request.
enum GitHubReporter {
    static func text(of report: CheckReport) -> String {
        let findings: [String] = report.findings.map {
            let title: String = $0.confidence == .likely ? "\($0.rule) (likely)" : $0.rule
            return command("warning", title: title, Diagnostic(path: $0.path, line: $0.line, message: $0.fullText))
        }
        let errors: [String] = report.errors.map { command("error", title: "openbutton", $0) }
        return (findings + errors + report.summary).joined(separator: "\n")
    }

    /// A command ends only with its line, so `::` in the message is harmless; in a property it is not.
    private static func command(_ name: String, title: String, _ note: Diagnostic) -> String {
        let file: String = escaped(FilePath.tidy(note.path), also: ":,")
        let line: String = note.line.map { ",line=\($0)" } ?? ""
        return "::\(name) file=\(file)\(line),title=\(title)::\(escaped(note.message, also: ""))"
    }

    private static func escaped(_ text: String, also special: String) -> String {
        text.escaping("%\n\r" + special) { String(format: "%%%02X", $0.value) }.printable
    }
}
