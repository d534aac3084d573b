import Foundation

/// A matrix that maps `(x, y)` to `(a x + c y + tx, b x + d y + ty)`.
public struct CGAffineTransform: Hashable, Codable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    /// The transform that changes nothing.
    public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// The matrix of all zeros.
    public init() { self.init(0, 0, 0, 0, 0, 0) }

    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.init(a, b, c, d, tx, ty)
    }

    public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

    public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

    /// A rotation in radians, from the x axis towards the y axis.
    public init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }

    public var isIdentity: Bool { self == .identity }

    /// The transform that applies the receiver and then `t2`.
    public func concatenating(_ t2: CGAffineTransform) -> CGAffineTransform {
        CGAffineTransform(
            a * t2.a + b * t2.c, a * t2.b + b * t2.d, c * t2.a + d * t2.c, c * t2.b + d * t2.d,
            tx * t2.a + ty * t2.c + t2.tx, tx * t2.b + ty * t2.d + t2.ty)
    }

    /// The transform that translates and then applies the receiver.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(a, b, c, d, x * a + y * c + tx, x * b + y * d + ty)
    }

    /// The transform that scales and then applies the receiver.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(a * x, b * x, c * y, d * y, tx, ty)
    }

    /// The transform that rotates and then applies the receiver.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The inverse, or the receiver itself when it has none.
    public func inverted() -> CGAffineTransform {
        let det = determinant
        guard det != 0 else { return self }
        return CGAffineTransform(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det)
    }

    package var determinant: CGFloat { a * d - b * c }

    /// The factor by which lengths grow, averaged over both axes.
    package var lengthScale: CGFloat { abs(determinant).squareRoot() }
}

extension CGPoint {
    public func applying(_ t: CGAffineTransform) -> CGPoint {
        CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty)
    }
}

extension CGSize {
    public func applying(_ t: CGAffineTransform) -> CGSize {
        CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
    }
}

extension CGRect {
    /// The smallest rectangle that holds the four transformed corners.
    public func applying(_ t: CGAffineTransform) -> CGRect {
        if isNull || isInfinite { return self }
        let start = origin.applying(t)
        let (wx, wy, hx, hy) = (t.a * size.width, t.b * size.width, t.c * size.height, t.d * size.height)
        return CGRect(
            x: start.x + min(wx, 0) + min(hx, 0), y: start.y + min(wy, 0) + min(hy, 0),
            width: abs(wx) + abs(hx), height: abs(wy) + abs(hy))
    }
}
