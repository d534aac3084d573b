import Foundation

/// A fixed colour, held as sRGB or as grey.
public final class CGColor: Hashable, Sendable {
    package let rgba: RGBA
    /// Grey colours report two components, which code that reads `components` relies on.
    package let isGray: Bool
    package let tiles: ColorPattern?

    package init(_ rgba: RGBA, isGray: Bool, pattern: ColorPattern? = nil) {
        (self.rgba, self.isGray, tiles) = (rgba, isGray, pattern)
    }

    package convenience init(_ rgba: RGBA) { self.init(rgba, isGray: false) }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }

    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(RGBA(white: gray, alpha: alpha), isGray: true) }

    public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
        self.init(gray: gray, alpha: alpha)
    }

    /// A colour from the space's components followed by alpha.
    public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        self.init(space.color(components), isGray: space.model == .monochrome)
    }

    public var alpha: CGFloat { rgba.alpha }
    public var colorSpace: CGColorSpace? { isGray ? .gray : .rgb }
    public var numberOfComponents: Int { isGray ? 2 : 4 }

    /// White and alpha for a grey colour; otherwise red, green, blue and alpha.
    public var components: [CGFloat]? {
        (isGray ? [rgba.red, rgba.alpha] : [rgba.red, rgba.green, rgba.blue, rgba.alpha]).map { CGFloat($0) }
    }

    public func copy() -> CGColor? { self }
    public func copy(alpha: CGFloat) -> CGColor? { CGColor(rgba.withAlpha(alpha), isGray: isGray) }

    public static func == (lhs: CGColor, rhs: CGColor) -> Bool {
        lhs.rgba == rhs.rgba && lhs.isGray == rhs.isGray && lhs.tiles === rhs.tiles
    }
    public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }
}

extension CGColor: _ExpressibleByColorLiteral {
    public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }
}
