/// Hears when an animation starts and stops.
@preconcurrency @MainActor
public protocol CAAnimationDelegate: AnyObject {
    func animationDidStart(_ anim: CAAnimation)
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
    public func animationDidStart(_ anim: CAAnimation) {}
    public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

/// Changes how a layer looks for a while, and leaves its properties alone. Its settings are read when it is added.
@preconcurrency @MainActor
open class CAAnimation: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Zero means the transaction's, which is 0.25 s by default.
    open var duration: CFTimeInterval = 0
    /// By `CACurrentMediaTime()`, or inside a group from the group's start. Zero means at once.
    open var beginTime: CFTimeInterval = 0
    open var repeatCount: Float = 0
    open var autoreverses: Bool = false
    open var speed: Float = 1
    open var fillMode: CAMediaTimingFillMode = .removed
    open var isRemovedOnCompletion: Bool = true
    open var timingFunction: CAMediaTimingFunction?
    /// Retained until the animation is removed, as on iOS.
    open var delegate: (any CAAnimationDelegate)?

    private var tags: [String: Any] = [:]

    public override init() {}

    /// Tags the animation, so that a delegate can tell which one it hears of. Properties cannot be set by name.
    public func setValue(_ value: Any?, forKey key: String) {
        let mirrors = sequence(first: Mirror(reflecting: self)) { $0.superclassMirror }
        if key != "tags", mirrors.contains(where: { $0.children.contains { $0.label == key } }) {
            Warnings.report("An animation's \(key) cannot be set by name on Linux. Set the property itself.")
        }
        tags[key] = value
    }

    /// What `setValue(_:forKey:)` was given.
    public func value(forKey key: String) -> Any? { tags[key] }

    func timing(delay: Double, defaultDuration: Double) -> Timing {
        var timing = Timing(duration: (duration > 0 ? duration : defaultDuration) / (speed > 0 ? Double(speed) : 1))
        timing.delay = delay > 0 ? min(delay, 1e9) : 0
        timing.cycles = repeatCount > 0 ? Double(repeatCount) : 1
        timing.autoreverses = autoreverses
        timing.fillsBefore = fillMode == .backwards || fillMode == .both
        timing.fillsAfter = fillMode == .forwards || fillMode == .both
        if let timingFunction { timing.curve = timingFunction.progress }
        return timing
    }

    /// What the animation does to a layer at a progress from 0 to 1.
    func effect(on layer: CALayer, duration: Double) -> RunningAnimation.Effect? { { _, _ in } }
}

/// An animation of one property.
@preconcurrency @MainActor
open class CAPropertyAnimation: CAAnimation {
    open var keyPath: String?
    /// Adds the values to the layer's own.
    open var isAdditive: Bool = false

    public convenience init(keyPath path: String?) {
        self.init()
        keyPath = path
    }

    /// The value at each progress, given the one that the layer has.
    func track(from own: AnimatedValue) -> ((Double, _ own: AnimatedValue) -> AnimatedValue)? { nil }

    override func effect(on layer: CALayer, duration: Double) -> RunningAnimation.Effect? {
        guard let property = keyPath.flatMap(LayerProperty.named), let track = track(from: property.read(layer)) else {
            Warnings.report(
                "The animation of \"\(keyPath ?? "")\" shows nothing: docs/animation.md lists what can be animated.")
            return nil
        }
        return { [isAdditive] layer, progress in
            let own = property.read(layer)
            let value = track(progress, isAdditive ? AnimatedValue(numbers: own.numbers.map { _ in 0 }) : own)
            property.write(layer, isAdditive ? own.adding(value) : value)
        }
    }
}

/// Goes from one value to another. Where one is missing, the layer's own stands in.
@preconcurrency @MainActor
open class CABasicAnimation: CAPropertyAnimation {
    open var fromValue: Any?
    open var toValue: Any?
    open var byValue: Any?

