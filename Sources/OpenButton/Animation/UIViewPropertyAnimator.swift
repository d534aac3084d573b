/// Where an animator stopped.
public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }

/// `UIView.animate` as an object that can be started later and stopped. It cannot be paused or scrubbed.
@preconcurrency @MainActor
open class UIViewPropertyAnimator: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    private var timing: Timing
    private var changes: [() -> Void] = []
    private var completions: [(UIViewAnimatingPosition) -> Void] = []
    private var scope: AnimationScope?

    public init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        timing = UIView.AnimationOptions(rawValue: UInt(curve.rawValue) << 16).timing(duration: duration, delay: 0)
        changes = animations.map { [$0] } ?? []
    }

    public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(duration: duration, curve: .linear, animations: animations)
        timing.curve = Timing.spring(damping: ratio)
    }

    @discardableResult
    open class func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let animator = UIViewPropertyAnimator(duration: duration, curve: .linear, animations: animations)
        animator.timing = options.timing(duration: duration, delay: 0)
        if let completion { animator.addCompletion(completion) }
        animator.startAnimation(afterDelay: delay)
        return animator
    }

    open var duration: TimeInterval { timing.duration }
    open var isRunning: Bool { scope != nil }

    open func addAnimations(_ animation: @escaping () -> Void) {
        if isRunning { UIView.animate(timing, animation, nil) } else { changes.append(animation) }
    }

    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }

    open func startAnimation() { startAnimation(afterDelay: 0) }

    open func startAnimation(afterDelay delay: TimeInterval) {
        guard !isRunning else { return }
        timing.delay = delay > 0 ? min(delay, 1e9) : 0
        let pending = changes
        changes = []
        scope = UIView.animate(
            timing, { for change in pending { change() } },
            { _ in if self.isRunning { self.finishAnimation(at: .end) } })
    }

    /// Leaves the properties at the values that show.
    open func stopAnimation(_ withoutFinishing: Bool) {
        let started = scope?.started ?? []
        scope = nil
        if withoutFinishing { completions = [] }
        for (layer, animation) in started {
            if layer.rare.animations.contains(where: { $0 === animation }) { animation.apply(to: layer) }
            layer.stopAnimations { $0 === animation }
        }
    }

    open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
        let pending = completions
        (scope, completions) = (nil, [])
        for completion in pending { completion(finalPosition) }
    }
}
