/// The shells' completion scripts, made from the tables that the parser reads.
@MainActor
struct Completion {
    enum Shell: String, CaseIterable {
        case bash, zsh
    }

    let commands: [any Command]

    func script(for shell: Shell) -> String { shell == .bash ? bash : zsh }

    private var bash: String {
        #"""
        # bash completion for openbutton

        # Offers the words in $1, also after a comma.
        _openbutton_words() {
            local start=
            [[ $current == *,* ]] && start=${current%,*},
            mapfile -t COMPREPLY < <(compgen -P "$start" -W "$1" -- "${current##*,}")
        }

        # Offers files (-f) or only folders (-d).
        _openbutton_paths() {
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen "$1" -- "$current")
        }

        _openbutton_documents() {
            _openbutton_paths -d
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current" | grep -E '\.(xib|storyboard)$')
        }

        _openbutton() {
            local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}
            COMPREPLY=()
            # bash splits --name=value into three words.
            if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
            if ((COMP_CWORD == 1)); then
                _openbutton_words \#(quoted(commands.map(\.name) + Option.common.map(\.name)))
                return
            fi
            case ${COMP_WORDS[1]} in
        \#(commands.map(bashCase).joined(separator: "\n"))
            esac
        }

        complete -F _openbutton openbutton
        """#
    }

    private func bashCase(_ command: any Command) -> String {
        let values: [String] = command.options.filter { $0.valueName != nil }.map { option in
            let action: String =
                switch option.valueName {
                case "FILE": "_openbutton_paths -f"
                case "DIR": "_openbutton_paths -d"
                default: "_openbutton_words \(quoted(option.suggestions))"
                }
            return "\(option.name):*) \(action) ;;"
        }
        let operand: String =
            switch command.operands {
            case .paths, .revisionAndPaths, .file: "_openbutton_documents"
            case .word(_, let words): "_openbutton_words \(quoted(words))"
            case .none: ":"
            }
        let flags: String = quoted((command.options + Option.common).map(\.name))
        let rows: [String] = values + ["*:-*) _openbutton_words \(flags) ;;", "*) \(operand) ;;"]
        return """
                \(command.name))
                    case $previous:$current in
            \(rows.map { "        " + $0 }.joined(separator: "\n"))
                    esac ;;
            """
    }

    private var zsh: String {
        #"""
        #compdef openbutton

        _openbutton() {
            if ((CURRENT == 2)); then
                local -a names=(
        \#(commands.map { "            " + quoted(["\($0.name):\($0.summary)"]) }.joined(separator: "\n"))
                )
                _describe command names || compadd -- \#(Option.common.map(\.name).joined(separator: " "))
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
        \#(commands.map(zshCase).joined(separator: "\n"))
            esac
        }

        # Loaded from $fpath, this file is the function's body; otherwise it is being sourced.
        if [[ $funcstack[1] == _openbutton ]]; then _openbutton "$@"; else compdef _openbutton openbutton; fi
        """#
    }

    private func zshCase(_ command: any Command) -> String {
        let options: [String] = (command.options + Option.common).map { option in
            let summary: String = option.summary.replacing("\n", with: " ").replacing("]", with: #"\]"#)
            guard let value = option.valueName else { return "\(option.name)[\(summary)]" }
            let words: String = option.suggestions.joined(separator: " ")
            let action: String =
                switch value {
                case "FILE": "_files"
                case "DIR": "_files -/"
                case _ where words.isEmpty: " "
                default: value.contains(",") ? "_sequence compadd - \(words)" : "(\(words))"
                }
            return "*\(option.name)=[\(summary)]:\(value):\(action)"
        }
        let operands: [String] =
            switch command.operands {
            case .revisionAndPaths: ["1:BASE:", "*:PATH:_files"]
            case .paths: [#"*:PATH:_files -g "*.(xib|storyboard)""#]
            case .file: [#":FILE:_files -g "*.(xib|storyboard)""#]
            case .word(let name, let words): [":\(name):(\(words.joined(separator: " ")))"]
            case .none: []
            }
        let rows: String = (options + operands).map { " \\\n            " + quoted([$0]) }.joined()
        return "    \(command.name))\n        _arguments -S\(rows) ;;"
    }

    /// As one word of the shell.
    private func quoted(_ words: [String]) -> String {
        "'" + words.joined(separator: " ").replacing("'", with: #"'\''"#) + "'"
    }
}
