/// One row of a command's table of options, from which both parsing and help are made.
struct Option: Sendable {
    /// With its two dashes.
    let name: String
    /// What help calls the value; nil for an option that takes none.
    let valueName: String?
    let summary: String

    static let help: Option = Option(name: "--help", valueName: nil, summary: "Show this help.")
    static let version: Option = Option(name: "--version", valueName: nil, summary: "Show the version.")
    static let project: Option = Option(
        name: "--project", valueName: "DIR", summary: "Where assets and fonts are. Default: the project around PATH.")
}
