import ButtonModel
import ProjectFiles

/// GitLab's Code Quality report, which it shows in a merge request.
enum GitLabReporter {
    private struct Issue: Encodable {
        struct Location: Encodable {
            let path: String
            let lines: [String: Int]
        }

        let description: String
        let checkName: String
        let fingerprint: String
        let severity: String
        let location: Location

        enum CodingKeys: String, CodingKey {
            case description, fingerprint, severity, location
            case checkName = "check_name"
        }
    }

    static func text(of findings: [Finding]) throws -> String {
        let paths = RepositoryPaths()
        return try JSONText.of(
            findings.map { finding in
                let place: Diagnostic = finding.placeToEdit
                return Issue(
                    description: finding.fullText.printable, checkName: finding.rule,
                    fingerprint: finding.fingerprint(paths: paths),
                    severity: finding.severity == .error
                        ? "critical" : finding.severity == .warning ? "major" : "minor",
                    location: Issue.Location(path: paths.spelling(of: place.path), lines: ["begin": place.line ?? 1]))
            })
    }
}
