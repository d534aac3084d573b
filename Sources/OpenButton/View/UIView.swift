/// A rectangle on screen, with a layer that holds its geometry and look.
///
/// This file has the storage and the members that subclasses override; the work is done in the files beside it.
@preconcurrency @MainActor
open class UIView: UIResponder {
    /// The value of an `intrinsicContentSize` side that the view has no opinion on.
    public nonisolated static let noIntrinsicMetric: CGFloat = -1

    let backingLayer: CALayer
    /// Cleared by the superview as it goes; see `CALayer.view`.
    nonisolated(unsafe) unowned(unsafe) var parent: UIView?
    nonisolated(unsafe) var children: [UIView] = []
    var traits: UITraitCollection = .standard
    var rareValues: Box<RareViewValues>?
    /// Nil unless this view, or one inside it, takes part in Auto Layout.
    var constraintState: ConstraintState?

    public init(frame: CGRect) {
        backingLayer = Self.makeLayer(frame: frame)
        super.init()
        adoptLayer()
    }

    public override convenience init() { self.init(frame: .zero) }

    public required init?(coder: NSCoder) {
        backingLayer = Self.makeLayer(frame: .zero)
        super.init()
        adoptLayer()
        coder.fill(self, as: UIView.self)
    }

    deinit {
        backingLayer.view = nil
        for child in children { child.parent = nil }
    }

    /// Override it to back the view with a subclass of `CALayer`.
    open class var layerClass: AnyClass { CALayer.self }
    open var layer: CALayer { backingLayer }
    open override var next: UIResponder? { rare.controller ?? parent }

    open var tag: Int {
        get { rare.tag }
        set { rare.tag = newValue }
    }

    // MARK: Geometry

    /// In the superview's coordinates.
    open var frame: CGRect {
        get { layer.frame }
        set { layer.frame = newValue }
    }

    /// In the view's own coordinates. NaN counts as zero, and values are kept within a billion points.
    open var bounds: CGRect {
        get { layer.bounds }
        set { layer.bounds = newValue.tamed.standardized }
    }

    open var center: CGPoint {
        get { layer.position }
        set { layer.position = newValue }
    }

    open var transform: CGAffineTransform {
        get { layer.affineTransform() }
        set { layer.setAffineTransform(newValue) }
    }

    // MARK: Look

    /// A dynamic colour follows the view's traits.
    open var backgroundColor: UIColor? { didSet { resolveBackgroundColor() } }

    /// Fades the view and its subviews as one picture.
    open var alpha: CGFloat {
        get { CGFloat(layer.opacity) }
        set { layer.opacity = newValue.isNaN ? 1 : Float(min(max(newValue, 0), 1)) }
    }

    /// Hiding a view ends the touches on it, and takes it out of a stack's layout.
    open var isHidden: Bool {
        get { layer.isHidden }
        set {
            if newValue != layer.isHidden, parent is UIStackView { setNeedsSolving() }
            layer.isHidden = newValue
            if newValue { window?.input.dropUnreachable() }
        }
    }

