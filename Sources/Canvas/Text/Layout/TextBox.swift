import Foundation

/// The room that text has, and what gives when it is not enough.
package struct TextBox: Hashable, Sendable {
    package enum Overflow: Sendable { case wrapWords, wrapCharacters, clip, cutHead, cutTail, cutMiddle }

    package var width: CGFloat = .infinity
    /// Lines that would end below this are left out, but never the first.
    package var height: CGFloat = .infinity
    /// Zero for any number.
    package var maximumLines: Int = 0
    package var overflow: Overflow = .wrapWords
    /// How far fonts may shrink before text is cut.
    package var minimumScale: CGFloat = 1
    package var allowsTightening: Bool = false

    package init() {}

    /// Widths were rounded to pixels on their way here, so an exact fit must survive floating-point dust.
    static let tolerance: Double = 1e-4
}