    override func track(from own: AnimatedValue) -> ((Double, AnimatedValue) -> AnimatedValue)? {
        let (from, to, by) = (AnimatedValue(any: fromValue), AnimatedValue(any: toValue), AnimatedValue(any: byValue))
        guard from != nil || to != nil || by != nil || fromValue == nil && toValue == nil else { return nil }
        return { progress, own in
            let start = from ?? own
            return start.blended(with: to ?? by.map(start.adding) ?? own, by: progress)
        }
    }
}

/// A basic animation that moves as a mass on a spring does.
@preconcurrency @MainActor
open class CASpringAnimation: CABasicAnimation {
    open var mass: CGFloat = 1
    open var stiffness: CGFloat = 100
    open var damping: CGFloat = 10
    open var initialVelocity: CGFloat = 0

    /// How long the swing takes to die down to a thousandth.
    open var settlingDuration: CFTimeInterval { log(1000) / min(damping / (2 * mass), (stiffness / mass).squareRoot()) }

    override func timing(delay: Double, defaultDuration: Double) -> Timing {
        var timing = super.timing(delay: delay, defaultDuration: defaultDuration)
        timing.curve = Timing.spring(
            damping: damping / (2 * (stiffness * mass).squareRoot()),
            frequency: (stiffness / mass).squareRoot() * timing.duration, velocity: initialVelocity * timing.duration)
        return timing
    }
}

/// Goes through a list of values, or along a path.
@preconcurrency @MainActor
open class CAKeyframeAnimation: CAPropertyAnimation {
    open var values: [Any]?
    open var path: CGPath?
    /// When each value is reached, from 0 to 1; evenly spread without these.
    open var keyTimes: [NSNumber]?
    open var timingFunctions: [CAMediaTimingFunction]?
    open var calculationMode: CAAnimationCalculationMode = .linear

    override func track(from own: AnimatedValue) -> ((Double, AnimatedValue) -> AnimatedValue)? {
        let points: [Any]? = path.map { $0.segments.prefix(1).map(\.from) + $0.segments.map(\.to) }
        let frames = (points ?? values ?? []).compactMap(AnimatedValue.init(any:))
        guard let last = frames.last else { return nil }
        let (isDiscrete, curves) = (calculationMode == .discrete, timingFunctions ?? [])
        let steps = Double(max(1, isDiscrete ? frames.count : frames.count - 1))
        let given = keyTimes?.map(\.doubleValue) ?? []
        let times = given.count >= frames.count ? given : frames.indices.map { Double($0) / steps }
        return { progress, _ in
            guard let next = frames.indices.dropFirst().first(where: { times[$0] > progress }) else { return last }
            let share = isDiscrete ? 0 : max(0, (progress - times[next - 1]) / max(1e-9, times[next] - times[next - 1]))
            return frames[next - 1].blended(
                with: frames[next], by: next <= curves.count ? curves[next - 1].progress(at: share) : share)
        }
    }
}

/// How a keyframe animation goes from one value to the next. Paced and cubic go in straight lines too.
public enum CAAnimationCalculationMode: String, Sendable { case linear, discrete, paced, cubic }

/// Runs several animations as one.
@preconcurrency @MainActor
open class CAAnimationGroup: CAAnimation {
    open var animations: [CAAnimation]?

    override func effect(on layer: CALayer, duration: Double) -> RunningAnimation.Effect? {
        let members = (animations ?? []).filter { $0 !== self }.map { member in
            let timing = member.timing(delay: member.beginTime, defaultDuration: duration)
            return (timing: timing, effect: member.effect(on: layer, duration: timing.duration))
        }
        return { layer, progress in
            // Just short of the end, so that a member as long as the group shows its last value.
            let elapsed = min(progress, 1 - 1e-9) * duration
            for (timing, effect) in members { if let own = timing.progress(after: elapsed) { effect?(layer, own) } }
        }
    }
}
