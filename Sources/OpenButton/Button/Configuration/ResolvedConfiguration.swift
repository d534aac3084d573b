/// A configuration worked out for one state, tint and set of traits.
@MainActor
struct ResolvedConfiguration {
    /// The indicator's width, and the gap before it. Both are guesses.
    static let indicatorRoom: (width: CGFloat, gap: CGFloat) = (10, 6)

    let configuration: UIButton.Configuration
    let title: ConfigurationText?
    let subtitle: ConfigurationText?
    /// Nil while the spinner takes its place.
    let image: UIImage?
    let imageColor: UIColor
    let symbols: UIImage.SymbolConfiguration
    /// Nil if it shows none.
    let indicatorColor: UIColor?
    private(set) var layout: ConfigurationLayout

    /// - Parameter overridden: The kinds of content for which the button's own wins over the configuration's.
    init(_ given: UIButton.Configuration, of button: UIButton, in state: UIControl.State, overridden: OwnValues) {
        let colors = ConfigurationColors(
            given, state: state, tint: button.accentColor, titleColor: button.table.resolved(state, \.titleColor))
        var look = given
        look.background.styleColor = colors.fill
        configuration = look

        let (spins, ownImage) = (look.showsActivityIndicator, button.image(for: state))
        image = spins ? nil : overridden.contains(.image) ? ownImage ?? look.image : look.image ?? ownImage
        let transformer = spins ? look.activityIndicatorColorTransformer : look.imageColorTransformer
        imageColor = transformer?(colors.baseForeground) ?? colors.foreground

        let hasIndicator: Bool = look.indicator == .popup || look.indicator == .automatic && button.isPopUp
        indicatorColor =
            hasIndicator ? look.indicatorColorTransformer?(colors.baseForeground) ?? colors.foreground : nil

        let category = button.traits.preferredContentSizeCategory
        let share = look.textShare(hasFigure: spins || image != nil, isRightToLeft: button.isRightToLeft)
        let alignment: NSTextAlignment = share == 0 ? .left : share == 1 ? .right : .center
        let ownTitle: UIButton.Configuration.Text? =
            button.attributedTitle(for: state).map { .attributed(AttributedString($0)) }
            ?? button.title(for: state).map { .plain($0) }
        title = ConfigurationText(
            overridden.contains(.title) ? ownTitle ?? look.titleText : look.titleText ?? ownTitle,
            style: look.textStyles.title, colors: colors, transformer: look.titleTextAttributesTransformer,
            mode: look.titleLineBreakMode, alignment: alignment, category: category)
        subtitle = ConfigurationText(
            look.subtitleText, style: look.textStyles.subtitle, colors: colors,
            transformer: look.subtitleTextAttributesTransformer, mode: look.subtitleLineBreakMode,
            alignment: alignment, category: category)

        let (font, grid) = (look.textStyles.title.font(for: category), button.pixelGrid)
        symbols = UIImage.SymbolConfiguration(pointSize: font.size, weight: .regular, scale: .large)
            .applying(button.preferredSymbolConfigurationForImage(in: state))
            .applying(look.preferredSymbolConfigurationForImage)
        layout = ConfigurationLayout(
            grid: grid, title: title?.measured(on: grid), subtitle: subtitle?.measured(on: grid))
        layout.textAlignment = share
        measureFigure(of: button, lineHeight: title?.content.first?.font?.lineHeight ?? font.lineHeight)
        takeLengths(isRightToLeft: button.isRightToLeft)
    }

    /// The spinner is as high as a line. A symbol takes no more height than a line of its own size, and overhangs.
    private mutating func measureFigure(of button: UIButton, lineHeight: CGFloat) {
        let grid = button.pixelGrid
        if configuration.showsActivityIndicator {
            let size = CGSize(width: grid.up(lineHeight), height: grid.up(lineHeight))
            layout.image = .init(slot: size, size: size)
        } else if let shown = image?.shown(in: button.traits, isRightToLeft: button.isRightToLeft, symbols: symbols) {
            var size = shown.size(
                in: button.traits, growsWithText: button.adjustsImageSizeForAccessibilityContentSizeCategory)
            var slot = size
            if let points = shown.symbolConfiguration?.pointSize {
                size = CGSize(width: grid.nearest(size.width), height: grid.nearest(size.height))
                slot = CGSize(width: size.width, height: min(size.height, grid.up(Font(size: points).lineHeight)))
            }
            layout.image = .init(slot: slot, size: size)
        }
    }

    private mutating func takeLengths(isRightToLeft: Bool) {
        func finite(_ length: CGFloat) -> CGFloat { UIEdgeInsets(top: length, left: 0, bottom: 0, right: 0).finite.top }
        var insets: NSDirectionalEdgeInsets = configuration.contentInsets
        if indicatorColor != nil { insets.trailing += Self.indicatorRoom.width + Self.indicatorRoom.gap }
        layout.insets = insets.physical(isRightToLeft: isRightToLeft).finite
        layout.imagePadding = finite(configuration.imagePadding)
        layout.imageReservation = finite(configuration.imageReservation)
        layout.titlePadding = finite(configuration.titlePadding)
        layout.imageSide =
            switch configuration.imagePlacement {
            case .top: .top
            case .bottom: .bottom
            case .trailing: isRightToLeft ? .left : .right
            default: isRightToLeft ? .right : .left
            }
    }
}

extension UIButton.Configuration {
    fileprivate var textStyles: (title: UIFont.TextStyle, subtitle: UIFont.TextStyle) {
        buttonSize == .mini || buttonSize == .small ? (.subheadline, .caption1) : (.body, .footnote)
    }

    /// How much of the spare width lies left of a line of text, from 0 to 1.
    fileprivate func textShare(hasFigure: Bool, isRightToLeft: Bool) -> CGFloat {
        switch titleAlignment {
        case .center: 0.5
        case .automatic where hasFigure && (imagePlacement == .top || imagePlacement == .bottom): 0.5
        case .automatic, .leading: isRightToLeft ? 1 : 0
        case .trailing: isRightToLeft ? 0 : 1
        }
    }
}
