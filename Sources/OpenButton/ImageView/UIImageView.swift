/// A view that shows an image. Templates and symbols take the view's tint.
@preconcurrency @MainActor
open class UIImageView: UIView {
    /// What a button does to its images on top of the view's own rules.
    struct Treatment: Equatable {
        var tintsAutomaticImages: Bool = false
        /// Replaces the view's tint.
        var tint: UIColor?
        /// The alpha of black that is laid over the image's own pixels.
        var darkening: CGFloat = 0
        var opacity: CGFloat = 1
    }

    var treatment: Treatment = Treatment() { didSet { if treatment != oldValue { setNeedsDisplay() } } }

    /// The variant for the present traits and symbol configuration.
    package private(set) var shownImage: UIImage?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        isUserInteractionEnabled = false
        coder.fill(self, as: UIImageView.self)
    }

    public convenience init() { self.init(frame: .zero) }

    /// The view starts at the image's size.
    public init(image: UIImage?) {
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        show(image, highlighted: nil)
    }

    public init(image: UIImage?, highlightedImage: UIImage?) {
        super.init(frame: CGRect(origin: .zero, size: (image ?? highlightedImage)?.size ?? .zero))
        show(image, highlighted: highlightedImage)
    }

    private func show(_ image: UIImage?, highlighted: UIImage?) {
        isUserInteractionEnabled = false
        self.image = image
        highlightedImage = highlighted
    }

    open var image: UIImage? { didSet { if image !== oldValue { chooseImage() } } }
    open var highlightedImage: UIImage? { didSet { if isHighlighted { chooseImage() } } }
    open var isHighlighted: Bool = false { didSet { if highlightedImage != nil { chooseImage() } } }

    /// Fills in what a symbol's own configuration leaves open.
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        didSet { if preferredSymbolConfiguration != oldValue { chooseImage() } }
    }

    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false {
        didSet { if adjustsImageSizeForAccessibilityContentSizeCategory != oldValue { chooseImage() } }
    }

    // MARK: Animating

    private struct Film {
        var images: [UIImage]?
        var duration: TimeInterval = 0
        var repeatCount: Int = 0
        /// Nil while it stands.
        var frame: Int?
        /// Counts starts and stops, so that a timer knows when it is stale.
        var run: Int = 0
    }

    private var boxedFilm: Box<Film>?
    private var film: Film {
        get { boxedFilm?.value ?? Film() }
        set { boxedFilm = Box(newValue) }
    }

    open var animationImages: [UIImage]? {
        get { film.images }
        set {
            stopAnimating()
            film.images = newValue
        }
    }

    /// Of one round. 0 means 30 images a second.
    open var animationDuration: TimeInterval {
        get { film.duration }
        set { film.duration = newValue }
    }

    /// 0 means for ever.
    open var animationRepeatCount: Int {
        get { film.repeatCount }
        set { film.repeatCount = newValue }
    }

    open var isAnimating: Bool { film.frame != nil }

    open func startAnimating() { if !isAnimating { showFrame(0) } }

    open func stopAnimating() { if isAnimating { showFrame(nil) } }

    private func showFrame(_ frame: Int?) {
        let count: Int = film.images?.count ?? 0
        film.frame = frame.flatMap { count > 0 && (film.repeatCount <= 0 || $0 / count < film.repeatCount) ? $0 : nil }
        film.run += 1
        chooseImage()
        guard let shown = film.frame else { return }
        Clock.current.schedule(after: film.duration > 0 ? film.duration / Double(count) : 1 / 30) {
            [weak self, run = film.run] in
            if self?.film.run == run { self?.showFrame(shown + 1) }
        }
    }

    // MARK: Showing

    open override var intrinsicContentSize: CGSize { shownImage == nil ? super.intrinsicContentSize : imageSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { imageSize }

    private var imageSize: CGSize {
        shownImage?.size(in: traits, growsWithText: adjustsImageSizeForAccessibilityContentSizeCategory) ?? .zero
    }

    private func chooseImage() {
        layer.willChange(.extent)
        var chosen: UIImage? = isHighlighted ? highlightedImage ?? image : image
        if let frame = boxedFilm?.value.frame, let images = film.images { chosen = images[frame % images.count] }
        shownImage = chosen?.shown(in: traits, isRightToLeft: isRightToLeft, symbols: preferredSymbolConfiguration)
        invalidateIntrinsicContentSize()
    }

    override func environmentDidChange() { if image != nil || highlightedImage != nil { chooseImage() } }

    /// UIKit never calls `draw(_:)` on an image view.
    override var hasCustomDrawing: Bool { false }
    override var paintsInOneGo: Bool { true }

    override var contentBounds: CGRect {
        shownImage == nil ? layer.bounds : contentMode.rect(for: imageSize, in: bounds)
    }

    override func paintContents(in context: CGContext) {
        guard let image = shownImage else { return }
        let isTemplate =
            image.renderingMode == .alwaysTemplate
            || image.renderingMode == .automatic && (image.isSymbolImage || treatment.tintsAutomaticImages)
        let tint = isTemplate ? resolve(image.symbolConfiguration?.color ?? treatment.tint ?? tintColor) : nil
        let rect = contentBounds
        guard treatment.darkening > 0 || treatment.opacity < 1 else {
            return traits.performAsCurrent { image.draw(in: rect, context: context, tint: tint) }
        }
        if treatment.darkening > 0, let dark = darkened(image, tint: tint, in: rect, context: context) {
            return context.draw(dark, in: rect, tint: nil)
        }
        paintTreated(image, tint: tint, in: rect, context: context)
    }

    private struct Darkened: Hashable, Sendable {
        let image: UIImage
        let tint: RGBA?
        let size: CGSize
        let traits: UITraitCollection
    }

    private static let darkenedImages: BoundedCache<Darkened, Bitmap?> = BoundedCache(limit: 8 << 20) {
        $1?.byteCount ?? 0
    }

    /// The pressed image's pixels, where they can be copied as they are.
    private func darkened(_ image: UIImage, tint: RGBA?, in rect: CGRect, context: CGContext) -> Bitmap? {
        let (transform, scale) = (context.userSpaceToDeviceSpaceTransform, traits.displayScale)
        let pixels = rect.applying(transform)
        guard !context.isVector, treatment.opacity == 1, transform.a == scale, transform.d == scale, transform.b == 0,
            pixels == pixels.integral, pixels.width * pixels.height < 250_000
        else { return nil }
        return Self.darkenedImages.value(for: Darkened(image: image, tint: tint, size: rect.size, traits: traits)) {
            guard let bitmap = Bitmap(size: rect.size, scale: scale) else { return nil }
            paintTreated(
                image, tint: tint, in: CGRect(origin: .zero, size: rect.size),
                context: CGContext(bitmap: bitmap, scale: scale))
            return bitmap
        }
    }

    private func paintTreated(_ image: UIImage, tint: RGBA?, in rect: CGRect, context: CGContext) {
        context.saveGState()
        context.setAlpha(treatment.opacity * context.alpha)
        context.beginTransparencyLayer(in: rect.insetBy(dx: -1, dy: -1), auxiliaryInfo: nil)
        traits.performAsCurrent { image.draw(in: rect, context: context, tint: tint) }
        if treatment.darkening > 0 {
            let shade = RGBA(red: 0, green: 0, blue: 0, alpha: treatment.darkening)
            if context.isVector {
                // SVG has no such blend mode. A black copy gives the same wherever the image is opaque.
                image.draw(in: rect, context: context, tint: shade)
            } else {
                context.setBlendMode(.sourceAtop)
                context.setFillColor(CGColor(shade))
                context.fill(rect.insetBy(dx: -1, dy: -1))
            }
        }
        context.endTransparencyLayer()
        context.restoreGState()
    }

    override var accessibilityDefaults: AccessibilityValues { AccessibilityValues(traits: .image) }
}

extension UIImage {
    /// The image that a view with these traits shows.
    func shown(in traits: UITraitCollection, isRightToLeft: Bool, symbols: SymbolConfiguration?) -> UIImage {
        var image = self
        if isSymbolImage, let symbols { image = withConfiguration(symbols.applying(symbolConfiguration)) }
        guard isRightToLeft != (traits.layoutDirection == .rightToLeft) else { return image.resolved(for: traits) }
        return image.resolved(
            for: traits.modifyingTraits { $0.layoutDirection = isRightToLeft ? .rightToLeft : .leftToRight })
    }

    /// A guess for the accessibility sizes: the image grows as body text does.
    func size(in traits: UITraitCollection, growsWithText: Bool) -> CGSize {
        guard growsWithText, traits.preferredContentSizeCategory.isAccessibilityCategory else { return size }
        let metrics = UIFontMetrics.default
        return CGSize(
            width: metrics.scaledValue(for: size.width, compatibleWith: traits),
            height: metrics.scaledValue(for: size.height, compatibleWith: traits))
    }
}
