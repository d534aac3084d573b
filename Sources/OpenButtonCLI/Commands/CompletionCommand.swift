/// `openbutton completion`.
struct CompletionCommand: Command {
    let name: String = "completion"
    let summary: String = "Print a script with which bash or zsh completes commands and options."
    let operands: Operands = .word("SHELL", among: Completion.Shell.allCases.map(\.rawValue))
    let options: [Option] = []
    let examples: [String] = [
        "bash > ~/.local/share/bash-completion/completions/openbutton", "zsh > ~/.zfunc/_openbutton",
    ]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        guard let word = arguments.paths.first, arguments.paths.count == 1 else {
            throw UsageError("give one shell: bash or zsh")
        }
        guard let shell = Completion.Shell(rawValue: word) else {
            throw UsageError(unknown: "shell", word, among: Completion.Shell.allCases.map(\.rawValue))
        }
        try console.print(Completion(commands: Tool(console: console).commands).script(for: shell))
        return .success
    }
}
