import ButtonAudit
import ProjectFiles

/// `openbutton inspect`.
struct InspectCommand: Command {
    private enum Format: String, CaseIterable {
        case table, json
    }

    private struct Report: Encodable {
        struct Document: Encodable {
            let path: String
            let locale: Language
            let device: String
            let textSize: TextSize
            let buttons: [ButtonFacts]
        }

        let version: Int = 1
        let documents: [Document]
        let skipped: [[String: String]]
        let failed: [Diagnostic]
    }

    private static let format: Option = Option(name: "--format", valueName: "table|json", summary: "Default: table.")
        .offering(Format.self)
    private static let appearance: Option = Option(
        name: "--appearance", valueName: "light|dark", summary: "Whose images are measured. Default: light."
    ).offering(Appearance.self)

    let workerProgram: WorkerProgram?
    let name: String = "inspect"
    let summary: String = "List every button with its frame, its intrinsic size and the frames of its parts."
    let options: [Option] = [format, .locale, .device, .textSize, appearance, .config, .project, .jobs, .timeLimit]
    let examples: [String] = ["MyApp", "MyApp/Base.lproj/Main.storyboard --format json"]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        let format: Format = try arguments.choice(Self.format) ?? .table
        let request: LayoutRequest = try Circumstances(arguments).layoutRequest
        guard request.appearances.count == 1 else { throw UsageError("inspect measures one appearance at a time") }
        let pool: WorkerPool? = try WorkerPool(workerProgram, arguments: arguments)
        let batch: Batch = try Batch(arguments) { job, _ in job.layouts = request }
        let needsPool: Bool = !batch.isSlight || arguments.has(.timeLimit)
        let outcome: Batch.Outcome = try batch.run(in: needsPool ? pool : nil, console: console)
        try console.print(format == .json ? JSONText.of(report(outcome)) : ButtonTable.text(for: outcome.documents))
        return outcome.status
    }

    private func report(_ outcome: Batch.Outcome) -> Report {
        Report(
            documents: outcome.documents.layouts.map {
                Report.Document(
                    path: $0.path, locale: $0.screen.language, device: $0.screen.deviceName,
                    textSize: $0.screen.textSize,
                    buttons: $0.buttons.map(\.facts))
            },
            skipped: outcome.skipped.map { ["path": $0.path, "reason": $0.reason] },
            failed: outcome.errors)
    }
}
