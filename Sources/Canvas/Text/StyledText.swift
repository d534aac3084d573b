import Foundation

/// What decides the size and place of a stretch of text. Colours are given when it is drawn.
package struct TextStyle: Hashable, Sendable {
    package var font: Font
    /// Added after each character. Zero turns the font's own kerning off.
    package var kern: CGFloat?
    package var baselineOffset: CGFloat = 0
    /// Read from the first character of each paragraph.
    package var paragraph: ParagraphStyle = ParagraphStyle()

    package init(font: Font) { self.font = font }
}

package struct ParagraphStyle: Hashable, Sendable {
    package enum Alignment: Sendable { case left, center, right, justified, natural }

    package var alignment: Alignment = .natural
    /// Nil to follow the text.
    package var isRightToLeft: Bool?
    package var firstLineHeadIndent: CGFloat = 0
    package var headIndent: CGFloat = 0
    /// If positive, counted from the leading edge; otherwise from the trailing one.
    package var tailIndent: CGFloat = 0
    package var lineSpacing: CGFloat = 0
    package var spacingAfter: CGFloat = 0
    package var spacingBefore: CGFloat = 0
    /// These three are off when zero.
    package var lineHeightMultiple: CGFloat = 0
    package var minimumLineHeight: CGFloat = 0
    package var maximumLineHeight: CGFloat = 0
    /// A line that fills less than this share of the width is hyphenated.
    package var hyphenationFactor: CGFloat = 0
    package var language: String = "en"

    package init() {}
}

/// One Unicode scalar with its style and, once measured, its width in points.
struct TextCharacter: Hashable, Sendable {
    var scalar: Unicode.Scalar
    var style: Int
    var advance: Double = 0

    var isNewline: Bool {
        (0x0A...0x0D).contains(scalar.value) || scalar.value == 0x85 || scalar.value | 1 == 0x2029
    }

    var isSpace: Bool { scalar == " " || scalar == "\t" || scalar == "\u{3000}" }
}

extension Sequence<TextCharacter> {
    var width: Double { reduce(0) { $0 + $1.advance } }
}

/// Text in one or more styles.
package struct StyledText: Hashable, Sendable {
    private(set) var characters: [TextCharacter] = []
    /// One for each call of `append`.
    private(set) var styles: [TextStyle] = []

    package init() {}

    package init(_ string: String, style: TextStyle) { append(string, style: style) }

    package mutating func append(_ string: String, style: TextStyle) {
        // Nothing below the combining marks can compose.
        let composed = string.utf8.allSatisfy { $0 < 0xCC } ? string : string.precomposedStringWithCanonicalMapping
        characters.reserveCapacity(characters.count + composed.utf8.count)
        for scalar in composed.unicodeScalars {
            if scalar == "\n", characters.last?.scalar == "\r" { continue }
            characters.append(TextCharacter(scalar: scalar, style: styles.count))
        }
        styles.append(style)
    }

    func scaled(by factor: CGFloat) -> StyledText {
        var text = self
        for index in styles.indices {
            text.styles[index].font = styles[index].font.withSize(styles[index].font.size * factor)
            text.styles[index].kern = styles[index].kern.map { $0 * factor }
            text.styles[index].baselineOffset *= factor
        }
        return text
    }
}
