internal import CGraphics
import Foundation

extension CGContext {
    // MARK: Building the current path

    public func beginPath() { outline = Outline() }
    public func closePath() { outline.close() }
    public func move(to point: CGPoint) { outline.move(convertToDeviceSpace(point)) }
    public func addLine(to point: CGPoint) { outline.line(convertToDeviceSpace(point)) }
    public func addLines(between points: [CGPoint]) { outline.addShape(state.transform) { $0.lines(points) } }
    public func addRect(_ rect: CGRect) { outline.addShape(state.transform) { $0.rectangle(rect) } }
    public func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }
    public func addEllipse(in rect: CGRect) { outline.addShape(state.transform) { $0.ellipse(in: rect) } }
    public func addPath(_ path: CGPath) { outline.append(path.outline, state.transform) }

    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        outline.quad(convertToDeviceSpace(control), convertToDeviceSpace(end))
    }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        outline.curve(convertToDeviceSpace(control1), convertToDeviceSpace(control2), convertToDeviceSpace(end))
    }

    /// Adds an arc. Where y points down, as in a view, a `clockwise` arc appears anticlockwise.
    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        let sweep = Outline.sweep(from: startAngle, to: endAngle, clockwise: clockwise)
        outline.addArc(center: center, radius: radius, start: startAngle, sweep: sweep, state.transform)
    }

    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        outline.addArc(corner: tangent1End, end: tangent2End, radius: radius, state.transform)
    }

    public var isPathEmpty: Bool { outline.segments.isEmpty }
    public var path: CGPath? { isPathEmpty ? nil : CGPath(outline: outline.applying(state.transform.inverted())) }
    public var currentPointOfPath: CGPoint { outline.current.map(convertToUserSpace) ?? .zero }
    public var boundingBoxOfPath: CGRect { path?.boundingBox ?? .null }

    // MARK: Painting, which empties the current path

    public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }
    public func strokePath() { drawPath(using: .stroke) }

    public func drawPath(using mode: CGPathDrawingMode) {
        let shape = takePath()
        guard !shape.segments.isEmpty else { return }
        if mode != .stroke { fill(shape, rule: mode == .fill || mode == .fillStroke ? .winding : .evenOdd) }
        if mode != .fill, mode != .eoFill { stroke(shape) }
    }

    public func fill(_ rect: CGRect) {
        beginPath()
        fill(rect, corners: .zero, color: state.fillColor)
    }

    public func fill(_ rects: [CGRect]) { draw(.fill) { addRects(rects) } }
    public func fillEllipse(in rect: CGRect) { draw(.fill) { addEllipse(in: rect) } }
    public func stroke(_ rect: CGRect) { draw(.stroke) { addRect(rect) } }
    public func strokeEllipse(in rect: CGRect) { draw(.stroke) { addEllipse(in: rect) } }

    public func stroke(_ rect: CGRect, width: CGFloat) {
        saveGState()
        setLineWidth(width)
        stroke(rect)
        restoreGState()
    }

    /// Strokes a line between each pair of points.
    public func strokeLineSegments(between points: [CGPoint]) {
        draw(.stroke) {
            for index in stride(from: 1, to: points.count, by: 2) {
                addLines(between: [points[index - 1], points[index]])
            }
        }
    }

    /// Makes the rectangle transparent.
    public func clear(_ rect: CGRect) {
        saveGState()
        (state.shadow, state.alpha) = (nil, 1)
        setBlendMode(state.mask == nil ? .clear : .destinationOut)
        fill(rect, corners: .zero, color: .black)
        restoreGState()
        forgetBlankness()
    }

    /// Empties the current path and returns it, or nothing if a point is not a number.
    func takePath() -> Outline {
        defer { beginPath() }
        let isBroken = outline.segments.contains { $0.points.contains { $0.x.isNaN || $0.y.isNaN } }
        return isBroken ? Outline() : outline
    }

    private func draw(_ mode: CGPathDrawingMode, _ build: () -> Void) {
        beginPath()
        build()
        drawPath(using: mode)
    }

    private func fill(_ shape: Outline, rule: CGPathFillRule) {
        paint(with: state.fillColor, within: shape.controlBounds) { target in
            setPath(on: target, from: state.transform.inverted()) { shape.trace(into: &$0) }
            cairo_set_fill_rule(target, rule.cairoRule)
            cairo_fill(target)
            cairo_set_fill_rule(target, CAIRO_FILL_RULE_WINDING)
        }
    }

    private func stroke(_ shape: Outline) {
        let (style, t, bounds) = (state.stroke, state.transform, shape.controlBounds)
        let scale = max(abs(t.a) + abs(t.c), abs(t.b) + abs(t.d))
        let reach = style.width.limited(0, 1e6) * scale * (style.join == .miter ? style.miterLimit.limited(2, 1e3) : 2)
        let span = (bounds.width + bounds.height) * CGFloat(shape.segments.count) / t.lengthScale
        paint(with: state.strokeColor, within: bounds.insetBy(dx: -reach / 2, dy: -reach / 2)) { target in
            setPath(on: target, from: t.inverted()) { shape.trace(into: &$0) }
            cairo_save(target)
            style.set(on: target, scale: scale, span: span)
            cairo_stroke(target)
            cairo_restore(target)
        }
    }

    /// Traces a path on this context's `cairo_t` or a shadow's. `space` maps the points to user space.
    func setPath(
        on target: OpaquePointer, from space: CGAffineTransform = .identity, _ build: (inout CairoPath) -> Void
    ) {
        var m = cairo_matrix_t()
        cairo_get_matrix(target, &m)
        let user = CGAffineTransform(m.xx, m.yx, m.xy, m.yy, m.x0, m.y0)
        CairoPath.set(on: target, transform: space.concatenating(user), build)
    }
}
