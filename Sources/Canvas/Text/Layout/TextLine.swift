import Foundation

/// One line of measured text, after wrapping and cutting.
struct TextLine: Sendable {
    var characters: [TextCharacter]
    /// The style that holds its paragraph's, and that gives an empty line its height.
    var style: Int
    /// Room kept free at the leading and the trailing edge.
    var indents: (head: Double, tail: Double)
    var isRightToLeft: Bool
    var endsParagraph: Bool
    /// The space at which the line was wrapped. iOS counts it in the text's width, but not in its alignment.
    var hanging: Double = 0
    /// From the top of the text.
    var baseline: Double = 0
    var bottom: Double = 0
}

extension [TextLine] {
    /// Sets `baseline` and `bottom`, stacking the lines from zero.
    mutating func stack(styles: [TextStyle]) {
        var top = 0.0
        for index in indices {
            let paragraph = styles[self[index].style].paragraph
            var (ascent, descent, leading) = (0.0, 0.0, -Double.infinity)
            func include(_ style: TextStyle) {
                ascent = Swift.max(ascent, style.font.ascender + Swift.max(0, style.baselineOffset))
                descent = Swift.max(descent, -style.font.descender - Swift.min(0, style.baselineOffset))
                leading = Swift.max(leading, style.font.leading)
            }
            var last = -1
            for character in self[index].characters where character.style != last {
                last = character.style
                include(styles[last])
            }
            if last < 0 { include(styles[self[index].style]) }

            var height = (ascent + descent) * (paragraph.lineHeightMultiple > 0 ? paragraph.lineHeightMultiple : 1)
            height = Swift.max(height, paragraph.minimumLineHeight)
            if paragraph.maximumLineHeight > 0 { height = Swift.min(height, paragraph.maximumLineHeight) }
            if index > 0, self[index - 1].endsParagraph { top += paragraph.spacingBefore }
            // A changed line height is taken from, or added to, the top of the line.
            self[index].bottom = top + height
            self[index].baseline = top + height - descent
            top += height + leading + paragraph.lineSpacing + (self[index].endsParagraph ? paragraph.spacingAfter : 0)
        }
    }
}
