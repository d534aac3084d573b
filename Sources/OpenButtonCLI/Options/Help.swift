/// The text of `--help`.
@MainActor
enum Help {
    static func overview(of commands: [any Command]) -> String {
        """
        Draws and measures the buttons of an iOS project, without a Mac.

        Usage: openbutton COMMAND PATH... [OPTIONS]

        Commands:
        \(columns(commands.map { ($0.name, $0.summary) }))

        Examples:
        \(commands.map { "  openbutton \($0.name) \($0.examples[0])" }.joined(separator: "\n"))

        `openbutton COMMAND --help` lists a command's options; `openbutton --version` shows the version.
        """
    }

    static func text(for command: any Command) -> String {
        let options: [(String, String)] = (command.options + [.help]).map {
            ([$0.name, $0.valueName].compactMap { $0 }.joined(separator: " "), $0.summary)
        }
        return """
            \(command.summary)

            Usage: openbutton \(command.name) PATH... [OPTIONS]

            A PATH is a .xib, a .storyboard or a folder to search.

            Options:
            \(columns(options))

            Examples:
            \(command.examples.map { "  openbutton \(command.name) \($0)" }.joined(separator: "\n"))
            """
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        let width: Int = (rows.map(\.0.count).max() ?? 0) + 2
        return rows.map { term, text in
            let indented: String = text.replacing("\n", with: "\n  " + String(repeating: " ", count: width))
            return "  " + term + String(repeating: " ", count: width - term.count) + indented
        }.joined(separator: "\n")
    }
}
