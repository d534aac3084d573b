import Testing

@testable import OpenButtonCLI

@MainActor
struct UsageTests {
    @Test(arguments: [
        ([], "give a command: check, diff, render, budgets, inspect, preview, gallery, completion"),
        (["preview", "a", "b"], "give one .xib, .storyboard or source file"),
        (["gallery", "a"], "gallery takes no PATH"),
        (["inspect", ""], "a PATH is empty"),
        (["rendr"], "unknown command 'rendr'; did you mean 'render'?"),
        (["render"], "give a .xib, a .storyboard or a folder to search"),
        (["render", "a", "--fromat", "svg"], "unknown option '--fromat'; did you mean '--format'?"),
        (["render", "a", "--output=x"], "unknown option '--output'; did you mean '--out'?"),
        (["render", "a", "--out", "--format", "svg"], "--out needs a value: DIR"),
        (
            ["render", "a", "--state=normal,higlighted"],
            "unknown --state value 'higlighted'; did you mean 'highlighted'?"
        ),
        (["inspect", "a", "--format", "png"], "unknown --format value 'png'; choose from table, json"),
        (["inspect", "a", "--project", "/no/such"], "--project '/no/such' is not a folder"),
        (["check", "a", "--jobs", "0"], "--jobs takes a whole number from 1 to 1000000, not '0'"),
        (["completion", "fish"], "unknown shell 'fish'; choose from bash, zsh"),
        (["inspect", "--help=me"], "--help takes no value"),
    ])
    func mistakesAreExplained(words: [String], expected: String) {
        var messages: [String] = []
        let console = Console(output: { Issue.record("printed \($0)") }, messages: { messages.append($0) })
        #expect(Tool(console: console).run(words) == .trouble)
        #expect(messages.first == "openbutton: \(expected)\n")
    }

    @Test func helpAndVersion() {
        let sandbox = Sandbox()
        #expect(sandbox.run("--version").output == "openbutton \(Tool.version)\n")
        #expect(sandbox.run("--help").output.contains("  inspect     List every button"))
        let help = sandbox.run("render", "-h")
        #expect(help.status == .success && help.output.contains("--state STATE,..."))
    }
}
