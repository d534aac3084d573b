#if os(Linux) || canImport(UIKit)
    /// A button with its image on any side and a look for every state.
    ///
    ///     let button = StyledButton()
    ///     button.imagePosition = .top
    ///     button.imageTitleSpacing = 6
    ///     button.setBackgroundColor(.systemBlue, for: .selected)
    ///
    /// Everything shown is worked out from the state, so the order of the setters does not matter.
    /// It lays itself out, and so is not meant to be given a `configuration`.
    @preconcurrency @MainActor
    open class StyledButton: UIButton {
        var styles: ButtonStyles = ButtonStyles()
        var shown: ShownLook = ShownLook()
        private var taps: TapGuard = TapGuard()

        public override init(frame: CGRect) { super.init(frame: frame) }

        public required init?(coder: NSCoder) {
            super.init(coder: coder)
            adoptDecodedContent()
        }

        // MARK: Placement

        /// The side of the title that the image is on.
        open var imagePosition: ImagePosition = .leading { didSet { sizeDidChange() } }

        /// The gap between the image and the title, when there are both. Negative, NaN and infinite values count as zero.
        @IBInspectable open var imageTitleSpacing: CGFloat = 0 { didSet { sizeDidChange() } }

        /// The box that the image is fitted into. A side that is not a positive number follows the image's shape.
        @IBInspectable open var imageSize: CGSize = .zero { didSet { sizeDidChange() } }

        /// At most half of the image's shorter side. Negative, NaN and infinite values count as zero.
        @IBInspectable open var imageCornerRadius: CGFloat = 0 { didSet { setNeedsLayout() } }

        /// Keeps the corner radius at half of the shorter side.
        @IBInspectable open var isCapsule: Bool = false {
            didSet {
                if oldValue, !isCapsule { layer.cornerRadius = 0 }
                setNeedsLayout()
            }
        }

        /// A blur or glass behind the content, with the button's corners.
        open var backgroundEffect: UIVisualEffect? {
            didSet {
                effectView?.removeFromSuperview()
                effectView = backgroundEffect.map(UIVisualEffectView.init(effect:))
                effectView?.isUserInteractionEnabled = false
                effectView?.clipsToBounds = true
                setNeedsLayout()
            }
        }

        private var effectView: UIVisualEffectView?

        private func sizeDidChange() {
            invalidateIntrinsicContentSize()
            setNeedsLayout()
        }

        /// A title that wraps makes the button as tall as it needs at its present width.
        open override var intrinsicContentSize: CGSize {
            let natural = fittingSize(width: .infinity)
            return CGSize(
                width: natural.width,
                height: bounds.width > 0 ? fittingSize(width: bounds.width).height : natural.height)
        }

        open override func sizeThatFits(_ size: CGSize) -> CGSize {
            fittingSize(width: size.width > 0 ? size.width : .infinity)
        }

        open override func layoutSubviews() {
            updateLook()
            planFrames()
            super.layoutSubviews()
            layOutContent()
            guard let effectView else { return }
            if subviews.first !== effectView { insertSubview(effectView, at: 0) }
            (effectView.frame, effectView.layer.cornerRadius) = (bounds, layer.cornerRadius)
        }

        /// The frame of the last layout. Measuring here would read `titleLabel`, which on iOS can recurse.
        open override func imageRect(forContentRect contentRect: CGRect) -> CGRect {
            shown.imageFrame ?? super.imageRect(forContentRect: contentRect)
        }

        /// The frame of the last layout.
        open override func titleRect(forContentRect contentRect: CGRect) -> CGRect {
            shown.titleFrame ?? super.titleRect(forContentRect: contentRect)
        }

        // MARK: Looks by state

        /// Setting it sets the colour of the normal state; reading it gives the colour that shows.
        open override var backgroundColor: UIColor? {
            get { super.backgroundColor }
            set { setBackgroundColor(newValue, for: .normal) }
        }

        /// In this and the setters below, nil removes the state's value, so that it falls back again.
        open func setBackgroundColor(_ color: UIColor?, for state: UIControl.State) {
            restyle { $0.backgroundColors[exactly: state] = color }
        }

        /// It shows in the states that have a border width.
        open func setBorderColor(_ color: UIColor?, for state: UIControl.State) {
            restyle { $0.borderColors[exactly: state] = color }
        }

        /// Negative, NaN and infinite values count as zero.
        open func setBorderWidth(_ width: CGFloat?, for state: UIControl.State) {
            restyle { $0.borderWidths[exactly: state] = width?.asLength }
        }

        /// Tints any image but one that is `.alwaysOriginal`.
        open func setImageTintColor(_ color: UIColor?, for state: UIControl.State) {
            restyle { $0.imageTints[exactly: state] = color }
        }

        /// States with no font use `titleLabel`'s. An attributed title keeps its own.
        open func setTitleFont(_ font: UIFont?, for state: UIControl.State) {
            restyle { $0.fonts[exactly: state] = font }
        }

        /// This and the getters below give what shows in a state, after the fallback.
        open func backgroundColor(for state: UIControl.State) -> UIColor? {
            styles.backgroundColors.resolved(for: state)
        }
        /// The border's colour in a state.
        open func borderColor(for state: UIControl.State) -> UIColor? { styles.borderColors.resolved(for: state) }
        /// The border's width in a state; zero if none is set.
        open func borderWidth(for state: UIControl.State) -> CGFloat { styles.borderWidths.resolved(for: state) ?? 0 }
        /// The image's tint in a state.
        open func imageTintColor(for state: UIControl.State) -> UIColor? { styles.imageTints.resolved(for: state) }
        /// The title's font in a state; nil where `titleLabel`'s is used.
        open func titleFont(for state: UIControl.State) -> UIFont? { styles.fonts.resolved(for: state) }

        // MARK: Content by state, with the same fallback

        open override func setTitle(_ title: String?, for state: UIControl.State) {
            store(title, in: \.titles, and: \.title, for: state)
        }

        open override func title(for state: UIControl.State) -> String? {
            styles.titles.resolved(for: state)
        }

        open override func setAttributedTitle(_ title: NSAttributedString?, for state: UIControl.State) {
            store(
                title.map(NSAttributedString.init(attributedString:)), in: \.attributedTitles, and: \.attributedTitle,
                for: state)
        }

        open override func attributedTitle(for state: UIControl.State) -> NSAttributedString? {
            styles.attributedTitles.resolved(for: state)
        }

        open override func setTitleColor(_ color: UIColor?, for state: UIControl.State) {
            store(color, in: \.titleColors, and: \.titleColor, for: state)
        }

        open override func titleColor(for state: UIControl.State) -> UIColor? {
            styles.titleColors.resolved(for: state) ?? super.titleColor(for: state)
        }

        open override func setTitleShadowColor(_ color: UIColor?, for state: UIControl.State) {
            store(color, in: \.shadowColors, and: \.shadowColor, for: state)
        }

        open override func titleShadowColor(for state: UIControl.State) -> UIColor? {
            styles.shadowColors.resolved(for: state) ?? super.titleShadowColor(for: state)
        }

        open override func setImage(_ image: UIImage?, for state: UIControl.State) {
            store(image, in: \.images, and: \.image, for: state)
        }

        open override func image(for state: UIControl.State) -> UIImage? {
            styles.images.isInUse ? styles.images.resolved(for: state) : super.image(for: state)
        }

        open override func setBackgroundImage(_ image: UIImage?, for state: UIControl.State) {
            store(image, in: \.backgroundImages, and: \.backgroundImage, for: state)
        }

        open override func backgroundImage(for state: UIControl.State) -> UIImage? {
            styles.backgroundImages.resolved(for: state)
        }

        /// Hands what is to show to `UIButton`, which knows only its own fallback.
        func lend(_ content: LentContent, for state: UIControl.State) {
            let old = shown.lent.updateValue(content, forKey: state.rawValue)
            if content.title != old?.title { super.setTitle(content.title, for: state) }
            if content.attributedTitle !== old?.attributedTitle {
                super.setAttributedTitle(content.attributedTitle, for: state)
            }
            if content.titleColor !== old?.titleColor { super.setTitleColor(content.titleColor, for: state) }
            if content.shadowColor !== old?.shadowColor { super.setTitleShadowColor(content.shadowColor, for: state) }
            if content.image !== old?.image { super.setImage(content.image, for: state) }
            if content.backgroundImage !== old?.backgroundImage {
                super.setBackgroundImage(content.backgroundImage, for: state)
            }
        }

        /// `UIButton` is told too, so that it knows the value to be the button's own and not an appearance proxy's.
        private func store<Value>(
            _ value: Value?, in table: WritableKeyPath<ButtonStyles, StateValues<Value>>,
            and field: WritableKeyPath<LentContent, Value?>, for state: UIControl.State
        ) {
            var content = shown.lent[state.rawValue] ?? LentContent()
            content[keyPath: field] = value
            if !state.contains([.highlighted, .disabled]) { lend(content, for: state) }
            restyle { $0[keyPath: table][exactly: state] = value }
        }

        /// What `UIButton` holds for a state, after its own fallback.
        func held(for state: UIControl.State) -> LentContent {
            LentContent(
                title: super.title(for: state), attributedTitle: super.attributedTitle(for: state),
                titleColor: super.titleColor(for: state), shadowColor: super.titleShadowColor(for: state),
                image: super.image(for: state), backgroundImage: super.backgroundImage(for: state))
        }

        func showBackgroundColor(_ color: UIColor?) { super.backgroundColor = color }

        private func restyle(_ change: (inout ButtonStyles) -> Void) {
            change(&styles)
            shown.state = nil
            updateLook()
        }

        open override var isHighlighted: Bool { didSet { updateLook() } }
        open override var isSelected: Bool { didSet { updateLook() } }
        open override var isEnabled: Bool { didSet { updateLook() } }

        open override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
            super.traitCollectionDidChange(previousTraitCollection)
            updateLook()
        }

        open override func tintColorDidChange() {
            super.tintColorDidChange()
            updateLook()
            setNeedsLayout()
        }

        open override func didUpdateFocus(
            in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator
        ) {
            super.didUpdateFocus(in: context, with: coordinator)
            updateLook()
        }

        // MARK: Taps

        /// The least area that takes touches, centred on the button. The superview must hold that area too.
        @IBInspectable open var minimumHitSize: CGSize = .zero

        /// For this many seconds after a tap, the button ignores touches, keys and screen readers.
        @IBInspectable open var minimumTapInterval: Double = 0

        private var isResting: Bool { taps.isResting(for: minimumTapInterval) }

        open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
            let wider = max(0, minimumHitSize.width.asLength - bounds.width)
            let taller = max(0, minimumHitSize.height.asLength - bounds.height)
            return bounds.insetBy(dx: -wider / 2, dy: -taller / 2).contains(point)
        }

        open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
            !isResting && super.beginTracking(touch, with: event)
        }

        open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
            if isTouchInside { taps.noteTap() }
            super.endTracking(touch, with: event)
        }

        open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
            if !isResting || !presses.contains(where: \.pressesButtons) { super.pressesBegan(presses, with: event) }
        }

        open override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
            if isHighlighted, !isTracking, presses.contains(where: \.pressesButtons) { taps.noteTap() }
            super.pressesEnded(presses, with: event)
        }

        open override func accessibilityActivate() -> Bool { isEnabled && admitsTap() && super.accessibilityActivate() }

        open override func sendActions(for controlEvents: UIControl.Event) {
            let isTap = !controlEvents.isDisjoint(with: [.touchUpInside, .primaryActionTriggered])
            if !isTap || admitsTap() { super.sendActions(for: controlEvents) }
        }

        private func admitsTap() -> Bool { taps.admitsTap(after: minimumTapInterval) }
    }
#endif
