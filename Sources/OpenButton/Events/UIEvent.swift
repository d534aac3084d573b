/// Something that the user did.
@preconcurrency @MainActor
open class UIEvent: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// The kind of input.
    public enum EventType: Int, Sendable {
        case touches = 0
        case presses = 3
    }

    private let touches: Set<UITouch>
    private let time: TimeInterval

    public override convenience init() { self.init(touches: [], time: Clock.current.now) }

    init(touches: Set<UITouch>, time: TimeInterval) { (self.touches, self.time) = (touches, time) }

    open var type: EventType { .touches }
    open var timestamp: TimeInterval { time }

    /// Every finger that is on the screen, whether it changed or not.
    open var allTouches: Set<UITouch>? { touches.isEmpty ? nil : touches }

    open func touches(for view: UIView) -> Set<UITouch>? {
        let found = touches.filter { $0.view === view }
        return found.isEmpty ? nil : found
    }
}

/// A key going down or up.
@preconcurrency @MainActor
open class UIPressesEvent: UIEvent {
    private let press: UIPress

    init(_ press: UIPress) {
        self.press = press
        super.init(touches: [], time: press.timestamp)
    }

    open override var type: EventType { .presses }
    open var allPresses: Set<UIPress> { [press] }
}
