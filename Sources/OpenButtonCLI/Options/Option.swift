/// One row of a command's table of options, from which both parsing and help are made.
struct Option: Sendable {
    /// With its two dashes.
    let name: String
    /// What help calls the value; nil for an option that takes none.
    let valueName: String?
    let summary: String

    /// The same option, for a command that takes only one value.
    var single: Option { Option(name: name, valueName: valueName?.replacing(",...", with: ""), summary: summary) }

    static let help: Option = Option(name: "--help", valueName: nil, summary: "Show this help.")
    static let version: Option = Option(name: "--version", valueName: nil, summary: "Show the version.")
    static let device: Option = Option(
        name: "--device", valueName: "NAME,...",
        summary:
            "iphone-se, iphone-16, ipad and so on, an Interface Builder id,\nor a size like 320x568@2. Default: the one saved in the file."
    )
    static let textSize: Option = Option(
        name: "--text-size", valueName: "SIZE,...", summary: "XS, S, M, L, XL, XXL, XXXL, or AX1 to AX5. Default: L.")
    static let project: Option = Option(
        name: "--project", valueName: "DIR", summary: "Where assets and fonts are. Default: the project around PATH.")
}
