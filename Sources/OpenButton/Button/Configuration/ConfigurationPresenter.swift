/// Holds a button's configuration, and turns it into sizes and subviews.
@MainActor
final class ConfigurationPresenter {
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
    private var known: (state: UIControl.State, resolved: ResolvedConfiguration)?

    private(set) var subtitleLabel: UILabel?
    private(set) var background: ConfigurationBackgroundView?
    private(set) var spinner: UIActivityIndicatorView?
    private var indicator: UIImageView?

    init(button: UIButton) {
        self.button = button
        updatedState = button.state
    }

    /// An update handler alone opts into configuration behaviour, as in UIKit.
    var isActive: Bool { assigned != nil || handler != nil }

    func invalidate() { known = nil }

    var resolved: ResolvedConfiguration {
        let state = updatesAutomatically ? button.state : updatedState
        if let known, known.state == state { return known.resolved }
        var result: ResolvedConfiguration?
        button.traits.performAsCurrent { result = resolve(in: state) }
        let resolved = result ?? resolve(in: state)
        known = (state, resolved)
        return resolved
    }

    private func resolve(in state: UIControl.State) -> ResolvedConfiguration {
        ResolvedConfiguration(assigned ?? .plain(), of: button, in: state, overridden: overridden)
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
        layOutIndicator(color: resolved.indicatorColor, beside: button.bounds.inset(by: layout.insets))

        let look = resolved.configuration.background
        let area = button.bounds.inset(by: look.backgroundInsets.physical(isRightToLeft: button.isRightToLeft).finite)
        let style = resolved.configuration.cornerStyle
        var radius = look.cornerRadius.isFinite ? max(0, look.cornerRadius) : 0
        if style == .dynamic { radius = UIFontMetrics.default.scaledValue(for: radius, compatibleWith: button.traits) }
        background?.show(
            look, in: area, radius: ConfigurationLayout.cornerRadius(style, background: radius, size: area.size))
    }

    private func layOutIndicator(color: UIColor?, beside content: CGRect) {
        guard let color else {
            indicator.take()?.removeFromSuperview()
            return
        }
        let view: UIImageView = indicator ?? UIImageView(image: ButtonGlyphs.popUpIndicator)
        if indicator == nil { button.insertChild(view, at: .top) }
        indicator = view
        let (width, gap) = ResolvedConfiguration.indicatorRoom
        let x: CGFloat = button.isRightToLeft ? content.minX - gap - width : content.maxX + gap
        view.tintColor = color
        view.frame.origin = CGPoint(x: x, y: button.pixelGrid.nearest(content.midY - view.bounds.height / 2))
    }

    private func makeParts(for resolved: ResolvedConfiguration) {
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
        for view in [background, subtitleLabel, spinner, indicator] { view?.removeFromSuperview() }
        (background, subtitleLabel, spinner, indicator) = (nil, nil, nil, nil)
        button.iconView?.tintColor = nil
        button.iconView?.preferredSymbolConfiguration = nil
        button.label?.changeText { text in
            text = LabelText(font: button.kind.defaultFont)
            text.lineBreakMode = .byTruncatingMiddle
        }
    }
}
