import Foundation

/// Something that takes the outline of a shape: a stored path, or Cairo directly.
protocol PathBuilder {
    mutating func move(_ point: CGPoint)
    mutating func line(_ point: CGPoint)
    mutating func curve(_ control1: CGPoint, _ control2: CGPoint, _ point: CGPoint)
    mutating func close()
}

extension PathBuilder {
    mutating func rectangle(_ rect: CGRect) {
        guard !rect.isNull else { return }
        move(CGPoint(x: rect.minX, y: rect.minY))
        line(CGPoint(x: rect.maxX, y: rect.minY))
        line(CGPoint(x: rect.maxX, y: rect.maxY))
        line(CGPoint(x: rect.minX, y: rect.maxY))
        close()
    }

    /// Continues along an elliptic arc from the point at `start`, in pieces of at most a quarter turn.
    mutating func arc(center: CGPoint, radii: CGSize, start: CGFloat, sweep: CGFloat) {
        guard sweep.isFinite, sweep != 0 else { return }
        let sweep = sweep.limited(-64 * .pi, 64 * .pi)
        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
        let step = sweep / CGFloat(count)
        let handle = 4 / 3 * tan(step / 4)
        func point(_ angle: CGFloat, along tangent: CGFloat) -> CGPoint {
            CGPoint(
                x: center.x + radii.width * (cos(angle) - tangent * sin(angle)),
                y: center.y + radii.height * (sin(angle) + tangent * cos(angle)))
        }
        for index in 0..<count {
            let from = start + step * CGFloat(index)
            curve(point(from, along: handle), point(from + step, along: -handle), point(from + step, along: 0))
        }
    }
}
