import ButtonAudit
import ButtonModel
import Checker
import Foundation
import ProjectFiles
import Reports

/// `openbutton check`.
struct CheckCommand: Command {
    private static let format: Option = Option(
        name: "--format", valueName: "FORMAT", summary: "text, json, sarif, junit, github or gitlab. Default: text."
    ).offering(CheckReport.Format.self)
    private static let baseline: Option = Option(
        name: "--baseline", valueName: "FILE", summary: "Pass over the findings that this file lists.")
    private static let writeBaseline: Option = Option(
        name: "--write-baseline", valueName: "FILE", summary: "Accept today's findings, and list them in this file.")

    let workerProgram: WorkerProgram?
    let name: String = "check"
    let summary: String = "Find cut-off titles and other broken buttons, in every language."
    let options: [Option] = [
        format, .confidence, .severity, baseline, writeBaseline, .translations, .locale.defaulting(to: "all"),
        .device.defaulting(to: "the saved one, and iphone-se"), .textSize, .appearance.defaulting(to: "both"), .config,
        .project, .target, .noSource, .boldText, .jobs, .timeLimit, .inProcess,
    ]
    let examples: [String] = [
        "MyApp", "MyApp --locale pseudo --device iphone-se-1 --confidence likely",
        "MyApp --baseline openbutton-baseline.json --format github",
    ]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        let format: CheckReport.Format = try arguments.choice(Self.format) ?? .text
        let (confidence, severity) = try arguments.threshold()
        let choices = try ScenarioChoices(arguments)
        let pool: WorkerPool? = try WorkerPool(workerProgram, arguments: arguments)
        let batch: Batch = try Batch(arguments, console: console) { job, config in
            job.audit = AuditRequest(for: job, asked: choices, config: config)
        }
        var baseline: Baseline? = try arguments.value(of: Self.baseline).map(Baseline.init(path:))
        let rewritten: Baseline? = try arguments.value(of: Self.writeBaseline).map(baselineToRewrite)

        let outcome: Batch.Outcome = try batch.run(in: pool, console: console)
        func isSure(_ finding: Finding) -> Bool { finding.reaches(confidence, .note) }
        func isListed(_ finding: Finding) -> Bool { finding.reaches(confidence, severity) }
        let scope = Baseline.Scope(choices)
        var report: CheckReport = CheckReport(
            outcome, excludedCount: batch.idleCount, asked: choices.locales?.named ?? [])
        if var rewritten {
            rewritten.record(outcome.documents.map { $0.forBaseline(where: isListed) }, scope: scope)
            try Output.write(
                Data(rewritten.text().utf8), to: FilePath.resolved(rewritten.path) ?? rewritten.path, isPrecious: true)
            console.report(
                Diagnostic(path: rewritten.path, message: "now lists \("finding".counted(rewritten.count))"),
                as: .notice)
            baseline = rewritten
        } else if let baseline {
            let stale: [Diagnostic] = baseline.staleEntries(
                after: outcome.documents.map { $0.forBaseline() }, scope: scope)
            for notice in stale { console.report(notice, as: .notice) }
            report.notices += stale
        }
        for document in outcome.documents {
            let news: [Finding] = baseline?.news(in: document.forBaseline()) ?? document.audit.findings
            report.findings += news.filter(isListed)
            report.unlisted.likely += news.count { !isSure($0) }
            report.unlisted.belowSeverity += news.count { isSure($0) && !isListed($0) }
            report.unlisted.inBaseline += document.audit.findings.count - news.count
        }
        report.findings = report.findings.worstFirst
        if format == .github { try console.summarize(report.markdown) }
        try console.print(report.text(as: format, isColored: console.isColored))
        return outcome.status == .success && !report.findings.isEmpty ? .findings : outcome.status
    }

    /// A file that holds anything else is not written over.
    private func baselineToRewrite(at path: String) throws(Diagnostic) -> Baseline {
        var status: stat = stat()
        let isEmpty: Bool = stat(path, &status) != 0 || (status.st_size == 0 && status.st_mode & S_IFMT == S_IFREG)
        do {
            return isEmpty ? Baseline(emptyAt: path) : try Baseline(path: path)
        } catch {
            throw Diagnostic(path: path, line: error.line, message: error.message + "; it was left as it is")
        }
    }
}

extension CheckReport {
    /// All but the findings.
    fileprivate init(_ outcome: Batch.Outcome, excludedCount: Int, asked: [Language]) {
        self.init(toolVersion: Tool.version)
        let audits: [AuditResult] = outcome.documents.map(\.audit)
        self.excludedCount = excludedCount
        documents = outcome.documents.map(\.path)
        coverage = outcome.results.map(\.audit.coverage).reduce(Coverage(), +)
        unmeasuredLanguages = asked.filter { [measured = coverage.locales] in $0 != .base && !measured.contains($0) }
        languages = Set(audits.flatMap(\.languages)).sorted()
        unlisted.suppressed = audits.map(\.suppressedCount).reduce(0, +)
        (skipped, errors, notices) = (outcome.skipped, outcome.errors, outcome.notices)
    }
}

extension DocumentResult {
    fileprivate func forBaseline(where isKept: (Finding) -> Bool = { _ in true }) -> Baseline.Document {
        Baseline.Document(path: path, projectRoot: projectRoot, findings: audit.findings.filter(isKept))
    }
}

extension Baseline.Scope {
    fileprivate init(_ choices: ScenarioChoices) {
        self.init(
            languages: choices.locales.flatMap { $0.includesAll ? nil : $0.named },
            hasAllScreens: choices.devices == nil && choices.appearances == nil)
    }
}
