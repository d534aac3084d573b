/// The standard curves.
public struct CAMediaTimingFunctionName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let linear: Self = Self(rawValue: "linear")
    public static let easeIn: Self = Self(rawValue: "easeIn")
    public static let easeOut: Self = Self(rawValue: "easeOut")
    public static let easeInEaseOut: Self = Self(rawValue: "easeInEaseOut")
    public static let `default`: Self = Self(rawValue: "default")
}

/// Whether an animation's first and last values show outside its time.
public struct CAMediaTimingFillMode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let removed: Self = Self(rawValue: "removed")
    public static let forwards: Self = Self(rawValue: "forwards")
    public static let backwards: Self = Self(rawValue: "backwards")
    public static let both: Self = Self(rawValue: "both")
}

/// A cubic Bézier curve from elapsed time to progress.
open class CAMediaTimingFunction: NSObject, @unchecked Sendable {
    private let foundationTag: FoundationTag = FoundationTag()

    private let controls: SIMD4<Double>

    public init(controlPoints c1x: Float, _ c1y: Float, _ c2x: Float, _ c2y: Float) {
        controls = SIMD4<Double>(SIMD4(c1x, c1y, c2x, c2y))
    }

    /// Core Animation's curves are those of CSS.
    public convenience init(name: CAMediaTimingFunctionName) {
        switch name {
        case .easeIn: self.init(controlPoints: 0.42, 0, 1, 1)
        case .easeOut: self.init(controlPoints: 0, 0, 0.58, 1)
        case .easeInEaseOut: self.init(controlPoints: 0.42, 0, 0.58, 1)
        case .default: self.init(controlPoints: 0.25, 0.1, 0.25, 1)
        default: self.init(controlPoints: 0, 0, 1, 1)
        }
    }

    func progress(at time: Double) -> Double {
        guard time > 0, time < 1, controls[0] != controls[1] || controls[2] != controls[3] else { return time }
        func curve(_ first: Double, _ second: Double, _ t: Double) -> Double {
            3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
        }
        var (low, high) = (0.0, 1.0)
        for _ in 0..<30 {
            if curve(controls[0], controls[2], (low + high) / 2) < time {
                low = (low + high) / 2
            } else {
                high = (low + high) / 2
            }
        }
        return curve(controls[1], controls[3], (low + high) / 2)
    }
}

/// When an animation runs, and how far along it is at any moment.
struct Timing {
    var delay: Double = 0
    var duration: Double
    var cycles: Double = 1
    var autoreverses: Bool = false
    var fillsBefore: Bool = false
    var fillsAfter: Bool = false
    var curve: (Double) -> Double = { $0 }

    init(duration: Double) { self.duration = duration > 0 ? min(duration, 1e9) : 0 }

    /// From being added to being over; infinite for one that repeats for ever.
    var span: Double { cycles > 1e6 ? .infinity : delay + duration * (autoreverses ? 2 : 1) * cycles }

    /// Nil while the animation has no effect.
    func progress(after elapsed: Double) -> Double? {
        guard elapsed >= delay else { return fillsBefore ? curve(0) : nil }
        let isOver = elapsed >= span
        guard !isOver || fillsAfter else { return nil }
        guard duration > 0 else { return curve(1) }
        let laps = (min(elapsed, span) - delay) / duration
        let phase = laps.truncatingRemainder(dividingBy: autoreverses ? 2 : 1)
        return curve(autoreverses ? 1 - abs(phase - 1) : isOver && phase < 1e-9 ? 1 : phase)
    }

    /// A damped spring, let go at 0, that comes to rest at 1. Time, frequency and velocity are per duration.
    static func spring(damping: Double, frequency: Double? = nil, velocity: Double = 0) -> (Double) -> Double {
        let ratio = damping > 0 ? min(damping, 0.999) : 0.05
        // Without a frequency, the one at which the swing has died down to a thousandth by the end.
        let natural = frequency ?? log(1000) / ratio
        let (decay, swing) = (ratio * natural, natural * (1 - ratio * ratio).squareRoot())
        return { time in
            guard time < 1, swing > 0 else { return 1 }
            return 1 - exp(-decay * time) * (cos(swing * time) + (decay - velocity) / swing * sin(swing * time))
        }
    }
}
