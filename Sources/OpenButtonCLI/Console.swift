import ButtonModel
import Checker
import Foundation
import ProjectFiles

/// Where results and messages go.
@MainActor
struct Console {
    enum Severity: String {
        case error, notice
    }

    nonisolated static let lineErasure: String = "\r\u{1B}[K"
    static let standard: Console = Console(
        output: { try Output.send(Data($0.utf8), to: STDOUT_FILENO) },
        messages: { try? Output.send(Data($0.utf8), to: STDERR_FILENO) },
        isColored: isTerminal(STDOUT_FILENO) && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty,
        showsProgress: isTerminal(STDERR_FILENO),
        summaryFile: ProcessInfo.processInfo.environment["GITHUB_STEP_SUMMARY"])

    let output: (String) throws -> Void
    let messages: (String) -> Void
    var isColored: Bool = false
    var showsProgress: Bool = false
    /// The file that GitHub shows as the summary of a job.
    var summaryFile: String?

    nonisolated static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    }

    /// Replaces the line that the cursor is on, if that is on a terminal. An empty text clears it.
    func show(progress text: String) {
        if showsProgress { messages(Self.lineErasure + text) }
    }

    /// Writes a result to standard output.
    func print(_ text: String, terminator: String = "\n") throws(Diagnostic) {
        do {
            try output(text + terminator)
        } catch {
            throw Diagnostic(writing: "standard output", error: error)
        }
    }

    /// Adds to the summary of the job on GitHub, if this is one.
    func summarize(_ markdown: @autoclosure () -> String) throws(Diagnostic) {
        guard let summaryFile, !summaryFile.isEmpty else { return }
        try Output.append(Data((markdown() + "\n").utf8), to: summaryFile)
    }

    /// Writes one line to standard error.
    func tell(_ text: String) { messages(text.printable + "\n") }

    func report(_ diagnostic: Diagnostic, as severity: Severity) {
        tell("\(diagnostic.location): \(severity.rawValue): \(diagnostic.message)")
    }
}
