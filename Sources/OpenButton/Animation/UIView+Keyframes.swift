extension UIView {
    /// The choices of a keyframe animation.
    public struct KeyframeAnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let calculationModeLinear: Self = Self([])
        /// Keyframes are joined by straight lines here.
        public static let calculationModeCubic: Self = Self(rawValue: 3 << 10)
    }

    /// Those of the `animateKeyframes` that is running its block.
    private static var keyframes: [(start: Double, length: Double, changes: () -> Void)]?

    /// Each keyframe sets its values when its time comes. The completion runs after the last.
    public class func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        let outer = keyframes
        keyframes = []
        animate(withDuration: duration, delay: delay, animations: animations)
        for frame in keyframes ?? [] {
            Clock.current.schedule(after: delay + duration * frame.start) {
                animate(withDuration: duration * frame.length, options: .curveLinear, animations: frame.changes)
            }
        }
        keyframes = outer
        if let completion { Clock.current.schedule(after: delay + duration) { completion(true) } }
    }

    /// Outside `animateKeyframes`, the changes are made at once.
    public class func addKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double,
        animations: @escaping () -> Void
    ) {
        if keyframes == nil { animations() } else { keyframes?.append((frameStartTime, frameDuration, animations)) }
    }
}
