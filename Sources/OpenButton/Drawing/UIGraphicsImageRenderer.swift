/// The settings that all renderers share.
open class UIGraphicsRendererFormat: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// The rectangle that the renderer draws, once it has this format.
    open internal(set) var bounds: CGRect = .zero

    public required override init() {}

    open class func `default`() -> Self { Self() }
    open class func preferred() -> Self { Self() }
}

/// The scale and opacity of the images that a renderer makes.
open class UIGraphicsImageRendererFormat: UIGraphicsRendererFormat {
    /// Pixels per point; 0 means the screen's.
    open var scale: CGFloat = UITraitCollection.standard.displayScale
    /// Whether the image starts black and not transparent.
    open var opaque: Bool = false

    /// A format with the traits' scale.
    public convenience init(for traitCollection: UITraitCollection) {
        self.init()
        if traitCollection.displayScale > 0 { scale = traitCollection.displayScale }
    }
}

/// What a renderer's closure draws with.
open class UIGraphicsRendererContext: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public let cgContext: CGContext
    public let format: UIGraphicsRendererFormat

    init(cgContext: CGContext, format: UIGraphicsRendererFormat) { (self.cgContext, self.format) = (cgContext, format) }

    open func fill(_ rect: CGRect) { cgContext.fill(rect) }
    open func fill(_ rect: CGRect, blendMode: CGBlendMode) { cgContext.using(blendMode) { $0.fill(rect) } }

    /// Strokes the rectangle inset by half a point, so that a one-point line lies inside it.
    open func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5)) }
    open func stroke(_ rect: CGRect, blendMode: CGBlendMode) { cgContext.using(blendMode) { _ in stroke(rect) } }
    open func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// What an image renderer's closure draws with.
open class UIGraphicsImageRendererContext: UIGraphicsRendererContext {
    /// What has been drawn so far.
    open var currentImage: UIImage { cgContext.makeUIImage() ?? UIImage() }
}

/// Makes images by drawing.
///
///     let dot = UIGraphicsImageRenderer(size: CGSize(width: 8, height: 8)).image { context in
///         UIColor.systemRed.setFill()
///         context.cgContext.fillEllipse(in: context.format.bounds)
///     }
open class UIGraphicsImageRenderer: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public typealias DrawingActions = (UIGraphicsImageRendererContext) -> Void

    private let settings: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

    open var format: UIGraphicsRendererFormat { settings }
    open var allowsImageOutput: Bool { true }

    /// The renderer takes a copy of the format.
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat) {
        (settings.bounds, settings.scale, settings.opaque) = (bounds, format.scale, format.opaque)
    }

    public convenience init(bounds: CGRect) { self.init(bounds: bounds, format: .preferred()) }
    public convenience init(size: CGSize) { self.init(size: size, format: .preferred()) }
    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    /// The image that `actions` draws. A size that is empty or past the pixel limit gives an empty image.
    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let bounds = settings.bounds
        guard let context = CGContext.forImage(size: bounds.size, scale: settings.scale, isOpaque: settings.opaque)
        else { return UIImage() }
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        UIGraphicsPushContext(context)
        defer { UIGraphicsPopContext() }
        let rendererContext = UIGraphicsImageRendererContext(cgContext: context, format: settings)
        actions(rendererContext)
        return rendererContext.currentImage
    }

    open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    open func jpegData(
        withCompressionQuality compressionQuality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void
    ) -> Data {
        image(actions: actions).jpegData(compressionQuality: compressionQuality) ?? Data()
    }
}
