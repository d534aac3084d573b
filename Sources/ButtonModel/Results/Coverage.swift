import ProjectFiles

/// How much of an app a check really measured.
package struct Coverage: Codable, Equatable, Sendable {
    package var buttons: Int = 0
    /// The buttons that show a title, or may.
    package var titled: Int = 0
    /// Of those, the ones whose titles were all found.
    package var titlesKnown: Int = 0
    /// The buttons whose size rests on no guess.
    package var layoutsKnown: Int = 0
    /// The languages in which at least one title was measured.
    package var locales: [Language] = []
    /// SwiftUI's buttons, which are not checked.
    package var swiftUIButtons: Int = 0

    package init() {}

    package static func + (left: Coverage, right: Coverage) -> Coverage {
        var sum: Coverage = left
        sum.buttons += right.buttons
        sum.titled += right.titled
        sum.titlesKnown += right.titlesKnown
        sum.layoutsKnown += right.layoutsKnown
        sum.swiftUIButtons += right.swiftUIButtons
        if left.locales != right.locales { sum.locales = Set(left.locales + right.locales).sorted() }
        return sum
    }
}