    open var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set { layer.masksToBounds = newValue }
    }

    /// A view whose alpha decides how much of this one shows.
    open var mask: UIView? {
        get { rare.maskView }
        set { replaceMask(with: newValue) }
    }

    open var contentScaleFactor: CGFloat { traits.displayScale }

    /// A promise that `draw(_:)` covers the bounds. It only spares iOS some work, so nothing here depends on it.
    open var isOpaque: Bool = true

    /// Where contents of another size go in the bounds.
    open var contentMode: ContentMode = .scaleToFill {
        willSet { if newValue != contentMode { layer.willChange(.extent) } }
    }

    /// The nearest tint set on this view or above it; grey when dimmed. Setting nil inherits again.
    open var tintColor: UIColor! {
        get { resolvedTintColor }
        set { changeTint(\.tintColor, to: newValue) }
    }

    open var tintAdjustmentMode: TintAdjustmentMode {
        get { isTintDimmed ? .dimmed : .normal }
        set { changeTint(\.tintAdjustmentMode, to: newValue) }
    }

    /// Called when the tint changes here or above, or is dimmed.
    open func tintColorDidChange() {}

    // MARK: Hierarchy

    open var superview: UIView? { parent }
    open var subviews: [UIView] { children }
    open var window: UIWindow? { parent.map { $0.window } ?? self as? UIWindow }

    open func addSubview(_ view: UIView) { insertChild(view, at: .top) }
    open func insertSubview(_ view: UIView, at index: Int) { insertChild(view, at: .index(index)) }

    open func insertSubview(_ view: UIView, aboveSubview siblingSubview: UIView) {
        insertChild(view, at: .above(siblingSubview))
    }

    open func insertSubview(_ view: UIView, belowSubview siblingSubview: UIView) {
        insertChild(view, at: .below(siblingSubview))
    }

    open func bringSubviewToFront(_ view: UIView) { if view.parent === self { insertChild(view, at: .top) } }
    open func sendSubviewToBack(_ view: UIView) { if view.parent === self { insertChild(view, at: .index(0)) } }
    open func removeFromSuperview() { move(to: nil, at: .top) }
    open func didAddSubview(_ subview: UIView) {}
    open func willRemoveSubview(_ subview: UIView) {}
    open func willMove(toSuperview newSuperview: UIView?) {}
    open func didMoveToSuperview() {}
    open func willMove(toWindow newWindow: UIWindow?) {}
    open func didMoveToWindow() {}

    /// For the library's own views, before `didMoveToWindow()`.
    func didEnterWindow() {}

    // MARK: Layout

    open var autoresizingMask: AutoresizingMask = []
    open var autoresizesSubviews: Bool = true

    /// Whether the frame and the autoresizing mask place the view. When false, constraints do.
    open var translatesAutoresizingMaskIntoConstraints: Bool = true {
        didSet {
            guard translatesAutoresizingMaskIntoConstraints != oldValue else { return }
            setNeedsLayout()
            setNeedsSolving()
        }
    }

    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
        didSet { if semanticContentAttribute != oldValue { layoutDirectionDidChange() } }
    }

    /// A forced direction holds for this view alone; subviews follow the `layoutDirection` trait.
    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        let surrounding: UIUserInterfaceLayoutDirection =
            traits.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
        return Self.userInterfaceLayoutDirection(for: semanticContentAttribute, relativeTo: surrounding)
    }

    /// The size that the content asks of Auto Layout.
    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

    /// Call it when an overridden `intrinsicContentSize` has a new answer.
    open func invalidateIntrinsicContentSize() { intrinsicSizeMayHaveChanged() }

    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    /// Takes the size of `sizeThatFits(_:)`, and keeps the origin.
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
    /// Asks for `layoutSubviews()` at the next layout.
    open func setNeedsLayout() { layer.setNeedsLayout() }
    /// Lays out now whatever has asked. Constraints are solved from the topmost view.
    open func layoutIfNeeded() { layer.layoutIfNeeded() }
    /// The place to set subviews' frames. Constraints have been applied by then.
    open func layoutSubviews() {}

    open func layoutSublayers(of layer: CALayer) {
        traits.performAsCurrent {
            announceSafeAreaIfChanged()
            rare.controller?.viewWillLayoutSubviews()
            layoutSubviews()
            updateFocusRing()
            rare.controller?.viewDidLayoutSubviews()
        }
    }

    // MARK: Auto Layout

    open class var requiresConstraintBasedLayout: Bool { false }
    open var constraints: [NSLayoutConstraint] { constraintState?.constraints ?? [] }
    open var alignmentRectInsets: UIEdgeInsets { .zero }
    open var forFirstBaselineLayout: UIView { self }
    open var forLastBaselineLayout: UIView { forFirstBaselineLayout }

    open func addConstraint(_ constraint: NSLayoutConstraint) { hold(constraint) }
    open func addConstraints(_ constraints: [NSLayoutConstraint]) { for each in constraints { addConstraint(each) } }
    open func removeConstraint(_ constraint: NSLayoutConstraint) { release(constraint) }
    open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
        for each in constraints { removeConstraint(each) }
    }
    /// Called before solving, after `setNeedsUpdateConstraints()`.
    open func updateConstraints() {}
    open func needsUpdateConstraints() -> Bool { constraintState?.needsUpdate ?? true }

    open func setNeedsUpdateConstraints() {
        joinAutoLayout().needsUpdate = true
        setNeedsSolving()
    }

    open func updateConstraintsIfNeeded() {
        joinAutoLayout()
        updateConstraintsInTree()
    }

    open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        (axis == .horizontal ? constraintState?.hugging.0 : constraintState?.hugging.1) ?? .defaultLow
    }

    open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        (axis == .horizontal ? constraintState?.resistance.0 : constraintState?.resistance.1) ?? .defaultHigh
    }

    open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        setPriority(priority, in: axis == .horizontal ? \.hugging.0 : \.hugging.1)
    }

    open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        setPriority(priority, in: axis == .horizontal ? \.resistance.0 : \.resistance.1)
    }

    /// The size nearest to the target that the constraints inside the view allow. No frame changes.
    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
    }

    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        LayoutEngine.fittingSize(
            of: self, target: targetSize, horizontal: horizontalFittingPriority, vertical: verticalFittingPriority)
    }

    /// Whether the intrinsic height depends on the width, so that Auto Layout needs a second pass.
    var wrapsText: Bool { false }
    var baselines: Baselines { Baselines() }

    // MARK: Margins

    open var safeAreaInsets: UIEdgeInsets { resolvedSafeAreaInsets }
    open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { insetsDidChange() } }
    open var preservesSuperviewLayoutMargins: Bool = false { didSet { insetsDidChange() } }

    /// Reading gives the margins in force, with the safe area added.
    open var layoutMargins: UIEdgeInsets {
        get { resolvedMargins }
        set { setMargins(.physical(newValue)) }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(layoutMargins, isRightToLeft: isRightToLeft) }
        set { setMargins(.directional(newValue)) }
    }

    open func safeAreaInsetsDidChange() {}
    open func layoutMarginsDidChange() {}

    var defaultMargins: UIEdgeInsets { UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) }

    // MARK: Drawing

    /// What an override draws is kept until `setNeedsDisplay()`.
    open func draw(_ rect: CGRect) {}
    open func setNeedsDisplay() { layer.setNeedsDisplay() }
    /// The whole view is drawn again, whatever the rect.
    open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }

    open func draw(_ layer: CALayer, in ctx: CGContext) {
        UIGraphicsPushContext(ctx)
        traits.performAsCurrent { draw(bounds) }
        UIGraphicsPopContext()
    }

    /// Paints the contents of one of the library's own views, which need no bitmap of their own.
    func paintContents(in context: CGContext) {}

    /// Everything that the contents may touch.
    var contentBounds: CGRect { layer.bounds }

    /// Whether `draw(_:)` may have been overridden.
    var hasCustomDrawing: Bool { ViewClassFacts.of(type(of: self)).hasOwnDrawing }

    /// Whether no part of the contents lies over another, so that they can be faded without a group.
    var paintsInOneGo: Bool { false }

    // MARK: Traits

    open var traitCollection: UITraitCollection { traits }

    /// Forces light or dark on the view and all inside it.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// For the library's own views, which must follow the traits and the tint even if a subclass skips `super`.
    func environmentDidChange() {}

    // MARK: Hit testing

    /// When false, touches pass over the view and all inside it.
    open var isUserInteractionEnabled: Bool = true
    open var isMultipleTouchEnabled: Bool = false

    /// While this view has a touch no other view gets one, and the other way round.
    open var isExclusiveTouch: Bool = false

    /// Override it to take touches outside the bounds.
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
    /// The deepest view that would take a touch at the point.
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { deepestView(at: point, with: event) }

    // MARK: Gestures

    open var gestureRecognizers: [UIGestureRecognizer]? {
        get { rare.recognizers.isEmpty ? nil : rare.recognizers }
        set {
            for recognizer in rare.recognizers { removeGestureRecognizer(recognizer) }
            for recognizer in newValue ?? [] { addGestureRecognizer(recognizer) }
        }
    }

    open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
        rare.recognizers.append(gestureRecognizer)
        gestureRecognizer.view = self
    }

    open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        guard gestureRecognizer.view === self else { return }
        gestureRecognizer.abandon()
        gestureRecognizer.view = nil
        rare.recognizers.removeAll { $0 === gestureRecognizer }
    }

    /// Asked of the view that was touched, before a recognizer of it or of a view around it takes the touch.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

    // MARK: Focus

    open var canBecomeFocused: Bool { false }
    open var isFocused: Bool { rare.isFocused }

    open var focusEffect: UIFocusEffect? {
        get { rare.focusEffect }
        set {
            rare.focusEffect = newValue
            updateFocusRing()
        }
    }

    open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {}

    /// The radius of the corners that the view shows.
    var outlineRadius: CGFloat { layer.cornerRadius }

    // MARK: Accessibility

    open var isAccessibilityElement: Bool {
        get { rare.accessibility.isElement ?? accessibilityDefaults.isElement ?? false }
        set { changeAccessibility { $0.isElement = newValue } }
    }

    open var accessibilityLabel: String? {
        get { rare.accessibility.label ?? accessibilityDefaults.label }
        set { changeAccessibility { $0.label = newValue } }
    }

    open var accessibilityHint: String? {
        get { rare.accessibility.hint }
        set { changeAccessibility { $0.hint = newValue } }
    }

    open var accessibilityValue: String? {
        get { rare.accessibility.value }
        set { changeAccessibility { $0.value = newValue } }
    }

    open var accessibilityIdentifier: String? {
        get { rare.accessibility.identifier }
        set { changeAccessibility { $0.identifier = newValue } }
    }

    open var accessibilityTraits: UIAccessibilityTraits {
        get { (rare.accessibility.traits ?? accessibilityDefaults.traits ?? []).union(stateTraits) }
        set {
            // Those that only mirror the state are not stored, so that they go on following it.
            let own = newValue.subtracting(stateTraits)
            changeAccessibility { $0.traits = own }
        }
    }

    open var accessibilityElementsHidden: Bool {
        get { rare.accessibility.hidesElements }
        set { changeAccessibility { $0.hidesElements = newValue } }
    }

    /// Keeps screen readers, and here the keyboard too, from the views beside it.
    open var accessibilityViewIsModal: Bool {
        get { rare.isModal }
        set { rare.isModal = newValue }
    }

    open var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { rare.customActions }
        set { rare.customActions = newValue }
    }

    // Linux has no large content viewer; see docs/no-effect.md.
    open var showsLargeContentViewer: Bool {
        get { rare.inert.showsLargeContentViewer }
        set { rare.inert.showsLargeContentViewer = newValue }
    }

    open var largeContentTitle: String? {
        get { rare.inert.largeContentTitle }
        set { rare.inert.largeContentTitle = newValue }
    }

    open var largeContentImage: UIImage? {
        get { rare.inert.largeContentImage }
        set { rare.inert.largeContentImage = newValue }
    }

    /// What a screen reader's double tap does. Returns whether anything was done.
    open func accessibilityActivate() -> Bool { false }

    var stateTraits: UIAccessibilityTraits { [] }

    /// What the class answers where nothing was set.
    var accessibilityDefaults: AccessibilityValues { AccessibilityValues() }
}
