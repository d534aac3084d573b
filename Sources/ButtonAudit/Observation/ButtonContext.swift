import InterfaceBuilder
import OpenButton
import ProjectFiles

/// What a document says about a button besides its look: chiefly, how much the app's code may change.
/// The defaults describe a button that code has built already, about which there is no doubt.
package struct ButtonContext: Sendable {
    package var hasOutlet: Bool = false
    package var hasAction: Bool = true
    /// One that could not be built, so that its base class stands in.
    package var customClass: String?
    /// Whether the app's own runtime attributes are set on it, to unknown effect.
    package var hasUnknownAttributes: Bool = false
    package var titleSource: TitleOutcome.Source = .linked
    /// Whether the frame hangs on something that was guessed, or on a constraint that code can reach.
    package var isLayoutUncertain: Bool = false
    /// Likewise for its position.
    package var isPlaceUncertain: Bool = false
    package var hasFixedWidth: Bool = false
    /// Whether its width or its height is that of its content, which code may replace.
    package var isSizedByContent: Bool = false
    /// Whether the image is a stand-in whose size is an estimate.
    package var isImageSizeGuessed: Bool = false
    /// Whether a runtime attribute or a translation gives it a label for screen readers.
    package var getsAccessibilityLabel: Bool = false
    package var missingImages: [String] = []
    package var missingColors: [String] = []
    /// The key that the present language's table lacks, and the table's name.
    package var missingTranslation: (key: String, table: String)?

    package init() {}

    /// Whether the file alone says what the button shows.
    var isSelfContained: Bool { !hasOutlet && customClass == nil }
}

/// What is known of the views around the buttons.
package struct Surroundings {
    package enum Kind {
        /// It looks as it does here.
        case known
        /// It looks as it does here unless code, which can reach it, restyles it.
        case restylable
        /// What it draws is not known, as with a map or a blur.
        case unknown
    }

    package var kind: (UIView) -> Kind = { _ in .known }
    /// Whether what overflows the view can be scrolled to, or makes it grow.
    package var makesRoom: (UIView) -> Bool = { _ in false }

    package init() {}
}
