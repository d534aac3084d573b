/// The text of `--help`.
@MainActor
enum Help {
    static func overview(of commands: [any Command]) -> String {
        """
        Checks, draws and measures the buttons of an iOS project, without a Mac.

        Usage: openbutton COMMAND [PATH...] [OPTIONS]

        Commands:
        \(columns(commands.map { ($0.name, $0.summary) }))

        Examples:
        \(commands.map { line($0, $0.examples[0]) }.joined(separator: "\n"))

        `openbutton COMMAND --help` lists a command's options; `openbutton --version` shows the version.
        """
    }

    static func text(for command: any Command) -> String {
        let options: [(String, String)] = (command.options + [.help]).map {
            ([$0.name, $0.valueName].compactMap { $0 }.joined(separator: " "), $0.summary)
        }
        return """
            \(command.summary)

            Usage: openbutton \(command.name)\(usage(command.operands))

            Options:
            \(columns(options))

            Examples:
            \(command.examples.map { line(command, $0) }.joined(separator: "\n"))
            """
    }

    private static func usage(_ operands: Operands) -> String {
        switch operands {
        case .paths: " PATH... [OPTIONS]\n\nA PATH is a folder to search, or any file of the app."
        case .revisionAndPaths: " BASE [PATH...] [OPTIONS]\n\nBASE is a git revision. The default PATH is this folder."
        case .file: " FILE [OPTIONS]\n\nFILE is a .xib, a .storyboard or a source file that makes buttons."
        case .word(let name, let words): " \(name)\n\n\(name) is \(words.joined(separator: " or "))."
        case .none: ""
        }
    }

    private static func line(_ command: any Command, _ example: String) -> String {
        "  openbutton \(command.name)" + (example.isEmpty ? "" : " " + example)
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        let width: Int = (rows.map(\.0.count).max() ?? 0) + 2
        return rows.map { term, text in
            let indented: String = text.replacing("\n", with: "\n  " + String(repeating: " ", count: width))
            return "  " + term + String(repeating: " ", count: width - term.count) + indented
        }.joined(separator: "\n")
    }
}
