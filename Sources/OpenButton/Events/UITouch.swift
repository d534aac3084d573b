/// One finger, from when it lands until it lifts.
@preconcurrency @MainActor
open class UITouch: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Where a finger is in its touch.
    public enum Phase: Int, Sendable { case began, moved, stationary, ended, cancelled }

    struct Sample {
        var phase: Phase = .began
        /// In the window's coordinates.
        var location: CGPoint = .zero
        var previousLocation: CGPoint = .zero
        var time: TimeInterval = 0
        var tapCount: Int = 1
    }

    var sample: Sample = Sample()
    weak var target: UIView?
    weak var host: UIWindow?

    public override init() {}

    open var phase: Phase { sample.phase }
    open var timestamp: TimeInterval { sample.time }

    /// How many taps in quick succession at this place the touch continues, itself included.
    open var tapCount: Int { sample.tapCount }

    /// The view that the finger landed on. It keeps the touch wherever the finger goes.
    open var view: UIView? { target }
    open var window: UIWindow? { host }

    open func location(in view: UIView?) -> CGPoint { view?.convert(sample.location, from: nil) ?? sample.location }

    open func previousLocation(in view: UIView?) -> CGPoint {
        view?.convert(sample.previousLocation, from: nil) ?? sample.previousLocation
    }
}
