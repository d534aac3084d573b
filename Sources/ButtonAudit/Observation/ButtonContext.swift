import OpenButton
import ProjectFiles

/// What a document says about a button besides its look: chiefly, how much the app's code may change.
/// The defaults describe a button that code has built already, about which there is no doubt.
package struct ButtonContext: Sendable {
    /// Where the title that shows came from.
    package enum TitleSource: Sendable {
        /// The file's own text.
        case document
        /// A translation by object id, by a key in a runtime attribute, or by the config file's mapping.
        case linked
        /// A `Localizable` entry whose key or base value equals the file's text, which may be chance.
        case matched
        case pseudo
    }

    package var hasOutlet: Bool = false
    package var hasAction: Bool = true
    /// One that could not be built, so that its base class stands in.
    package var customClass: String?
    /// Whether the app's own runtime attributes are set on it, to unknown effect.
    package var hasUnknownAttributes: Bool = false
    package var titleSource: TitleSource = .linked
    /// Whether the frame hangs on something that was guessed, or on a constraint that code can reach.
    package var isLayoutUncertain: Bool = false
    /// Whether it is a matter of content that code fills in, when the button takes its size from its content.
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
