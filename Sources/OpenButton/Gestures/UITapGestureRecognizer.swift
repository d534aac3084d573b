/// Recognizes one or more taps.
@preconcurrency @MainActor
open class UITapGestureRecognizer: UIGestureRecognizer {
    /// Guesses: iOS does not publish how far a finger may stray, or how soon the next tap must come.
    private static let slop: CGFloat = 45
    private static let interval: TimeInterval = 0.35

    open var numberOfTapsRequired: Int = 1
    open var numberOfTouchesRequired: Int = 1

    private var start: CGPoint?

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if fingersDown.count > numberOfTouchesRequired { state = .failed }
        if self.touches.count <= numberOfTouchesRequired {
            start = location(in: nil)
        } else {
            touchesMoved(touches, with: event)
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let start, fingersDown.count == numberOfTouchesRequired else { return }
        if location(in: nil).distance(to: start) > Self.slop { state = .failed }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard fingersDown.isEmpty else { return }
        let fingers: Int = max(1, numberOfTouchesRequired)
        if !self.touches.count.isMultiple(of: fingers) {
            state = .failed
        } else if self.touches.count / fingers >= numberOfTapsRequired {
            state = .ended
        } else {
            become(.failed, after: Self.interval)
        }
    }
}

extension CGPoint {
    func distance(to other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }
}
