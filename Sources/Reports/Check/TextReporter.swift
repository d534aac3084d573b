import ButtonModel

/// `path:line: warning: message [rule]`, which editors and Xcode follow, with the fix below it.
struct TextReporter {
    let isColored: Bool

    func text(of report: CheckReport) -> String {
        let summary: [String] = report.summary.enumerated().map {
            $0 == 0 ? styled($1, report.isClean ? "1;32" : "1") : $1
        }
        return (report.findings.flatMap(lines) + (report.findings.isEmpty ? [] : [""]) + summary).joined(
            separator: "\n")
    }

    private func lines(_ finding: Finding) -> [String] {
        let tag: String = finding.confidence == .likely ? "[\(finding.rule), likely]" : "[\(finding.rule)]"
        let head: [String] = [
            styled("\(finding.path):\(finding.line):", "1"), styled("warning:", "1;33"), finding.message.printable,
            styled(tag, "2"),
        ]
        let details: [String?] = [finding.fix, finding.languageSentence, "Id: \(finding.id)"]
        return [head.joined(separator: " "), "    " + styled(details.compactMap { $0 }.joined(separator: " "), "36")]
    }

    private func styled(_ text: String, _ code: String) -> String {
        isColored ? "\u{1B}[\(code)m\(text.printable)\u{1B}[0m" : text.printable
    }
}
