import Foundation

/// Chooses what measures and draws a named font whose file is not at hand.
struct StandInFont {
    private let name: String
    /// The name in lower case, without spaces.
    private let key: String

    init(_ name: String) {
        self.name = name
        key = name.lowercased().filter { $0 != " " }
    }

    private struct Family {
        let prefix: String
        let name: String
        /// Nil where the system font's widths are the closer match.
        var drawnWith: String?
        /// Ascender and descender in ems, where known.
        var heights: (CGFloat, CGFloat)?
    }

    /// Families that ship with iOS. The Liberation fonts share their widths with Helvetica, Arial, Times and Courier.
    private static let families: [Family] = [
        Family(prefix: "helveticaneue", name: "Helvetica Neue", heights: (0.952, -0.213)),
        Family(prefix: "helvetica", name: "Helvetica", drawnWith: "Liberation Sans", heights: (0.92, -0.23)),
        Family(prefix: "arial", name: "Arial", drawnWith: "Liberation Sans", heights: (0.905, -0.212)),
        Family(prefix: "times", name: "Times New Roman", drawnWith: "Liberation Serif", heights: (0.891, -0.216)),
        Family(prefix: "courier", name: "Courier New", drawnWith: "Liberation Mono", heights: (0.833, -0.3)),
        Family(prefix: "menlo", name: "Menlo", drawnWith: "Liberation Mono"),
        Family(prefix: "georgia", name: "Georgia", drawnWith: "Liberation Serif"),
        Family(prefix: "baskerville", name: "Baskerville", drawnWith: "Liberation Serif"),
        Family(prefix: "palatino", name: "Palatino", drawnWith: "Liberation Serif"),
        Family(prefix: "avenirnext", name: "Avenir Next"), Family(prefix: "avenir", name: "Avenir"),
        Family(prefix: "futura", name: "Futura"), Family(prefix: "gillsans", name: "Gill Sans"),
        Family(prefix: "optima", name: "Optima"), Family(prefix: "verdana", name: "Verdana"),
        Family(prefix: "trebuchet", name: "Trebuchet MS"), Family(prefix: "pingfang", name: "PingFang SC"),
        Family(prefix: "hiragino", name: "Hiragino Sans"), Family(prefix: "stheiti", name: "Heiti SC"),
    ]

    /// Longer words first, since "semibold" holds "bold".
    private static let weightWords: [(String, Font.Weight)] = [
        ("ultralight", .ultraLight), ("extralight", .thin), ("extrabold", .heavy), ("semibold", .semibold),
        ("demi", .semibold), ("thin", .thin), ("light", .light), ("medium", .medium), ("bold", .bold),
        ("heavy", .heavy), ("black", .black),
    ]

    /// What the name of an unknown font says of its kind. Nil is the system font.
    private static let kindWords: [(String, String?)] =
        [("mono", "Liberation Mono"), ("sans", nil)]
        + ["serif", "garamond", "caslon", "bodoni", "didot", "minion", "playfair"].map { ($0, "Liberation Serif") }

    private var family: Family? { Self.families.first { key.hasPrefix($0.prefix) } }
    private var isSystemFont: Bool { key.hasPrefix(".applesystemuifont") || key.hasPrefix(".sf") }

    var shipsWithSystem: Bool { isSystemFont || family != nil }

    var font: Font {
        let weight = Self.weightWords.first { key.contains($0.0) }?.1 ?? .regular
        let isItalic = key.contains("italic") || key.contains("oblique")
        return Font(typeface(weight), size: 1, weight: weight, isItalic: isItalic)
    }

    private func typeface(_ weight: Font.Weight) -> Typeface {
        if isSystemFont { return key.contains("mono") ? .systemMonospaced : .system }
        var metrics = Typeface.system.metrics
        // Helvetica Neue's heavier faces are as tall as the system font.
        let isTall = family?.prefix == "helveticaneue" && weight.rawValue >= Font.Weight.medium.rawValue
        if let heights = family?.heights, !isTall { (metrics.ascender, metrics.descender) = heights }
        let drawnWith = family.map(\.drawnWith) ?? Self.kindWords.first { key.contains($0.0) }?.1 ?? nil
        return Typeface(
            name: name, familyName: family?.name ?? name, metrics: metrics, widths: drawnWith == nil ? .system : .drawn,
            drawingFamily: drawnWith ?? "Inter", substitute: drawnWith ?? "the system font")
    }
}
