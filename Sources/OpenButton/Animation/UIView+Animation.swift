extension UIView {
    /// How an animation speeds up and slows down.
    public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }

    /// The curve, repetition and other choices of an animation.
    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Always so here, as is `beginFromCurrentState`.
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        /// Always so here, as is `layoutSubviews`.
        public static let allowAnimatedContent: Self = Self(rawValue: 1 << 7)
        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        public static let curveEaseInOut: Self = Self([])
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        /// Content changes at once here; only the animatable properties move.
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)

        func timing(duration: TimeInterval, delay: TimeInterval) -> Timing {
            var timing = Timing(duration: duration)
            let names: [CAMediaTimingFunctionName] = [.easeInEaseOut, .easeIn, .easeOut, .linear]
            timing.curve = CAMediaTimingFunction(name: names[Int(rawValue >> 16 & 3)]).progress
            (timing.delay, timing.fillsBefore) = (delay > 0 ? min(delay, 1e9) : 0, true)
            (timing.cycles, timing.autoreverses) = (contains(.repeat) ? .infinity : 1, contains(.autoreverse))
            return timing
        }
    }

    public private(set) static var areAnimationsEnabled: Bool = true

    public class func setAnimationsEnabled(_ enabled: Bool) { areAnimationsEnabled = enabled }

    public class var inheritedAnimationDuration: TimeInterval { AnimationScope.current?.timing.duration ?? 0 }

    public class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
        let wasEnabled = areAnimationsEnabled
        areAnimationsEnabled = false
        AnimationScope.suspended(actionsWithoutAnimation)
        areAnimationsEnabled = wasEnabled
    }

    /// The properties take their end values at once, and the completion runs when the time is up.
    /// In a live window, alpha, background colour, frame, transform and corner radius are seen to move.
    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, options: AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        animate(options.timing(duration: duration, delay: delay), animations, completion)
    }

    /// This form exists so that a lone trailing closure is the animations.
    public class func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
        animate(withDuration: duration, animations: animations, completion: nil)
    }

    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
        initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        var timing = options.timing(duration: duration, delay: delay)
        timing.curve = Timing.spring(damping: dampingRatio, velocity: velocity * timing.duration)
        animate(timing, animations, completion)
    }

    public class func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(options.timing(duration: duration, delay: 0), animations ?? {}, completion)
    }

    @discardableResult
    static func animate(_ timing: Timing, _ changes: () -> Void, _ handler: ((Bool) -> Void)?) -> AnimationScope {
        let (completion, timing) = (Completion(), areAnimationsEnabled ? timing : Timing(duration: 0))
        completion.handler = handler
        let scope = AnimationScope(timing: timing, completion: completion, takesViews: true)
        if timing.duration > 0 {
            scope.open()
            changes()
            scope.close()
        } else {
            AnimationScope.suspended(changes)
        }
        if !scope.started.isEmpty {
            completion.leave(finished: true)
        } else if handler != nil, timing.span.isFinite {
            // Nothing is on screen to move, but the completion still comes on time.
            Clock.current.schedule(after: timing.span) { completion.leave(finished: true) }
        }
        return scope
    }
}
