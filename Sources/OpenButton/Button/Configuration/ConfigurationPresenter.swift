/// Holds a button's configuration, and turns it into sizes and subviews.
@MainActor
final class ConfigurationPresenter {
    /// The configuration worked out for one state, tint and set of traits.
    struct Resolved {
        var configuration: UIButton.Configuration
        var title: ConfigurationText?
        var subtitle: ConfigurationText?
        var image: UIImage?
        var imageColor: UIColor
        var symbols: UIImage.SymbolConfiguration
        var layout: ConfigurationLayout
    }

    private unowned let button: UIButton
    var assigned: UIButton.Configuration?
    var handler: UIButton.ConfigurationUpdateHandler?
    var updatesAutomatically: Bool = true
    var needsUpdate: Bool = true
    var isUpdating: Bool = false
    /// The state at the last update, which is what shows while updates are not automatic.
    var updatedState: UIControl.State
    /// The kinds of content that were set on the button itself after the configuration gave its own.
    var overridden: OwnValues = []
    private var known: (state: UIControl.State, resolved: Resolved)?

    private(set) var subtitleLabel: UILabel?
    private(set) var background: ConfigurationBackgroundView?
    private(set) var spinner: UIActivityIndicatorView?

    init(button: UIButton) {
        self.button = button
        updatedState = button.state
    }

    /// An update handler alone opts into configuration behaviour, as in UIKit.
    var isActive: Bool { assigned != nil || handler != nil }

    func invalidate() { known = nil }

    var resolved: Resolved {
        let state = updatesAutomatically ? button.state : updatedState
        if let known, known.state == state { return known.resolved }
        var result: Resolved?
        button.traits.performAsCurrent { result = resolve(in: state) }
        let resolved = result ?? resolve(in: state)
        known = (state, resolved)
        return resolved
    }

    private func resolve(in state: UIControl.State) -> Resolved {
        var configuration = assigned ?? .plain()
        let colors = ConfigurationColors(
            configuration, state: state, tint: button.accentColor,
            titleColor: button.table.resolved(state, \.titleColor))
        configuration.background.styleColor = colors.fill

        let (category, isRightToLeft) = (button.traits.preferredContentSizeCategory, button.isRightToLeft)
        let placement = configuration.imagePlacement
        let side: ConfigurationLayout.Side =
            placement == .top
            ? .top : placement == .bottom ? .bottom : (placement == .trailing) != isRightToLeft ? .right : .left
        let image =
            overridden.contains(.image)
            ? button.image(for: state) ?? configuration.image : configuration.image ?? button.image(for: state)
        let hasFigure = image != nil || configuration.showsActivityIndicator
        let share: CGFloat =
            switch configuration.titleAlignment {
            case .center: 0.5
            case .automatic where hasFigure && (side == .top || side == .bottom): 0.5
            case .automatic, .leading: isRightToLeft ? 1 : 0
            case .trailing: isRightToLeft ? 0 : 1
            }
        let alignment: NSTextAlignment = share == 0 ? .left : share == 1 ? .right : .center

        let isSmall = configuration.buttonSize == .mini || configuration.buttonSize == .small
        let style: UIFont.TextStyle = isSmall ? .subheadline : .body
        let own: UIButton.Configuration.Text? =
            button.attributedTitle(for: state).map { .attributed(AttributedString($0)) }
            ?? button.title(for: state).map { .plain($0) }
        let title = ConfigurationText(
            overridden.contains(.title) ? own ?? configuration.titleText : configuration.titleText ?? own, style: style,
            colors: colors, transformer: configuration.titleTextAttributesTransformer,
            mode: configuration.titleLineBreakMode, alignment: alignment, category: category)
        let subtitle = ConfigurationText(
            configuration.subtitleText, style: isSmall ? .caption1 : .footnote, colors: colors,
            transformer: configuration.subtitleTextAttributesTransformer, mode: configuration.subtitleLineBreakMode,
            alignment: alignment, category: category)

        let font = style.font(for: category)
        let symbols = UIImage.SymbolConfiguration(pointSize: font.size, weight: .regular, scale: .large)
            .applying(button.preferredSymbolConfigurationForImage(in: state))
            .applying(configuration.preferredSymbolConfigurationForImage)
        let grid = button.pixelGrid
        var layout = ConfigurationLayout(
            grid: grid, title: title?.measured(on: grid), subtitle: subtitle?.measured(on: grid))
        if configuration.showsActivityIndicator {
            let side = grid.up(title?.content.first?.font?.lineHeight ?? font.lineHeight)
            layout.image = .init(slot: CGSize(width: side, height: side), size: CGSize(width: side, height: side))
        } else if let shown = image?.shown(in: button.traits, isRightToLeft: isRightToLeft, symbols: symbols) {
            var size = shown.size(
                in: button.traits, growsWithText: button.adjustsImageSizeForAccessibilityContentSizeCategory)
            var slot = size
            if let points = shown.symbolConfiguration?.pointSize {
                size = CGSize(width: grid.nearest(size.width), height: grid.nearest(size.height))
                slot = CGSize(width: size.width, height: min(size.height, grid.up(Font(size: points).lineHeight)))
            }
            layout.image = .init(slot: slot, size: size)
        }
        layout.insets = configuration.contentInsets.physical(isRightToLeft: isRightToLeft).finite
        let lengths = UIEdgeInsets(
            top: configuration.imagePadding, left: configuration.imageReservation, bottom: configuration.titlePadding,
            right: 0
        ).finite
        (layout.imagePadding, layout.imageReservation, layout.titlePadding) = (
            lengths.top, lengths.left, lengths.bottom
        )
        (layout.imageSide, layout.textAlignment) = (side, share)

        let transformer =
            configuration.showsActivityIndicator
            ? configuration.activityIndicatorColorTransformer : configuration.imageColorTransformer
        return Resolved(
            configuration: configuration, title: title, subtitle: subtitle,
            image: configuration.showsActivityIndicator ? nil : image,
            imageColor: transformer?(colors.baseForeground) ?? colors.foreground, symbols: symbols, layout: layout)
    }

