/// Recognizes a drag.
@preconcurrency @MainActor
open class UIPanGestureRecognizer: UIGestureRecognizer {
    /// How far the fingers move before it begins, as is widely reported of iOS.
    private static let threshold: CGFloat = 10

    open var minimumNumberOfTouches: Int = 1
    open var maximumNumberOfTouches: Int = .max

    /// In the window, as are `last` and `speed`.
    private var moved: CGPoint = .zero
    private var last: (point: CGPoint, time: TimeInterval) = (.zero, 0)
    private var speed: CGPoint = .zero

    open func translation(in view: UIView?) -> CGPoint { Self.vector(moved) { view?.convert($0, from: nil) ?? $0 } }

    open func setTranslation(_ translation: CGPoint, in view: UIView?) {
        moved = Self.vector(translation) { view?.convert($0, to: nil) ?? $0 }
    }

    /// In points a second, between the last two moves.
    open func velocity(in view: UIView?) -> CGPoint { Self.vector(speed) { view?.convert($0, from: nil) ?? $0 } }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        last = (location(in: nil), event.timestamp)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        let point: CGPoint = location(in: nil)
        let step = CGPoint(x: point.x - last.point.x, y: point.y - last.point.y)
        let time: TimeInterval = event.timestamp - last.time
        if time > 0 { speed = CGPoint(x: step.x / time, y: step.y / time) }
        moved = CGPoint(x: moved.x + step.x, y: moved.y + step.y)
        last = (point, event.timestamp)
        let hasFingers: Bool =
            fingersDown.count >= minimumNumberOfTouches && fingersDown.count <= maximumNumberOfTouches
        if hasWon {
            state = .changed
        } else if hasFingers, moved.distance(to: .zero) >= Self.threshold {
            state = .began
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        last.point = location(in: nil)
        if fingersDown.isEmpty { state = hasWon ? .ended : .failed }
    }

    open override func reset() { (moved, speed) = (.zero, .zero) }

    private static func vector(_ vector: CGPoint, through convert: (CGPoint) -> CGPoint) -> CGPoint {
        let (tip, origin): (CGPoint, CGPoint) = (convert(vector), convert(.zero))
        return CGPoint(x: tip.x - origin.x, y: tip.y - origin.y)
    }
}
