import Foundation

/// A typeface at a size, as text is measured and drawn with it.
package struct Font: Hashable, Sendable {
    package enum Weight: Int, CaseIterable, Sendable {
        case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

        /// The weight on the 100 to 900 scale of font files.
        var number: Int { (rawValue + 1) * 100 }
    }

    package var typeface: Typeface
    package let size: CGFloat
    package var weight: Weight
    package var isItalic: Bool
    package var hasTabularDigits: Bool = false
    /// Extra room between lines, as a share of the size.
    package var leadingRatio: CGFloat

    /// Far above any real font, and low enough that no sum of advances overflows.
    package static let largestSize: CGFloat = 10_000

    package init(_ typeface: Typeface = .system, size: CGFloat, weight: Weight = .regular, isItalic: Bool = false) {
        self.typeface = typeface
        self.size = size > 0 ? min(size, Self.largestSize) : 0
        self.weight = weight
        self.isItalic = isItalic
        leadingRatio = typeface.metrics.leading
    }

    package var ascender: CGFloat { typeface.metrics.ascender * size }
    /// Negative, as in UIKit.
    package var descender: CGFloat { typeface.metrics.descender * size }
    package var lineHeight: CGFloat { ascender - descender }
    package var leading: CGFloat { leadingRatio * size }

    package func withSize(_ size: CGFloat) -> Font {
        var font = Font(typeface, size: size, weight: weight, isItalic: isItalic)
        font.hasTabularDigits = hasTabularDigits
        font.leadingRatio = leadingRatio
        return font
    }
}
