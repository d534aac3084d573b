import Foundation

/// The segments of a path, as a value.
struct Outline: PathBuilder, Hashable, Sendable {
    enum Segment: Hashable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case quad(CGPoint, CGPoint)
        case curve(CGPoint, CGPoint, CGPoint)
        case close

        var points: [CGPoint] {
            switch self {
            case .move(let point), .line(let point): [point]
            case .quad(let control, let point): [control, point]
            case .curve(let first, let second, let point): [first, second, point]
            case .close: []
            }
        }
    }

    private(set) var segments: [Segment] = []
    private(set) var current: CGPoint?
    private var start: CGPoint = .zero

    mutating func move(_ point: CGPoint) {
        segments.append(.move(point))
        (start, current) = (point, point)
    }

    // As in Core Graphics, a segment with no current point is dropped.
    mutating func line(_ point: CGPoint) { add(.line(point), to: point) }
    mutating func quad(_ control: CGPoint, _ point: CGPoint) { add(.quad(control, point), to: point) }
    mutating func curve(_ control1: CGPoint, _ control2: CGPoint, _ point: CGPoint) {
        add(.curve(control1, control2, point), to: point)
    }
    mutating func close() { if segments.last != .close { add(.close, to: start) } }

    private mutating func add(_ segment: Segment, to end: CGPoint) {
        guard current != nil else { return }
        segments.append(segment)
        current = end
    }

    mutating func append(_ other: Outline, _ t: CGAffineTransform) {
        for segment in other.segments {
            switch segment {
            case .move(let point): move(point.applying(t))
            case .line(let point): line(point.applying(t))
            case .quad(let control, let point): quad(control.applying(t), point.applying(t))
            case .curve(let a, let b, let point): curve(a.applying(t), b.applying(t), point.applying(t))
            case .close: close()
            }
        }
    }

    func applying(_ transform: CGAffineTransform) -> Outline {
        var result = Outline()
        result.append(self, transform)
        return result
    }

    /// Feeds the segments to `builder`, with quadratic curves raised to cubic ones.
    func trace(into builder: inout some PathBuilder) {
        var (first, last) = (CGPoint.zero, CGPoint.zero)
        for segment in segments {
            switch segment {
            case .move(let point):
                builder.move(point)
                (first, last) = (point, point)
            case .line(let point):
                builder.line(point)
                last = point
            case .quad(let control, let point):
                func handle(_ end: CGPoint) -> CGPoint {
                    CGPoint(x: (end.x + 2 * control.x) / 3, y: (end.y + 2 * control.y) / 3)
                }
                builder.curve(handle(last), handle(point), point)
                last = point
            case .curve(let control1, let control2, let point):
                builder.curve(control1, control2, point)
                last = point
            case .close:
                builder.close()
                last = first
            }
        }
    }

    /// The box of all points, control points included.
    var controlBounds: CGRect { CGRect(around: segments.lazy.flatMap(\.points)) }

    /// The same figures, each run backwards.
    func reversed() -> Outline {
        var result = Outline()
        var (first, last) = (CGPoint.zero, CGPoint.zero)
        var backwards: [Segment] = []
        func finishFigure() {
            guard !backwards.isEmpty else { return }
            result.move(last)
            for segment in backwards.reversed() { result.add(segment, to: first) }
            backwards = []
        }
        for segment in segments {
            switch segment {
            case .move(let point):
                finishFigure()
                first = point
            case .line: backwards.append(.line(last))
            case .quad(let control, _): backwards.append(.quad(control, last))
            case .curve(let control1, let control2, _): backwards.append(.curve(control2, control1, last))
            case .close:
                finishFigure()
                result.close()
            }
            last = segment.points.last ?? first
        }
        finishFigure()
        return result
    }
}

extension CGRect {
    /// The smallest rectangle that holds the points; null when there are none.
    init(around points: some Sequence<CGPoint>) {
        var (x0, y0, x1, y1) = (CGFloat.infinity, CGFloat.infinity, -CGFloat.infinity, -CGFloat.infinity)
        for point in points {
            (x0, y0, x1, y1) = (min(x0, point.x), min(y0, point.y), max(x1, point.x), max(y1, point.y))
        }
        self = x0 <= x1 ? CGRect(x: x0, y: y0, width: x1 - x0, height: y1 - y0) : .null
    }
}
