extension UIColor {
    // MARK: Fixed colours

    public static let clear: UIColor = UIColor(white: 0, alpha: 0)
    public static let black: UIColor = UIColor(white: 0, alpha: 1)
    public static let darkGray: UIColor = UIColor(white: 1.0 / 3, alpha: 1)
    public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
    public static let lightGray: UIColor = UIColor(white: 2.0 / 3, alpha: 1)
    public static let white: UIColor = UIColor(white: 1, alpha: 1)
    public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
    public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
    public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
    public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
    public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
    public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
    public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
    public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
    public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
    public static let darkText: UIColor = UIColor(white: 0, alpha: 1)
    public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)

    // MARK: Colours that follow light and dark mode, as recorded on iOS 26.1

    public static let systemBlue: UIColor = system("systemBlue", rgb(0, 136, 255), rgb(0, 145, 255))
    public static let systemRed: UIColor = system("systemRed", rgb(255, 56, 60), rgb(255, 66, 69))
    public static let systemGreen: UIColor = system("systemGreen", rgb(52, 199, 89), rgb(48, 209, 88))
    public static let systemOrange: UIColor = system("systemOrange", rgb(255, 141, 40), rgb(255, 146, 48))
    public static let systemYellow: UIColor = system("systemYellow", rgb(255, 204, 0), rgb(255, 214, 0))
    public static let systemPink: UIColor = system("systemPink", rgb(255, 45, 85), rgb(255, 55, 95))
    public static let systemPurple: UIColor = system("systemPurple", rgb(203, 48, 224), rgb(219, 52, 242))
    public static let systemIndigo: UIColor = system("systemIndigo", rgb(97, 85, 245), rgb(109, 124, 255))
    public static let systemTeal: UIColor = system("systemTeal", rgb(0, 195, 208), rgb(0, 210, 224))
    public static let systemMint: UIColor = system("systemMint", rgb(0, 200, 179), rgb(0, 218, 195))
    public static let systemCyan: UIColor = system("systemCyan", rgb(0, 192, 232), rgb(60, 211, 254))
    public static let systemBrown: UIColor = system("systemBrown", rgb(172, 127, 94), rgb(183, 138, 102))
    public static let systemGray: UIColor = system("systemGray", rgb(142, 142, 147), rgb(142, 142, 147))
    public static let systemGray2: UIColor = system("systemGray2", rgb(174, 174, 178), rgb(99, 99, 102))
    public static let systemGray3: UIColor = system("systemGray3", rgb(199, 199, 204), rgb(72, 72, 74))
    public static let systemGray4: UIColor = system("systemGray4", rgb(209, 209, 214), rgb(58, 58, 60))
    public static let systemGray5: UIColor = system("systemGray5", rgb(229, 229, 234), rgb(44, 44, 46))
    public static let systemGray6: UIColor = system("systemGray6", rgb(242, 242, 247), rgb(28, 28, 30))
    public static let label: UIColor = system("label", rgb(0, 0, 0), rgb(255, 255, 255))
    public static let secondaryLabel: UIColor = system("secondaryLabel", rgb(60, 60, 67, 0.6), rgb(235, 235, 245, 0.6))
    public static let tertiaryLabel: UIColor = system(
        "tertiaryLabel", rgb(60, 60, 67, 0.298), rgb(235, 235, 245, 0.298))
    public static let placeholderText: UIColor = system(
        "placeholderText", rgb(60, 60, 67, 0.298), rgb(235, 235, 245, 0.298))
    public static let quaternaryLabel: UIColor = system(
        "quaternaryLabel", rgb(60, 60, 67, 0.176), rgb(235, 235, 245, 0.157))
    public static let link: UIColor = system("link", rgb(0, 122, 255), rgb(9, 132, 255))
    public static let separator: UIColor = system("separator", rgb(60, 60, 67, 0.12), rgb(84, 84, 88, 0.5))
    public static let opaqueSeparator: UIColor = system("opaqueSeparator", rgb(198, 198, 200), rgb(56, 56, 58))
    public static let systemFill: UIColor = system("systemFill", rgb(120, 120, 128, 0.2), rgb(120, 120, 128, 0.36))
    public static let secondarySystemFill: UIColor = system(
        "secondarySystemFill", rgb(120, 120, 128, 0.16), rgb(120, 120, 128, 0.32))
    public static let tertiarySystemFill: UIColor = system(
        "tertiarySystemFill", rgb(118, 118, 128, 0.12), rgb(118, 118, 128, 0.24))
    public static let quaternarySystemFill: UIColor = system(
        "quaternarySystemFill", rgb(116, 116, 128, 0.08), rgb(118, 118, 128, 0.18))
    public static let systemBackground: UIColor = system("systemBackground", rgb(255, 255, 255), rgb(0, 0, 0))
    public static let secondarySystemBackground: UIColor = system(
        "secondarySystemBackground", rgb(242, 242, 247), rgb(28, 28, 30))
    public static let tertiarySystemBackground: UIColor = system(
        "tertiarySystemBackground", rgb(255, 255, 255), rgb(44, 44, 46))
    public static let systemGroupedBackground: UIColor = system(
        "systemGroupedBackground", rgb(242, 242, 247), rgb(0, 0, 0))
    public static let secondarySystemGroupedBackground: UIColor = system(
        "secondarySystemGroupedBackground", rgb(255, 255, 255), rgb(28, 28, 30))
    public static let tertiarySystemGroupedBackground: UIColor = system(
        "tertiarySystemGroupedBackground", rgb(242, 242, 247), rgb(44, 44, 46))
    public static let groupTableViewBackground: UIColor = systemGroupedBackground

    /// Stands for the tint of the view that shows it; elsewhere it is `systemBlue`.
    public static let tintColor: UIColor = UIColor(source: .tint)

    private static func system(_ name: String, _ light: RGBA, _ dark: RGBA) -> UIColor {
        UIColor(source: .system(name: name, light: light, dark: dark))
    }

    private static func rgb(_ red: Double, _ green: Double, _ blue: Double, _ alpha: Double = 1) -> RGBA {
        RGBA(red: red / 255, green: green / 255, blue: blue / 255, alpha: alpha)
    }

    // MARK: By name

    /// The colour that Interface Builder and asset catalogs call `name`, such as "systemBlueColor".
    package static func system(named name: String) -> UIColor? {
        byName[name.hasSuffix("Color") ? String(name.dropLast(5)) : name]
    }

    private static let byName: [String: UIColor] = [
        "clear": clear, "black": black, "darkGray": darkGray, "gray": gray, "lightGray": lightGray, "white": white,
        "red": red, "green": green, "blue": blue, "cyan": cyan, "yellow": yellow, "magenta": magenta, "orange": orange,
        "purple": purple, "brown": brown, "darkText": darkText, "lightText": lightText, "systemBlue": systemBlue,
        "systemRed": systemRed, "systemGreen": systemGreen, "systemOrange": systemOrange, "systemYellow": systemYellow,
        "systemPink": systemPink, "systemPurple": systemPurple, "systemIndigo": systemIndigo, "systemTeal": systemTeal,
        "systemMint": systemMint, "systemCyan": systemCyan, "systemBrown": systemBrown, "systemGray": systemGray,
        "systemGray2": systemGray2, "systemGray3": systemGray3, "systemGray4": systemGray4, "systemGray5": systemGray5,
        "systemGray6": systemGray6, "label": label, "secondaryLabel": secondaryLabel, "tertiaryLabel": tertiaryLabel,
        "placeholderText": placeholderText, "quaternaryLabel": quaternaryLabel, "link": link, "separator": separator,
        "opaqueSeparator": opaqueSeparator, "systemFill": systemFill, "secondarySystemFill": secondarySystemFill,
        "tertiarySystemFill": tertiarySystemFill, "quaternarySystemFill": quaternarySystemFill,
        "systemBackground": systemBackground, "secondarySystemBackground": secondarySystemBackground,
        "tertiarySystemBackground": tertiarySystemBackground, "systemGroupedBackground": systemGroupedBackground,
        "secondarySystemGroupedBackground": secondarySystemGroupedBackground,
        "tertiarySystemGroupedBackground": tertiarySystemGroupedBackground,
        "groupTableViewBackground": groupTableViewBackground, "tint": tintColor,
        "tableCellGroupedBackground": secondarySystemGroupedBackground,
    ]
}
