/// Watches the touches on a view and on all inside it, and takes them when they make its gesture.
@preconcurrency @MainActor
open class UIGestureRecognizer: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// A tap goes from `possible` straight to `ended`; a long press and a pan go by `began` and `changed`.
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static var recognized: State { .ended }
    }

    private struct Action {
        weak var target: AnyObject?
        let selector: Selector
    }

    private struct Blocker {
        weak var recognizer: UIGestureRecognizer?
    }

    open weak var delegate: (any UIGestureRecognizerDelegate)?
    public internal(set) weak var view: UIView?
    open var name: String?
    /// Whether the touched view gets `touchesCancelled` once the gesture is recognized.
    open var cancelsTouchesInView: Bool = true
    /// Whether the touched view hears nothing until the gesture has failed.
    open var delaysTouchesBegan: Bool = false
    /// Whether it hears of the lift only once the gesture has failed, as it must for a double tap.
    open var delaysTouchesEnded: Bool = true
    open var isEnabled: Bool = true { didSet { if !isEnabled { abandon() } } }

    /// For a subclass to set.
    open var state: State {
        get { current }
        set {
            current = newValue
            hasNews = true
            arena?.settle()
        }
    }

    var current: State = .possible
    /// Whether the state has been set since the actions last ran.
    var hasNews: Bool = false
    /// Whether it has been let through, so that its actions run.
    var hasWon: Bool = false
    weak var arena: GestureArena?
    /// Those of the present attempt, lifted or not.
    var touches: [UITouch] = []
    /// For the library's own recognizers.
    var handler: (() -> Void)?
    private var blockers: [Blocker] = []
    private var actions: [Action] = []
    /// Counts attempts, so that a timer knows when it is stale.
    private var attempt: Int = 0

    public init(target: Any?, action: Selector?) {
        super.init()
        if let target, let action { addTarget(target, action: action) }
    }

    public override convenience init() { self.init(target: nil, action: nil) }

    /// The target is not retained.
    open func addTarget(_ target: Any, action: Selector) {
        removeTarget(target, action: action)
        actions.append(Action(target: target as AnyObject, selector: action))
    }

    open func removeTarget(_ target: Any?, action: Selector?) {
        actions.removeAll {
            (target == nil || $0.target === target as AnyObject) && (action ?? $0.selector) == $0.selector
        }
    }

    /// Makes it wait, and give up if the other one is recognized.
    open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
        blockers.append(Blocker(recognizer: otherGestureRecognizer))
    }

    open var numberOfTouches: Int { counted.count }

    /// The middle of its touches.
    open func location(in view: UIView?) -> CGPoint {
        let points: [CGPoint] = counted.map { $0.location(in: view) }
        let count = CGFloat(max(1, points.count))
        return CGPoint(x: points.map(\.x).reduce(0, +) / count, y: points.map(\.y).reduce(0, +) / count)
    }

    open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        counted.indices.contains(touchIndex) ? counted[touchIndex].location(in: view) : .zero
    }

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) { state = hasWon ? .cancelled : .failed }
    /// Called after each attempt, before the next.
    open func reset() {}

    var fingersDown: [UITouch] { touches.filter { $0.phase != .ended && $0.phase != .cancelled } }
    private var counted: [UITouch] { fingersDown.isEmpty ? touches.suffix(1) : fingersDown }
    var isOver: Bool { current == .failed || hasWon && (current == .ended || current == .cancelled) }

    func waits(for other: UIGestureRecognizer) -> Bool {
        blockers.contains { $0.recognizer === other }
            || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
            || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
    }

    func sendActions() {
        handler?()
        for action in actions {
            if let target = action.target {
                UIApplication.shared.sendAction(action.selector, to: target, from: self, for: nil)
            }
        }
    }

    func abandon() { if arena != nil, !isOver { state = hasWon ? .cancelled : .failed } }

    func finishAttempt() {
        attempt += 1
        (current, hasNews, hasWon, arena, touches) = (.possible, false, false, nil, [])
        reset()
    }

    /// Takes a state later, if the attempt is then still undecided and has had no further touch.
    func become(_ next: State, after delay: TimeInterval) {
        view?.window?.clock.schedule(after: delay) { [weak self, attempt, count = touches.count] in
            guard let self, self.attempt == attempt, current == .possible, touches.count == count else { return }
            state = next
        }
    }
}

/// Has a say in whether a gesture may begin, and in how it gets on with others.
@preconcurrency @MainActor
public protocol UIGestureRecognizerDelegate: AnyObject {
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer)
        -> Bool
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer
    ) -> Bool
}

extension UIGestureRecognizerDelegate {
    public func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool { true }
    public func gestureRecognizer(_: UIGestureRecognizer, shouldReceive _: UITouch) -> Bool { true }
    public func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer)
        -> Bool
    { false }
    public func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf _: UIGestureRecognizer) -> Bool {
        false
    }
    public func gestureRecognizer(_: UIGestureRecognizer, shouldBeRequiredToFailBy _: UIGestureRecognizer) -> Bool {
        false
    }
}
