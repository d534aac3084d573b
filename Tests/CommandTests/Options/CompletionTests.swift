import Testing

@testable import OpenButtonCLI

@MainActor
struct CompletionTests {
    let sandbox = Sandbox()

    @Test(arguments: [
        ("c", "check completion"), ("check --j", "--jobs"), ("render --format ''", "png svg"),
        ("check --format = j", "json junit"), ("render --appearance light,d", "light,dark"),
        ("completion ''", "bash zsh"), ("inspect A", "App A B.xib"), ("render --out A", "App"),
    ])
    func bashCompletes(words: String, expected: String) throws {
        for name in ["App/x", "A B.xib", "A.txt"] { try sandbox.write(name, "") }
        let printed = try sandbox.shell(
            """
            source <(openbutton completion bash)
            COMP_WORDS=(openbutton \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _openbutton; echo "${COMPREPLY[@]}"
            """)
        #expect(printed == expected + "\n")
    }

    /// Types into a real zsh, on a terminal of its own.
    @Test func zshCompletes() throws {
        try sandbox.write("Cart.xib", "")
        let printed = try sandbox.shell(
            #"""
            mkdir functions; openbutton completion zsh > functions/_openbutton
            zmodload zsh/zpty; zpty shell zsh -fi
            zpty -w shell 'fpath=($PWD/functions $fpath); autoload compinit; compinit -uD; openbutton() { echo $@ > typed }'
            zpty -w shell $'openbutton rend\t--form\ts\t --appearance light,d\t Ca\t; exit'
            while zpty -r shell line; do :; done
            cat typed
            """#, with: "zsh")
        #expect(printed == "render --format=svg --appearance light,dark Cart.xib\n")
    }

    @Test func everyCommandHasExamplesThatItsParserTakes() throws {
        for command in Tool(console: .standard).commands {
            let help = sandbox.run(command.name, "--help").output
            #expect(help.contains("Examples:\n  openbutton \(command.name)"))
            for example in command.examples {
                _ = try Arguments(example.split(separator: " ").map(String.init)[...], options: command.options)
            }
        }
    }
}
