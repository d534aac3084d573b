import Foundation

/// A path with its curves replaced by short lines, for hit testing and tight bounds.
struct Polygons: PathBuilder {
    private var figures: [[CGPoint]] = []

    init(_ outline: Outline) { outline.trace(into: &self) }

    mutating func move(_ point: CGPoint) { figures.append([point]) }
    mutating func line(_ point: CGPoint) { figures[figures.count - 1].append(point) }
    mutating func close() { if let start = figures.last?.first { move(start) } }

    mutating func curve(_ control1: CGPoint, _ control2: CGPoint, _ point: CGPoint) {
        guard let from = figures.last?.last else { return }
        // The turning points make the bounds exact.
        let turns =
            Self.turningPoints(from.x, control1.x, control2.x, point.x)
            + Self.turningPoints(from.y, control1.y, control2.y, point.y)
        for t in ((1...32).map { CGFloat($0) / 32 } + turns).sorted() {
            let s = 1 - t
            let (w0, w1, w2, w3) = (s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t)
            let x = w0 * from.x + w1 * control1.x + w2 * control2.x + w3 * point.x
            let y = w0 * from.y + w1 * control1.y + w2 * control2.y + w3 * point.y
            line(CGPoint(x: x, y: y))
        }
    }

    private static func turningPoints(_ p0: CGFloat, _ p1: CGFloat, _ p2: CGFloat, _ p3: CGFloat) -> [CGFloat] {
        let a: CGFloat = p3 - p0 + 3 * (p1 - p2)
        let b: CGFloat = 2 * (p0 - 2 * p1 + p2)
        let c: CGFloat = p1 - p0
        let root = (b * b - 4 * a * c).squareRoot()
        let solutions: [CGFloat] = abs(a) < 1e-12 ? [-c / b] : [(root - b) / (2 * a), (-root - b) / (2 * a)]
        return solutions.filter { $0 > 1e-6 && $0 < 1 - 1e-6 }
    }

    var bounds: CGRect { CGRect(around: figures.joined()) }

    func contains(_ point: CGPoint, rule: CGPathFillRule) -> Bool {
        var winding = 0
        for figure in figures where figure.count > 1 {
            for (a, b) in zip(figure, figure.dropFirst() + [figure[0]]) {
                let side = (b.x - a.x) * (point.y - a.y) - (point.x - a.x) * (b.y - a.y)
                if side == 0, (point.x - a.x) * (point.x - b.x) <= 0, (point.y - a.y) * (point.y - b.y) <= 0 {
                    return true
                }
                if a.y <= point.y, b.y > point.y, side > 0 { winding += 1 }
                if a.y > point.y, b.y <= point.y, side < 0 { winding -= 1 }
            }
        }
        return rule == .winding ? winding != 0 : !winding.isMultiple(of: 2)
    }
}
