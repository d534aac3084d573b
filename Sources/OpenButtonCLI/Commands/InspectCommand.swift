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
    private static let appearance: Option = Option(
        name: "--appearance", valueName: "light|dark", summary: "Whose images are measured. Default: light.")

    let name: String = "inspect"
    let summary: String = "List every button with its frame, its intrinsic size and the frames of its parts."
    let options: [Option] = [format, .device, .textSize, appearance, .project]
    let examples: [String] = ["MyApp", "MyApp/Base.lproj/Main.storyboard --format json"]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        let format: Format = try arguments.choice(Self.format) ?? .table
        let appearance: Appearance = try arguments.choice(Self.appearance) ?? .light
        let batch: Batch = try Batch(arguments)
        let outcome: Batch.Outcome = batch.run(appearances: [appearance], pictures: nil, console: console)
        try console.print(format == .json ? Output.json(report(outcome)) : ButtonTable.text(for: outcome.documents))
        return outcome.status
    }

    private func report(_ outcome: Batch.Outcome) -> Report {
        Report(
            documents: outcome.documents.map {
                Report.Document(
                    path: $0.path, device: $0.screen.deviceName, textSize: $0.screen.textSize,
                    buttons: $0.buttons.map(\.facts))
            },
            skipped: outcome.results.files.compactMap { result in
                result.reasonSkipped.map { ["path": result.path, "reason": $0] }
            },
            failed: outcome.errors)
    }
}
