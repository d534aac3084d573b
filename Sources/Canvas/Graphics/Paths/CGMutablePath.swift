import Foundation

/// A path that is built segment by segment. Each method maps its points through `transform`.
public final class CGMutablePath: CGPath, @unchecked Sendable {
    public init() { super.init(outline: Outline()) }

    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.move(point.applying(transform))
    }

    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.line(point.applying(transform))
    }

    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        outline.addShape(transform) { $0.lines(points) }
    }

    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        outline.quad(control.applying(transform), end.applying(transform))
    }

    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        outline.curve(control1.applying(transform), control2.applying(transform), end.applying(transform))
    }

    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.addShape(transform) { $0.rectangle(rect) }
    }

    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.addShape(transform) { $0.rectangle(rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight) }
    }

    package func addRect(_ rect: CGRect, corners: CornerRadii) { outline.rectangle(rect, corners: corners) }

    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.addShape(transform) { $0.ellipse(in: rect) }
    }

    /// Adds an arc. Where y points down, as in a view, a `clockwise` arc appears anticlockwise.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let sweep = Outline.sweep(from: startAngle, to: endAngle, clockwise: clockwise)
        outline.addArc(center: center, radius: radius, start: startAngle, sweep: sweep, transform)
    }

    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.addArc(center: center, radius: radius, start: startAngle, sweep: delta, transform)
    }

    /// Rounds the corner that the current point, `tangent1End` and `tangent2End` make.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.addArc(corner: tangent1End, end: tangent2End, radius: radius, transform)
    }

    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        let other = path.outline
        outline.append(other, transform)
    }

    public func closeSubpath() { outline.close() }
}
