/// Recognizes fingers that stay down. Under a `TestScreen` it goes by the screen's clock.
@preconcurrency @MainActor
open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    /// How far the fingers may move before the press is recognized.
    open var allowableMovement: CGFloat = 10
    open var numberOfTouchesRequired: Int = 1

    private var start: CGPoint = .zero

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard state == .possible else { return }
        start = location(in: nil)
        if fingersDown.count > numberOfTouchesRequired { state = .failed }
        guard fingersDown.count == numberOfTouchesRequired else { return }
        if minimumPressDuration > 0 { become(.began, after: minimumPressDuration) } else { state = .began }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        if hasWon {
            state = .changed
        } else if location(in: nil).distance(to: start) > allowableMovement {
            state = .failed
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = hasWon ? .ended : .failed }
}
