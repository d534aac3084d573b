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

    open override var intrinsicContentSize: CGSize { shownImage == nil ? super.intrinsicContentSize : imageSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { imageSize }

    private var imageSize: CGSize {
        shownImage?.size(in: traits, growsWithText: adjustsImageSizeForAccessibilityContentSizeCategory) ?? .zero
    }

    private func chooseImage() {
        layer.willChange(.extent)
        let chosen = isHighlighted ? highlightedImage ?? image : image
        shownImage = chosen?.shown(in: traits, isRightToLeft: isRightToLeft, symbols: preferredSymbolConfiguration)
        invalidateIntrinsicContentSize()
    }

    override func environmentDidChange() { if image != nil || highlightedImage != nil { chooseImage() } }

    /// UIKit never calls `draw(_:)` on an image view.
    override var hasCustomDrawing: Bool { false }

    override var contentBounds: CGRect {
        shownImage == nil ? layer.bounds : contentMode.rect(for: imageSize, in: bounds)
    }

    override func paintContents(in context: CGContext) {
        guard let image = shownImage else { return }
        let isTemplate =
            image.renderingMode == .alwaysTemplate
            || image.renderingMode == .automatic && (image.isSymbolImage || treatment.tintsAutomaticImages)
        let tint = isTemplate ? resolve(treatment.tint ?? tintColor) : nil
        let rect = contentBounds
        guard treatment.darkening > 0 || treatment.opacity < 1 else {
            return traits.performAsCurrent { image.draw(in: rect, context: context, tint: tint) }
        }
        context.saveGState()
        context.setAlpha(treatment.opacity)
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
