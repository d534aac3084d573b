/// A control that shows a title, an image and a background for each of its states.
///
///     let button = UIButton(type: .system)
///     button.setTitle("Pay", for: .normal)
///     button.sizeToFit()
///
/// This file has the storage and the members that subclasses override; the work is done in the files beside it.
@preconcurrency @MainActor
open class UIButton: UIControl {
    var table: StateTable = StateTable()
    var label: ButtonLabel?
    var iconView: UIImageView?
    var rareButtonValues: Box<RareButtonValues>?
    var presenter: ConfigurationPresenter?
    private(set) var kind: ButtonType = .custom
    var adjustsWhenHighlighted: Bool?
    var adjustsWhenDisabled: Bool?
    var ownValues: OwnValues = []
    var isFaded: Bool = false
    var isUpdatingParts: Bool = false
    private(set) var wasSizedToFit: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isOpaque = false
        ButtonAppearance.applySubclassValues(to: self)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        isOpaque = false
        ButtonAppearance.applySubclassValues(to: self)
        coder.fill(self, as: UIButton.self)
    }

    /// The info, disclosure, add and close types start at the size of their glyph.
    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
        adopt(buttonType)
    }

    /// The action runs on every tap, and gives the button its title and image.
    public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: buttonType)
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    /// A system button that takes its content and look from the configuration.
    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system)
        self.configuration = configuration
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    /// A system button with an image, which sends the action on a tap.
    open class func systemButton(with image: UIImage, target: Any?, action: Selector?) -> UIButton {
        let button = UIButton(type: .system)
        button.setImage(image, for: .normal)
        if let action { button.addTarget(target, action: action, for: .primaryActionTriggered) }
        return button
    }

    override func adopt(primaryAction: UIAction) {
        super.adopt(primaryAction: primaryAction)
        if var own = configuration {
            if !primaryAction.title.isEmpty { own.title = primaryAction.title }
            (own.subtitle, own.image) = (primaryAction.subtitle ?? own.subtitle, primaryAction.image ?? own.image)
            configuration = own
            return
        }
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        if let image = primaryAction.image { setImage(image, for: .normal) }
    }

    /// A subclass's initializer has run by now, so only what it left at the default changes.
    func adopt(_ type: ButtonType) {
        if let label, label.content.font === kind.defaultFont { label.font = type.defaultFont }
        kind = type
        contentDidChange()
        if type.hasGlyph { layer.frame.size = classicLayout.fittingSize }
    }

    /// The type that the button was made with; `custom` for `init(frame:)`.
    open var buttonType: ButtonType { kind }
    /// `destructive` makes a configured button red.
    open var role: Role = .normal { didSet { lookDidChange() } }

    /// Makes each tap toggle `isSelected`, before the actions run. With a menu as the primary action, it makes a pop-up
    /// button instead, whose title is that of the chosen element.
    open var changesSelectionAsPrimaryAction: Bool = false { didSet { menuDidChange() } }

    // MARK: Menu

    /// It opens when the button is held or, with `showsMenuAsPrimaryAction`, as a finger lands.
    open var menu: UIMenu? {
        get { rareParts.menu }
        set {
            rareParts.menu = newValue
            isContextMenuInteractionEnabled = newValue != nil
            menuDidChange()
        }
    }

    open var preferredMenuElementOrder: UIContextMenuConfiguration.ElementOrder = .automatic

    /// Whether its menu is open.
    open var isHeld: Bool { contextMenuInteraction?.presentation != nil }

    open override func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    ) -> UIContextMenuConfiguration? {
        let configuration = UIContextMenuConfiguration(actionProvider: { [weak self] _ in self?.menu })
        configuration.preferredMenuElementOrder = preferredMenuElementOrder
        return menu == nil ? nil : configuration
    }

    override func menuDidChange() { if rareParts.menu != nil || presenter != nil { showChosenElement() } }

    /// A single tap on a button is the button's own, whatever recognizers the views around it have.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard let tap = gestureRecognizer as? UITapGestureRecognizer, tap.view !== self else { return true }
        return tap.numberOfTapsRequired != 1 || tap.numberOfTouchesRequired != 1
    }

    // MARK: Configuration

    /// With a configuration, the three insets, the rect hooks and the flags under "Looks" are not used.
    open var configuration: Configuration? {
        get { presenter?.assigned }
        set { changeConfiguration { $0.assigned = newValue } }
    }

    /// Runs after `updateConfiguration()`, at the first layout after the state, the tint or the traits change.
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        get { presenter?.handler }
        set { changeConfiguration { ($0.handler, $0.needsUpdate) = (newValue, true) } }
    }

    /// When false, only `setNeedsUpdateConfiguration()` brings an update.
    open var automaticallyUpdatesConfiguration: Bool {
        get { presenter?.updatesAutomatically ?? true }
        set { changeConfiguration { $0.updatesAutomatically = newValue } }
    }

    /// Has `updateConfiguration()` and the handler run once, at the next layout.
    open func setNeedsUpdateConfiguration() { requestConfigurationUpdate() }

    /// For a subclass to change the configuration for the state.
    open func updateConfiguration() {}

    /// Nil without a configuration.
    open var subtitleLabel: UILabel? {
        configured?.makeSubtitleLabel()
        return configured?.subtitleLabel
    }

    // MARK: Content by state

    /// In this and the setters below, nil removes the state's value, so that it falls back to the normal one.
    open func setTitle(_ title: String?, for state: State) { changeContent(.title, for: state) { $0.title = title } }

    /// The text is copied, and shows in place of the plain title.
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        changeContent(.attributedTitle, for: state) {
            $0.attributedTitle = title.map { NSAttributedString(attributedString: $0) }
        }
    }

    /// The colour of a plain title, and of attributed text that has none.
    open func setTitleColor(_ color: UIColor?, for state: State) {
        // UIKit drops a colour for highlighted with disabled, unless the slot that they share has one already.
        guard StateTable.key(for: state) == state || table.exact(state, \.titleColor) != nil else { return }
        changeContent(.titleColor, for: state) { $0.titleColor = color }
    }

    /// The shadow shows once `titleLabel` has a `shadowOffset`.
    open func setTitleShadowColor(_ color: UIColor?, for state: State) {
        changeContent(.shadowColor, for: state) { $0.shadowColor = color }
    }

    /// A button of any type but `custom` tints the image, unless it is `.alwaysOriginal`.
    open func setImage(_ image: UIImage?, for state: State) { changeContent(.image, for: state) { $0.image = image } }

    /// The image is stretched over the background rect, by its cap insets if it has them.
    open func setBackgroundImage(_ image: UIImage?, for state: State) {
        changeContent(.backgroundImage, for: state) { $0.backgroundImage = image }
    }

    /// The size and weight of the state's image, if that is a symbol.
    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        changeContent(.symbolConfiguration, for: state) { $0.symbolConfiguration = configuration }
    }

    /// In this and the getters below, an unset combination of states gives the normal value, not that of a part.
    open func title(for state: State) -> String? { table.resolved(state, \.title) }
    open func attributedTitle(for state: State) -> NSAttributedString? { table.resolved(state, \.attributedTitle) }
    open func backgroundImage(for state: State) -> UIImage? { table.resolved(state, \.backgroundImage) }

    open func titleColor(for state: State) -> UIColor? {
        table.resolved(state, \.titleColor) ?? defaultTitleColor(for: state)
    }

    open func titleShadowColor(for state: State) -> UIColor? {
        table.resolved(state, \.shadowColor) ?? ClassicLook.titleShadowColor
    }

    open func image(for state: State) -> UIImage? {
        table.resolved(state, \.image) ?? ButtonGlyphs.image(for: kind, traits: traits)
    }

    open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
        table.resolved(state, \.symbolConfiguration)
    }

    /// This and the other `current` properties give the value for the present `state`.
    open var currentTitle: String? { title(for: state) }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    open var currentTitleColor: UIColor { titleColor(for: state) ?? defaultTitleColor(for: state) }
    open var currentTitleShadowColor: UIColor? { titleShadowColor(for: state) }
    open var currentImage: UIImage? { image(for: state) }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    open var currentPreferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        preferredSymbolConfigurationForImage(in: state)
    }

    /// Made on first use. Set its font and line breaks; its text and colours come from the state.
    /// Reading it never lays out, so it is safe inside the rect hooks.
    open var titleLabel: UILabel? { label ?? makeLabel() }

    /// Made on first use, like `titleLabel`.
    open var imageView: UIImageView? { iconView ?? makeIconView() }

    // MARK: Looks

    /// Darkens images that have no highlighted form of their own. On by default for the custom type only.
    open var adjustsImageWhenHighlighted: Bool {
        get { adjustsWhenHighlighted ?? (kind == .custom) }
        set {
            adjustsWhenHighlighted = newValue
            lookDidChange()
        }
    }

    /// Lightens images that have no disabled form of their own. On by default for the custom type only.
    open var adjustsImageWhenDisabled: Bool {
        get { adjustsWhenDisabled ?? (kind == .custom) }
        set {
            adjustsWhenDisabled = newValue
            lookDidChange()
        }
    }

    /// Turns the title's shadow offset round during a press.
    open var reversesTitleShadowWhenHighlighted: Bool = false { didSet { lookDidChange() } }
    /// Shows a glow around the image, or the centre, during a press.
    open var showsTouchWhenHighlighted: Bool = false { didSet { lookDidChange() } }
    /// Makes the image grow at the accessibility text sizes.
    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false { didSet { contentDidChange() } }

    // MARK: Geometry

    /// Counts in the button's size. Any value but zero replaces the 6 pt above and below a lone title.
    open var contentEdgeInsets: UIEdgeInsets {
        get { rareParts.contentInsets }
        set { changeInsets(\.contentInsets, .contentInsets, to: newValue) }
    }

    /// Moves and squeezes the title, but does not count in the button's size.
    open var titleEdgeInsets: UIEdgeInsets {
        get { rareParts.titleInsets }
        set { changeInsets(\.titleInsets, .titleInsets, to: newValue) }
    }

    /// Moves and squeezes the image, but does not count in the button's size.
    open var imageEdgeInsets: UIEdgeInsets {
        get { rareParts.imageInsets }
        set { changeInsets(\.imageInsets, .imageInsets, to: newValue) }
    }

    /// Where the background image goes. Every layout asks this hook and the three below, so override them freely.
    open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }
    /// The bounds less `contentEdgeInsets`.
    open func contentRect(forBounds bounds: CGRect) -> CGRect { bareClassicLayout.contentRect(in: bounds) }
    /// Where the image goes, in the button's coordinates.
    open func imageRect(forContentRect contentRect: CGRect) -> CGRect { classicLayout.imageRect(in: contentRect) }
    /// Where the title goes, in the button's coordinates.
    open func titleRect(forContentRect contentRect: CGRect) -> CGRect { classicLayout.titleRect(in: contentRect) }

    open dynamic override var intrinsicContentSize: CGSize {
        configuredSize(width: constraintState?.wrappingWidth ?? 0) ?? classicLayout.intrinsicSize
    }

    override var wrapsText: Bool { configured?.resolved.layout.title?.wrapped != nil }

    /// Those of a centred title.
    override var baselines: Baselines {
        let font = (label?.font ?? (configured == nil ? kind.defaultFont : .preferredFont(forTextStyle: .body))).font
        let line = (share: CGFloat(0.5), offset: pixelGrid.nearest(font.ascender) - font.lineHeight.rounded(.up) / 2)
        return Baselines(first: line, last: line)
    }

    /// A classic button ignores the size that it is offered, as in UIKit; a configured one wraps to its width.
    open dynamic override func sizeThatFits(_ size: CGSize) -> CGSize {
        configuredSize(width: size.width) ?? classicLayout.fittingSize
    }

    open override func sizeToFit() {
        wasSizedToFit = true
        setNeedsLayout()
        frame.size = sizeThatFits(configured == nil ? bounds.size : .zero)
    }

    open dynamic override func layoutSubviews() {
        super.layoutSubviews()
        if let configured { configured.layOut() } else { layOutClassicParts() }
    }

    open override func layoutSublayers(of layer: CALayer) {
        updateConfigurationIfNeeded()
        // What the update changed is about to be laid out.
        layer.pending.remove(.layout)
        super.layoutSublayers(of: layer)
    }

    override var outlineRadius: CGFloat { configured?.background?.layer.cornerRadius ?? layer.cornerRadius }

    // MARK: For an app's `extension UIButton` to override

    // The source plugin makes such an override a dynamic replacement, which needs a member of this very class.
    // `ButtonExtensionRewriter` lists them.

    open dynamic override var isEnabled: Bool {
        get { super.isEnabled }
        set { super.isEnabled = newValue }
    }
    open dynamic override var isHighlighted: Bool {
        get { super.isHighlighted }
        set { super.isHighlighted = newValue }
    }
    open dynamic override var isSelected: Bool {
        get { super.isSelected }
        set { super.isSelected = newValue }
    }

    open dynamic override func awakeFromNib() { super.awakeFromNib() }
    open dynamic override func didMoveToSuperview() { super.didMoveToSuperview() }
    open dynamic override func didMoveToWindow() { super.didMoveToWindow() }
    open dynamic override func draw(_ rect: CGRect) { super.draw(rect) }

    open dynamic override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        super.traitCollectionDidChange(previousTraitCollection)
    }

    open dynamic override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        super.point(inside: point, with: event)
    }

    open dynamic override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        super.hitTest(point, with: event)
    }

    open dynamic override func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        super.sendAction(action, to: target, for: event)
    }

    open dynamic override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesBegan(touches, with: event)
    }

    open dynamic override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesMoved(touches, with: event)
    }

    open dynamic override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesEnded(touches, with: event)
    }

    open dynamic override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesCancelled(touches, with: event)
    }

    // MARK: Changes

    override func stateDidChange() {
        if table.sizeVariesByState { contentDidChange() } else { lookDidChange() }
        configurationInputDidChange()
    }

    override func environmentDidChange() {
        lookDidChange()
        configurationInputDidChange()
    }

    override func didEnterWindow() { ButtonAppearance.apply(to: self) }

    /// A button's primary action is its tap, however that was sent.
    override func willSend(_ events: Event) -> Event {
        guard !events.isDisjoint(with: [.touchUpInside, .primaryActionTriggered]) else { return [] }
        if changesSelectionAsPrimaryAction, !isPopUp { isSelected.toggle() }
        return .primaryActionTriggered
    }

    override var accessibilityDefaults: AccessibilityValues {
        let kind: UIAccessibilityTraits =
            changesSelectionAsPrimaryAction && !isPopUp ? [.button, .toggleButton] : .button
        return AccessibilityValues(isElement: true, label: spokenTitle, traits: kind)
    }
}
