/// What staging knows about a button that its views do not show: chiefly, how far they can be trusted.
/// The defaults describe a live button in the app's own test, about which there is no doubt.
package struct ButtonContext: Sendable {
    package var evidence: [Aspect: Evidence] = [:]
    /// Nil if the app's source was not read.
    package var code: ButtonCode?
    /// The outlet or the variable that keeps it.
    package var variableName: String?
    package var isMadeInCode: Bool = false
    package var isBarItem: Bool = false
    /// Whether it is a bar item that iOS draws and names itself.
    package var isSystemItem: Bool = false
    package var hasFixedHeight: Bool = false
    /// Where each text came from. Empty if the tree was not translated.
    package var texts: [TextSlot: ShownText] = [:]
    /// Whether a tap is known to do something.
    package var hasAction: Bool = true
    package var hasFixedWidth: Bool = false
    /// Whether its width or its height is that of its content.
    package var isSizedByContent: Bool = false
    /// Whether the image is a stand-in whose size is an estimate.
    package var isImageSizeGuessed: Bool = false
    /// Whether a runtime attribute gives it a label for screen readers.
    package var getsAccessibilityLabel: Bool = false
    /// Whether the language that is shown is the one that its file and its literals are written in.
    package var isWrittenInLanguage: Bool = true
    /// Whether users never see it: it is on a debug screen, or in a view that nothing loads.
    package var isUnseen: Bool = false
    /// The lines of code that last set each aspect.
    package var sources: [Aspect: Reason] = [:]
    /// False if the build adds assets that are not on disk.
    package var areAssetsKnown: Bool = true
    package var missingImages: [String] = []
    package var missingColors: [String] = []

    package init() {}

    /// Whether a table of the language that is shown gives it a title.
    package var showsTranslation: Bool {
        texts.contains { slot, text in
            if case .title = slot { text.isTranslated && text.origin != .matched } else { false }
        }
    }
}
