/// Groups changes to layers. Inside one, layers that belong to no view animate their changes unless actions are
/// disabled; outside one they change at once.
@preconcurrency @MainActor
open class CATransaction: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    @MainActor
    final class Level {
        let completion: Completion = Completion()
        var duration: CFTimeInterval = 0.25
        var curve: CAMediaTimingFunction?
        var disablesActions: Bool = false
        var scope: AnimationScope?

        /// The settings may change while the transaction is open, and hold for what follows.
        func restart() {
            scope?.close()
            var timing = Timing(duration: duration)
            timing.curve = (curve ?? CAMediaTimingFunction(name: .default)).progress
            scope = AnimationScope(timing: timing, completion: completion, takesViews: false)
            scope?.open()
        }
    }

    private(set) static var levels: [Level] = []

    open class func begin() {
        let level = Level()
        (level.duration, level.curve, level.disablesActions) = (
            animationDuration(), animationTimingFunction(), disableActions()
        )
        level.restart()
        levels.append(level)
    }

    open class func commit() {
        guard let level = levels.popLast() else { return }
        level.scope?.close()
        let leaveOuter = levels.last?.completion.wait()
        let own = level.completion.handler
        level.completion.handler = { finished in
            own?(finished)
            leaveOuter?(finished)
        }
        if own != nil || leaveOuter != nil {
            Clock.current.schedule(after: 0) { level.completion.leave(finished: true) }
        }
    }

    open class func animationDuration() -> CFTimeInterval { levels.last?.duration ?? 0.25 }
    open class func animationTimingFunction() -> CAMediaTimingFunction? { levels.last?.curve }
    open class func disableActions() -> Bool { levels.last?.disablesActions ?? false }
    open class func setDisableActions(_ flag: Bool) { levels.last?.disablesActions = flag }

    open class func setAnimationDuration(_ dur: CFTimeInterval) {
        levels.last?.duration = dur
        levels.last?.restart()
    }

    open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
        levels.last?.curve = function
        levels.last?.restart()
    }

    /// Runs once the animations added in this transaction have ended.
    open class func setCompletionBlock(_ block: (() -> Void)?) {
        guard let level = levels.last else { return Clock.current.schedule(after: 0) { block?() } }
        level.completion.handler = block.map { block in { _ in block() } }
    }
}
