import Foundation

extension Outline {
    mutating func addShape(_ transform: CGAffineTransform, _ build: (inout Outline) -> Void) {
        var shape = Outline()
        build(&shape)
        append(shape, transform)
    }

    mutating func lines(_ points: [CGPoint]) {
        guard let first = points.first else { return }
        move(first)
        for point in points.dropFirst() { line(point) }
    }

    mutating func ellipse(in rect: CGRect) {
        guard !rect.isNull else { return }
        move(CGPoint(x: rect.maxX, y: rect.midY))
        let radii = CGSize(width: rect.width / 2, height: rect.height / 2)
        arc(center: CGPoint(x: rect.midX, y: rect.midY), radii: radii, start: 0, sweep: 2 * .pi)
        close()
    }

    mutating func rectangle(_ rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat) {
        let (w, h) = (cornerWidth.limited(0, rect.width / 2), cornerHeight.limited(0, rect.height / 2))
        guard w > 0, h > 0 else { return rectangle(rect) }
        let stretch = CGAffineTransform(1, 0, 0, h / w, rect.minX, rect.minY)
        let unstretched = CGRect(x: 0, y: 0, width: rect.width, height: rect.height * w / h)
        addShape(stretch) { $0.rectangle(unstretched, corners: CornerRadii(all: w)) }
    }

    /// A circular arc, joined to the current point by a line.
    mutating func addArc(center: CGPoint, radius: CGFloat, start: CGFloat, sweep: CGFloat, _ t: CGAffineTransform) {
        let first = CGPoint(x: center.x + radius * cos(start), y: center.y + radius * sin(start)).applying(t)
        if current == nil { move(first) } else { line(first) }
        let unit = CGAffineTransform(radius, 0, 0, radius, center.x, center.y).concatenating(t)
        var piece = Outline()
        piece.move(.zero)
        piece.arc(center: .zero, radii: CGSize(width: 1, height: 1), start: start, sweep: sweep)
        for case .curve(let a, let b, let end) in piece.segments {
            curve(a.applying(unit), b.applying(unit), end.applying(unit))
        }
    }

    /// The signed angle from `start` to `end`. Clockwise means falling angles, as in a space where y points up.
    static func sweep(from start: CGFloat, to end: CGFloat, clockwise: Bool) -> CGFloat {
        let (turn, sign): (CGFloat, CGFloat) = (2 * .pi, clockwise ? -1 : 1)
        let delta = (end - start) * sign
        if delta >= 0 { return sign * min(delta, turn) }
        return sign * (turn + delta.truncatingRemainder(dividingBy: turn))
    }

    /// The arc that rounds the corner between the current point, `corner` and `end`.
    mutating func addArc(corner: CGPoint, end: CGPoint, radius: CGFloat, _ t: CGAffineTransform) {
        guard let from = current?.applying(t.inverted()) else { return }
        let incoming = atan2(corner.y - from.y, corner.x - from.x)
        let turn = (atan2(end.y - corner.y, end.x - corner.x) - incoming).remainder(dividingBy: 2 * .pi)
        guard radius > 0, from != corner, end != corner, abs(sin(turn)) > 1e-9 else { return line(corner.applying(t)) }
        let back = radius * tan(abs(turn) / 2)
        let start = incoming + (turn > 0 ? -.pi / 2 : .pi / 2)
        let center = CGPoint(
            x: corner.x - back * cos(incoming) - radius * cos(start),
            y: corner.y - back * sin(incoming) - radius * sin(start))
        addArc(center: center, radius: radius, start: start, sweep: turn, t)
    }
}
