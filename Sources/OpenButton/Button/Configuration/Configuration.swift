/// Edges of a rectangle, whose sides swap in a right-to-left layout.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1)
    public static let leading: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4)
    public static let trailing: Self = Self(rawValue: 8)
    public static let all: Self = Self(rawValue: 15)
}

extension UIButton {
    /// Changes a button's configuration for its state.
    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    /// A button's content and look as one value.
    ///
    ///     var configuration = UIButton.Configuration.filled()
    ///     configuration.title = "Pay"
    ///     let button = UIButton(configuration: configuration)
    public struct Configuration: Hashable {
        /// Decides the default insets and the size of the title.
        public enum Size: Hashable, Sendable { case mini, small, medium, large }
        /// `fixed` and `dynamic` use the background's radius; the others are shares of the shorter side.
        public enum CornerStyle: Hashable, Sendable { case fixed, dynamic, small, medium, large, capsule }
        /// How the title and the subtitle line up.
        public enum TitleAlignment: Hashable, Sendable { case automatic, leading, center, trailing }

        /// Whether two chevrons follow the content. With `automatic`, those of a pop-up button do.
        public enum Indicator: Hashable, Sendable { case automatic, none, popup }
        /// It only matters on a Mac.
        public enum MacIdiomStyle: Hashable, Sendable { case automatic, bordered, borderless, borderlessTinted }

        enum Style: Hashable {
            case plain, tinted, gray, filled
            case glass(isClear: Bool, isProminent: Bool)

            var isGlass: Bool { if case .glass = self { true } else { false } }
        }

        /// The plain and the attributed form of a text share one slot, and the last write wins.
        enum Text: Hashable {
            case plain(String)
            case attributed(AttributedString)

            var string: String {
                switch self {
                case .plain(let string): string
                case .attributed(let text): String(text.characters)
                }
            }

            var attributed: AttributedString {
                switch self {
                case .plain(let string): AttributedString(string)
                case .attributed(let text): text
                }
            }
        }

        let style: Style
        var titleText: Text?
        var subtitleText: Text?
        private var assignedInsets: NSDirectionalEdgeInsets?

        private init(_ style: Style) {
            self.style = style
            automaticallyUpdateForSelection = style != .filled && !style.isGlass
            background.styleRadius = 17
            guard style.isGlass else { return }
            cornerStyle = .capsule
            (background.strokeColor, background.strokeWidth) = (UIColor.glassRim, 0.5)
        }

        /// No fill, and a title in the tint.
        public static func plain() -> Configuration { Configuration(.plain) }
        /// A faint fill of the tint, and a title in the tint.
        public static func tinted() -> Configuration { Configuration(.tinted) }
        /// A grey fill.
        public static func gray() -> Configuration { Configuration(.gray) }
        /// A fill of the tint, and a white title.
        public static func filled() -> Configuration { Configuration(.filled) }
        /// The same as `plain()`.
        public static func borderless() -> Configuration { Configuration(.plain) }
        /// The same as `gray()`.
        public static func bordered() -> Configuration { Configuration(.gray) }
        /// The same as `tinted()`.
        public static func borderedTinted() -> Configuration { Configuration(.tinted) }
        /// The same as `filled()`.
        public static func borderedProminent() -> Configuration { Configuration(.filled) }

        /// A frosted capsule. This and the three below are approximations of iOS 26's glass, which bends light.
        public static func glass() -> Configuration { Configuration(.glass(isClear: false, isProminent: false)) }
        /// A capsule of the tint, with a white title.
        public static func prominentGlass() -> Configuration {
            Configuration(.glass(isClear: false, isProminent: true))
        }
        /// A capsule that shows most of what is behind it.
        public static func clearGlass() -> Configuration { Configuration(.glass(isClear: true, isProminent: false)) }
        /// As `prominentGlass()`, showing more of what is behind it.
        public static func prominentClearGlass() -> Configuration {
            Configuration(.glass(isClear: true, isProminent: true))
        }

        // MARK: Look

        public var macIdiomStyle: MacIdiomStyle = .automatic
        public var indicator: Indicator = .automatic
        /// Has the last word on the indicator's colour.
        public var indicatorColorTransformer: UIConfigurationColorTransformer?
        /// Symbols change at once here.
        public var symbolContentTransition: UISymbolContentTransition?