    // MARK: Subviews

    /// Fills the label and the image view, if they exist.
    func updateParts() {
        let resolved = resolved
        if let label = button.label {
            (label.isHidden, label.plateInk, label.shadowColor) = (resolved.title == nil, nil, nil)
            resolved.title?.apply(to: label)
        }
        if let subtitleLabel {
            subtitleLabel.isHidden = resolved.subtitle == nil
            resolved.subtitle?.apply(to: subtitleLabel)
        }
        if let view = button.iconView {
            view.preferredSymbolConfiguration = resolved.symbols
            view.semanticContentAttribute = button.semanticContentAttribute
            view.image = resolved.image
            view.tintColor = resolved.imageColor
            view.treatment = UIImageView.Treatment()
        }
        spinner?.color = resolved.imageColor
    }

    func layOut() {
        let resolved = resolved
        makeParts(for: resolved)
        button.updateParts()
        var layout = resolved.layout
        (layout.horizontal, layout.vertical) = (
            button.effectiveContentHorizontalAlignment, button.contentVerticalAlignment
        )
        let frames = layout.frames(in: button.bounds)
        button.place(button.label, at: frames.title)
        button.place(subtitleLabel, at: frames.subtitle)
        button.place(button.iconView, at: resolved.image == nil ? .zero : frames.image)
        button.place(spinner, at: frames.image)

        let look = resolved.configuration.background
        let area = button.bounds.inset(by: look.backgroundInsets.physical(isRightToLeft: button.isRightToLeft).finite)
        let style = resolved.configuration.cornerStyle
        var radius = look.cornerRadius.isFinite ? max(0, look.cornerRadius) : 0
        if style == .dynamic { radius = UIFontMetrics.default.scaledValue(for: radius, compatibleWith: button.traits) }
        background?.show(
            look, in: area, radius: ConfigurationLayout.cornerRadius(style, background: radius, size: area.size))
    }

    private func makeParts(for resolved: Resolved) {
        if background == nil {
            let view = ConfigurationBackgroundView(frame: .zero)
            background = view
            button.insertChild(view, at: .index(0))
        }
        if resolved.image != nil, button.iconView == nil { button.makeIconView() }
        if resolved.title != nil, button.label == nil { button.makeLabel() }
        if resolved.subtitle != nil { makeSubtitleLabel() }
        if !resolved.configuration.showsActivityIndicator {
            spinner?.removeFromSuperview()
            spinner = nil
        } else if spinner == nil {
            let view = UIActivityIndicatorView(style: .medium)
            view.fillsBounds = true
            view.startAnimating()
            spinner = view
            button.insertChild(view, at: .top)
        }
    }

    func makeSubtitleLabel() {
        guard subtitleLabel == nil else { return }
        let label = UILabel(frame: .zero)
        subtitleLabel = label
        button.insertChild(label, at: .top)
        button.updateParts()
    }

    /// Leaves the button as one that never had a configuration.
    func removeParts() {
        for view in [background, subtitleLabel, spinner] { view?.removeFromSuperview() }
        (background, subtitleLabel, spinner) = (nil, nil, nil)
        button.iconView?.tintColor = nil
        button.iconView?.preferredSymbolConfiguration = nil
        button.label?.changeText { text in
            text = LabelText(font: button.kind.defaultFont)
            text.lineBreakMode = .byTruncatingMiddle
        }
    }
}
