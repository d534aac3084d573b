import Foundation

/// The kind of one segment of a path.
public enum CGPathElementType: Int32, Sendable {
    case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One segment of a path. `points` is valid only during `applyWithBlock`.
public struct CGPathElement {
    public var type: CGPathElementType
    public var points: UnsafeMutablePointer<CGPoint>
}

/// Lines and curves that can be filled, stroked or clipped to.
public class CGPath: Hashable, @unchecked Sendable {
    var outline: Outline

    init(outline: Outline) { self.outline = outline }

    private init(_ transform: UnsafePointer<CGAffineTransform>?, _ build: (inout Outline) -> Void) {
        outline = Outline()
        outline.addShape(transform?.pointee ?? .identity, build)
    }

    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(transform) { $0.rectangle(rect) }
    }

    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(transform) { $0.ellipse(in: rect) }
    }

    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        self.init(transform) { $0.rectangle(rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight) }
    }

    public var isEmpty: Bool { outline.segments.isEmpty }
    public var currentPoint: CGPoint { outline.current ?? .zero }
    /// The box of the path and its control points.
    public var boundingBox: CGRect { outline.controlBounds }
    /// The box of the path alone.
    public var boundingBoxOfPath: CGRect { Polygons(outline).bounds }

    /// Whether the point, after `transform`, is inside the path or on its edge.
    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        Polygons(outline).contains(point.applying(transform), rule: rule)
    }

    public func copy() -> CGPath? { CGPath(outline: outline) }
    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
        CGPath(outline: outline.applying(transform?.pointee ?? .identity))
    }
    public func mutableCopy() -> CGMutablePath? { mutableCopy(using: nil) }
    public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        let copy = CGMutablePath()
        copy.addPath(self, transform: transform?.pointee ?? .identity)
        return copy
    }

    package func reversed() -> CGPath { CGPath(outline: outline.reversed()) }

    /// Calls `block` with each segment in turn.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        for segment in outline.segments {
            let type: CGPathElementType =
                switch segment {
                case .move: .moveToPoint
                case .line: .addLineToPoint
                case .quad: .addQuadCurveToPoint
                case .curve: .addCurveToPoint
                case .close: .closeSubpath
                }
            var points = segment.points + [.zero]
            points.withUnsafeMutableBufferPointer { buffer in
                guard let first = buffer.baseAddress else { return }
                withUnsafePointer(to: CGPathElement(type: type, points: first), block)
            }
        }
    }

    public static func == (lhs: CGPath, rhs: CGPath) -> Bool { lhs.outline.segments == rhs.outline.segments }
    public func hash(into hasher: inout Hasher) { hasher.combine(outline.segments) }
}
