/// What staging knows about a button that its views do not show: chiefly, how far they can be trusted.
/// The defaults describe a live button in the app's own test, about which there is no doubt.
package struct ButtonContext: Sendable {
    package var evidence: [Aspect: Evidence] = [:]
    /// The aspects that have values besides those that are staged.
    package var partlyKnown: [Aspect] = []
    /// Why the states that it is laid out in may never come together, though each of them happens.
    package var stateDoubt: Reason?
    package var wasSourceRead: Bool = false
    /// Whether code sets these in some arm, to whatever value.
    package var isTitleSetByCode: Bool = false
    package var isImageSetByCode: Bool = false
    package var isTransformedByCode: Bool = false
    /// Whether code can leave it with a title that is not empty.
    package var isEverTitledByCode: Bool = false
    /// Whether code takes its title away at times, or code that was not read may replace it.
    package var mayLoseTitle: Bool = false
    package var mayBeSelected: Bool = true
    package var staleConnections: [StaleConnection] = []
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
    /// Those of them that only serve a state which nothing was found to put it in.
    package var dormantColors: Set<String> = []
    /// Whether the app that would have the images which its code names is not in the project.
    package var mayGetImagesFromApp: Bool = false
    /// Whether some of what code does to its image, such as tinting it, could not be worked out.
    package var isImagePartlyUnread: Bool = false
    /// Whether code gives it, in some arm, a title, an image, a background or a border.
    package var isFilledByCode: Bool = false
    package var place: ButtonPlace = ButtonPlace()

    package init() {}

    /// Its titles in each state, and then the other texts of its label.
    package var titles: [ShownText] {
        texts.compactMap { slot, text in slot.placeAmongTitles.map { ($0, text) } }.sorted { $0.0 < $1.0 }.map(\.1)
    }

    /// Whether a table of the language that is shown gives it a title.
    package var showsTranslation: Bool {
        texts.contains { $0.value.isTranslated && $0.value.origin != .matched && $0.key.placeAmongTitles != nil }
    }
}

extension TextSlot {
    fileprivate var placeAmongTitles: Int? {
        switch self {
        case .title(let state): ButtonState.allCases.firstIndex(of: state)
        case .further(let place): ButtonState.allCases.count + place
        case .subtitle, .accessibilityLabel, .accessibilityHint: nil
        }
    }
}
