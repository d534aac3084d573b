import Foundation
import ProjectFiles

/// Where results and messages go.
@MainActor
struct Console {
    enum Severity: String {
        case error, notice
    }

    static let standard: Console = Console(
        output: { try FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
        messages: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) })

    let output: (String) throws -> Void
    let messages: (String) -> Void

    /// Writes a result to standard output.
    func print(_ text: String) throws(Diagnostic) {
        do {
            try output(text + "\n")
        } catch {
            throw Diagnostic(writing: "standard output", error: error)
        }
    }

    /// Writes one line to standard error.
    func tell(_ text: String) { messages(text.printable + "\n") }

    func report(_ diagnostic: Diagnostic, as severity: Severity) {
        tell("\(diagnostic.location): \(severity.rawValue): \(diagnostic.message)")
    }
}

extension String {
    /// With control characters spelt out, so that a user's text can neither break a line nor steer a terminal.
    var printable: String {
        unicodeScalars.reduce(into: "") { text, scalar in
            switch scalar.value {
            case 0..<0x20, 0x7F..<0xA0, 0x2028...0x202E, 0x2066...0x2069: text += scalar.escaped(asASCII: true)
            default: text.unicodeScalars.append(scalar)
            }
        }
    }

    /// "1 button", "2 buttons".
    func counted(_ count: Int) -> String { "\(count) \(self)\(count == 1 ? "" : "s")" }
}

extension Double {
    /// A length in points, to two decimals at most.
    var points: String {
        let text: String = String((self * 100).rounded() / 100)
        return text.hasSuffix(".0") ? String(text.dropLast(2)) : text
    }
}