        /// A colour that is set here holds in every state.
        public var background: UIBackgroundConfiguration = UIBackgroundConfiguration()
        public var buttonSize: Size = .medium
        /// Replaces the style's colour of text and image, and still changes with the state.
        public var baseForegroundColor: UIColor?
        /// Replaces the style's fill, and still changes with the state.
        public var baseBackgroundColor: UIColor?
        /// Whether a selected button takes the tinted look.
        public var automaticallyUpdateForSelection: Bool

        public var cornerStyle: CornerStyle = .dynamic {
            didSet { background.styleRadius = cornerStyle == .dynamic ? 17 : 5.95 }
        }

        // MARK: Text

        /// Shares a slot with `attributedTitle`: the last write wins.
        public var title: String? {
            get { titleText?.string }
            set { titleText = newValue.map(Text.plain) }
        }

        public var attributedTitle: AttributedString? {
            get { titleText?.attributed }
            set { titleText = newValue.map(Text.attributed) }
        }

        /// Has the last word on the title's attributes.
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping

        /// Shares a slot with `attributedSubtitle`: the last write wins.
        public var subtitle: String? {
            get { subtitleText?.string }
            set { subtitleText = newValue.map(Text.plain) }
        }

        public var attributedSubtitle: AttributedString? {
            get { subtitleText?.attributed }
            set { subtitleText = newValue.map(Text.attributed) }
        }

        /// Has the last word on the subtitle's attributes.
        public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var subtitleLineBreakMode: NSLineBreakMode = .byWordWrapping

        /// Aligns the title and the subtitle with each other, not with the button.
        public var titleAlignment: TitleAlignment = .automatic
        /// The gap between the title and the subtitle.
        public var titlePadding: CGFloat = 1

        // MARK: Image

        public var image: UIImage?
        /// Has the last word on the image's colour.
        public var imageColorTransformer: UIConfigurationColorTransformer?
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        /// The side of the text that the image is on.
        public var imagePlacement: NSDirectionalRectEdge = .leading
        /// The gap between the image and the text.
        public var imagePadding: CGFloat = 0
        /// The least room that the image takes, along the line from it to the title.
        public var imageReservation: CGFloat = 0
        /// Shows a spinner in place of the image.
        public var showsActivityIndicator: Bool = false
        /// Has the last word on the spinner's colour.
        public var activityIndicatorColorTransformer: UIConfigurationColorTransformer?

        // MARK: Insets

        /// Follows `buttonSize` until it is assigned.
        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                let (down, across): (CGFloat, CGFloat) =
                    switch buttonSize {
                    case .mini, .small: (5, 10)
                    case .medium: (7, 12)
                    case .large: (15, 20)
                    }
                return assignedInsets
                    ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
            }
            set { assignedInsets = newValue }
        }

        /// Makes `contentInsets` follow `buttonSize` again.
        public mutating func setDefaultContentInsets() { assignedInsets = nil }

        /// A copy whose background colour is the fill for the button's state. Nothing else changes, as in UIKit.
        @MainActor
        public func updated(for button: UIButton) -> Configuration {
            var copy = self
            copy.background.styleColor = ConfigurationColors(self, state: button.state, tint: button.accentColor).fill
            return copy
        }

        private var fields: [AnyHashable?] {
            [
                style, background, buttonSize, baseForegroundColor, baseBackgroundColor,
                automaticallyUpdateForSelection,
                cornerStyle, titleText, subtitleText, titleTextAttributesTransformer?.identity,
                subtitleTextAttributesTransformer?.identity, titleLineBreakMode, subtitleLineBreakMode, titleAlignment,
                titlePadding, image, imageColorTransformer?.identity, preferredSymbolConfigurationForImage,
                imagePlacement, imagePadding, imageReservation, showsActivityIndicator,
                activityIndicatorColorTransformer?.identity, contentInsets, indicator,
                indicatorColorTransformer?.identity, macIdiomStyle,
            ]
        }

        public static func == (left: Self, right: Self) -> Bool { left.fields == right.fields }

        public func hash(into hasher: inout Hasher) { hasher.combine(fields) }
    }
}
