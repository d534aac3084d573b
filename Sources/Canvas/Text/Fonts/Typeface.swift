import Foundation

/// A design of letters: where its widths come from, and which installed family draws it.
package final class Typeface: Hashable, Sendable {
    enum Widths: Sendable {
        /// Those of the iOS system font, from `SystemFontTable`.
        case system
        case systemMonospaced
        /// Those of the font that draws it.
        case drawn
    }

    /// Heights as shares of the font's size.
    package struct Metrics: Sendable {
        package var ascender: CGFloat
        package var descender: CGFloat
        package var leading: CGFloat = 0
        package var capHeight: CGFloat
        package var xHeight: CGFloat
    }

    /// The PostScript name; nil for the system's faces, whose name depends on the weight.
    package let name: String?
    package let familyName: String
    package let metrics: Metrics
    /// What stands in for the real font, when something does.
    package let substitute: String?
    let widths: Widths
    let drawingFamily: String

    init(
        name: String?, familyName: String, metrics: Metrics, widths: Widths, drawingFamily: String,
        substitute: String? = nil
    ) {
        self.name = name
        self.familyName = familyName
        self.metrics = metrics
        self.widths = widths
        self.drawingFamily = drawingFamily
        self.substitute = substitute
    }

    package static let system: Typeface = Typeface(
        name: nil, familyName: ".AppleSystemUIFont", metrics: SystemFontTable.shared.metrics, widths: .system,
        drawingFamily: "Inter")

    package static let systemMonospaced: Typeface = Typeface(
        name: nil, familyName: ".AppleSystemUIFontMonospaced", metrics: SystemFontTable.shared.metrics,
        widths: .systemMonospaced, drawingFamily: "Liberation Mono")

    package static func == (left: Typeface, right: Typeface) -> Bool { left === right }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
