/// One row of a command's table of options, from which both parsing and help are made.
struct Option: Sendable {
    /// With its two dashes.
    let name: String
    /// What help calls the value; nil for an option that takes none.
    let valueName: String?
    let summary: String

    /// The same option, for a command that takes only one value.
    var single: Option {
        Option(
            name: name, valueName: valueName?.replacing(",...", with: "").replacing(",", with: "|"), summary: summary)
    }

    /// The same option, for a command with another default.
    func defaulting(to text: String) -> Option {
        let start: Substring = summary.split(separator: "Default: ").first ?? ""
        return Option(name: name, valueName: valueName, summary: "\(start)Default: \(text).")
    }

    static let help: Option = Option(name: "--help", valueName: nil, summary: "Show this help.")
    static let version: Option = Option(name: "--version", valueName: nil, summary: "Show the version.")
    static let device: Option = Option(
        name: "--device", valueName: "NAME,...",
        summary:
            "iphone-se, iphone-16, ipad and so on, an Interface Builder id,\nor a size like 320x568@2. Default: the one saved in the file."
    )
    static let locale: Option = Option(
        name: "--locale", valueName: "LANGUAGE,...",
        summary: "de, pt-BR and so on; all; pseudo (40 % longer); or pseudo-rtl.\nDefault: the file's own text.")
    static let appearance: Option = Option(
        name: "--appearance", valueName: "light,dark", summary: "One or both. Default: light.")
    static let config: Option = Option(
        name: "--config", valueName: "FILE", summary: "Default: the project's .openbutton.json.")
    static let textSize: Option = Option(
        name: "--text-size", valueName: "SIZE,...", summary: "XS, S, M, L, XL, XXL, XXXL, or AX1 to AX5. Default: L.")
    static let project: Option = Option(
        name: "--project", valueName: "DIR",
        summary: "Where assets, fonts and translations are.\nDefault: the project around PATH.")
}
