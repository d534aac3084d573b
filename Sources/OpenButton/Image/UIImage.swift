import Synchronization

/// A picture with a size in points. It never changes; the `with…` methods return new images.
///
///     button.setImage(UIImage(named: "cart")?.withRenderingMode(.alwaysTemplate), for: .normal)
open class UIImage: NSObject, _ExpressibleByImageLiteral, @unchecked Sendable {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Whether a view shows the image's own colours, or only its shape in the view's tint.
    public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }

    /// How the part between the caps fills a larger space.
    public enum ResizingMode: Int, Sendable { case tile, stretch }

    /// How the pixels are turned for display.
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    let content: ImageContent
    let options: ImageOptions
    let family: ImageFamily?
    /// Made when it is first asked for, since few images have one.
    private let lazyAsset: AtomicLazyReference<UIImageAsset> = AtomicLazyReference()

    init(content: ImageContent, options: ImageOptions = ImageOptions(), family: ImageFamily? = nil) {
        (self.content, self.options, self.family) = (content, options, family)
    }

    /// An image of no size.
    public override convenience init() { self.init(content: ImageContent()) }

    public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1, orientation: .up) }

    public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        let content = ImageContent(picture: Picture(cgImage.bitmap), density: PixelGrid(scale: scale).scale)
        self.init(content: content, options: ImageOptions(orientation: orientation))
    }

    /// A PNG, JPEG or GIF at scale 1. Unlike UIKit, this also reads SVG and PDF.
    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    public convenience init?(data: Data, scale: CGFloat) {
        guard let picture = try? Picture(data: data) else { return nil }
        self.init(content: ImageContent(picture: picture, density: PixelGrid(scale: scale).scale))
    }

    /// The image in a file, whose name gives the scale, as in `cart@2x.png`.
    public convenience init?(contentsOfFile path: String) {
        guard let data = try? Picture.contents(ofFile: path) else { return nil }
        self.init(data: data, scale: path.contains("@3x.") ? 3 : path.contains("@2x.") ? 2 : 1)
    }

    /// The named image, or a placeholder where UIKit would trap.
    public required convenience init(imageLiteralResourceName name: String) {
        self.init(copying: UIImage(named: name) ?? .placeholder(size: CGSize(width: 24, height: 24)))
    }

    // MARK: Properties

    /// The size in points.
    open var size: CGSize {
        let size = content.slicing?.trimmed(content.size) ?? content.size
        return options.orientation.isSideways ? CGSize(width: size.height, height: size.width) : size
    }

    open var scale: CGFloat { content.nominalScale ?? content.density }
    open var imageOrientation: Orientation { options.orientation }
    open var renderingMode: RenderingMode { options.renderingMode ?? content.renderingMode }
    open var capInsets: UIEdgeInsets { slicing?.capInsets ?? .zero }
    open var resizingMode: ResizingMode { slicing?.mode ?? .tile }
    open var leftCapWidth: Int { Int(exactly: capInsets.left.rounded(.down)) ?? 0 }
    open var topCapHeight: Int { Int(exactly: capInsets.top.rounded(.down)) ?? 0 }
    open var alignmentRectInsets: UIEdgeInsets { options.alignmentInsets ?? content.alignmentInsets }
    open var flipsForRightToLeftLayoutDirection: Bool { mirroring == .inRightToLeft }
    open var isSymbolImage: Bool { family?.isSymbol ?? false }
    open var symbolConfiguration: SymbolConfiguration? {
        isSymbolImage ? options.symbolConfiguration ?? .unspecified : nil
    }

    /// The pixels, without orientation or tint.
    open var cgImage: CGImage? { untouchedPixels.map(CGImage.init) }

    /// Where its variants for other traits are asked for, and registered.
    open var imageAsset: UIImageAsset? { lazyAsset.load() ?? lazyAsset.storeIfNil(UIImageAsset(around: self)) }

    /// The one of its asset for the traits; nil if it has never been asked for an asset.
    func registeredVariant(for traits: UITraitCollection) -> UIImage? { lazyAsset.load()?.variant(for: traits) }

    func belonging(to asset: UIImageAsset?) -> UIImage {
        let copy = UIImage(content: content, options: options, family: family)
        if let asset { _ = copy.lazyAsset.storeIfNil(asset) }
        return copy
    }

    var slicing: ImageSlicing? { options.slicing ?? content.slicing }
    /// Whether it is mirrored, or has another variant, from right to left.
    package var followsDirection: Bool {
        guard mirroring == .never, imageOrientation == .up else { return true }
        guard let family, family.isDirected, !isSymbolImage else { return false }
        let pictures = [UITraitEnvironmentLayoutDirection.leftToRight, .rightToLeft].map {
            family.content(UITraitCollection(layoutDirection: $0), nil)?.picture
        }
        return pictures[0] !== pictures[1]
    }

    var mirroring: ImageContent.Mirroring { options.mirroring ?? content.mirroring }

    /// The name of the asset or symbol.
    package var name: String? { family?.name }
    /// Whether the asset has a form of its own for some language.
    package var isLocalized: Bool { family?.isLocalized ?? false }
    /// Where the picture is not what iOS would show.
    package var guesses: [String] { content.guesses }

    // MARK: Derived images

    open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage { with { $0.renderingMode = renderingMode } }

    /// The image's shape in one colour. A view that shows it as a template still uses its own tint.
    open func withTintColor(_ color: UIColor) -> UIImage { with { $0.tint = color } }

    open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        with { ($0.tint, $0.renderingMode) = (color, renderingMode) }
    }

    open func withAlignmentRectInsets(_ alignmentInsets: UIEdgeInsets) -> UIImage {
        with { $0.alignmentInsets = alignmentInsets }
    }

    /// An image whose caps keep their size, while the rest is tiled.
    open func resizableImage(withCapInsets capInsets: UIEdgeInsets) -> UIImage {
        resizableImage(withCapInsets: capInsets, resizingMode: .tile)
    }

    open func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode) -> UIImage {
        with { $0.slicing = ImageSlicing(capInsets: capInsets, mode: resizingMode) }
    }

    /// An image that stretches the one point after each cap. A cap of 0 stretches that whole axis.
    open func stretchableImage(withLeftCapWidth leftCapWidth: Int, topCapHeight: Int) -> UIImage {
        let (left, top) = (CGFloat(leftCapWidth), CGFloat(topCapHeight))
        let insets = UIEdgeInsets(
            top: top, left: left, bottom: top > 0 ? max(size.height - top - 1, 0) : 0,
            right: left > 0 ? max(size.width - left - 1, 0) : 0)
        return resizableImage(withCapInsets: insets, resizingMode: .stretch)
    }

    /// An image that views mirror in a right-to-left layout.
    open func imageFlippedForRightToLeftLayoutDirection() -> UIImage { with { $0.mirroring = .inRightToLeft } }

    open func withHorizontallyFlippedOrientation() -> UIImage { with { $0.orientation = $0.orientation.flipped } }

    /// The symbol with the settings that `configuration` specifies replaced.
    open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        withConfiguration(symbolConfiguration?.applying(configuration) ?? configuration)
    }

    /// The symbol with all its settings replaced. Other images stay as they are.
    open func withConfiguration(_ configuration: Configuration) -> UIImage {
        guard let family, family.isSymbol else { return self }
        var options = options
        options.symbolConfiguration = configuration as? SymbolConfiguration
        let content = family.content(.current, options.symbolConfiguration) ?? content
        return UIImage(content: content, options: options, family: family)
    }

    private func with(_ change: (inout ImageOptions) -> Void) -> UIImage {
        var options = options
        change(&options)
        let changed = UIImage(content: content, options: options, family: family)
        return lazyAsset.load().map { changed.belonging(to: $0.map { $0.with(change) }) } ?? changed
    }

    // MARK: Drawing into the current context

    open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

    open func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    /// Draws with normal blending at full opacity, whatever the context is set to.
    open func draw(in rect: CGRect) { draw(in: rect, blendMode: .normal, alpha: 1) }

    /// Draws the image. A template with no tint of its own takes the context's fill colour.
    open func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
        UIGraphicsGetCurrentContext()?.using(blendMode, alpha: alpha) { context in
            let takesFill = options.tint == nil && renderingMode == .alwaysTemplate
            resolved(for: .current).draw(in: rect, context: context, tint: takesFill ? context.fillColor : nil)
        }
    }

    /// Fills the rectangle with copies of the image, counted from the origin.
    open func drawAsPattern(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext(), let picture = flattened.map(Picture.init) else { return }
        picture.draw(picture.bounds, in: rect, tile: CGRect(origin: .zero, size: size), context: context, tint: nil)
    }

    // MARK: Encoding

    public func pngData() -> Data? { flattened?.pngData() }

    /// A JPEG of the image over white, of a quality from 0 to 1.
    public func jpegData(compressionQuality: CGFloat) -> Data? { flattened?.jpegData(quality: compressionQuality) }

    // MARK: Identity

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIImage else { return false }
        return content == other.content && options == other.options
    }

    open override var hash: Int { content.picture.map { ObjectIdentifier($0).hashValue } ?? 0 }
}

/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage
