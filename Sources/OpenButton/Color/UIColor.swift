/// A colour, either fixed or chosen by the traits that it is shown under.
///
///     let ink = UIColor { $0.userInterfaceStyle == .dark ? .white : .black }
open class UIColor: NSObject, NSCopying, _ExpressibleByColorLiteral, @unchecked Sendable {
    private let foundationTag: FoundationTag = FoundationTag()

    let source: ColorSource

    init(source: ColorSource) { self.source = source }

    /// A clear colour.
    public override init() { source = .fixed(.clear, isGray: true) }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        source = .fixed(RGBA(red: red, green: green, blue: blue, alpha: alpha), isGray: false)
    }

    public init(white: CGFloat, alpha: CGFloat) { source = .fixed(RGBA(white: white, alpha: alpha), isGray: true) }

    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        source = .fixed(RGBA(hue: hue, saturation: saturation, brightness: brightness, alpha: alpha), isGray: false)
    }

    /// The nearest sRGB colour to one in Display P3.
    public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        source = .fixed(RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha), isGray: false)
    }

    public init(cgColor: CGColor) {
        source = cgColor.tiles == nil ? .fixed(cgColor.rgba, isGray: cgColor.isGray) : .pattern(cgColor)
    }

    /// A colour that asks the closure each time it is resolved.
    public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        source = .provided(ColorSource.Provider(dynamicProvider))
    }

    package init(_ rgba: RGBA) { source = .fixed(rgba, isGray: false) }

    public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    // MARK: Resolving

    /// The colour's value under `traits`, where `tint` is what `UIColor.tintColor` stands for.
    package func rgba(for traits: UITraitCollection, tint: UIColor? = nil) -> RGBA {
        source.resolved(for: traits, tint: tint).rgba
    }

    package var isDynamic: Bool { if case .fixed = source { false } else { pattern == nil } }

    /// The colour under the current traits.
    open var cgColor: CGColor {
        if let pattern { return pattern }
        let (rgba, isGray) = source.resolved(for: .current, tint: nil)
        return CGColor(rgba, isGray: isGray)
    }

    /// The fixed colour that this one is under the given traits.
    open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        guard isDynamic else { return self }
        let (rgba, isGray) = source.resolved(for: traitCollection, tint: nil)
        return UIColor(source: .fixed(rgba, isGray: isGray))
    }

    /// The same colour with its alpha replaced. A dynamic colour stays dynamic.
    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(source: source.withAlpha(alpha)) }

    // MARK: Components, under the current traits

    @discardableResult
    open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let color = rgba(for: .current)
        red?.pointee = color.red
        green?.pointee = color.green
        blue?.pointee = color.blue
        alpha?.pointee = color.alpha
        return true
    }

    @discardableResult
    open func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let color = rgba(for: .current)
        white?.pointee = color.grey
        alpha?.pointee = color.alpha
        return true
    }

    @discardableResult
    open func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let color = rgba(for: .current)
        hue?.pointee = color.hue
        saturation?.pointee = color.saturation
        brightness?.pointee = color.brightness
        alpha?.pointee = color.alpha
        return true
    }

    // MARK: Drawing

    /// Makes this the fill and stroke colour of the current context.
    open func set() {
        setFill()
        setStroke()
    }

    open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
    open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    // MARK: Identity

    /// As in UIKit, a grey never equals an RGB colour, nor a dynamic colour a fixed one.
    open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.source == source }
    open override var hash: Int { source.hashValue }
    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override var description: String {
        let color = rgba(for: .current)
        return "\(isDynamic ? "dynamic, now " : "")sRGB \(color.red) \(color.green) \(color.blue) \(color.alpha)"
    }
}

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor
