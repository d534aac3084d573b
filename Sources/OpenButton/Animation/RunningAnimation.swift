/// An animation on a layer. It never changes the layer's own values; `Presentation` asks it what should show.
@MainActor
final class RunningAnimation {
    typealias Effect = (CALayer, _ progress: Double) -> Void

    let key: String?
    let source: CAAnimation
    private let timing: Timing
    private let effect: Effect?
    private let start: TimeInterval
    private weak var clock: Clock?
    private var onEnd: ((_ finished: Bool) -> Void)?

    init(_ source: CAAnimation, key: String?, timing: Timing, effect: Effect?, onEnd: @escaping (Bool) -> Void) {
        (self.source, self.key, self.timing, self.effect, self.onEnd) = (source, key, timing, effect, onEnd)
        (clock, start) = (Clock.current, Clock.current.now)
    }

    var isMoving: Bool { onEnd != nil }

    func run(on layer: CALayer) {
        if let key { layer.removeAnimation(forKey: key) }
        layer.rare.animations.append(self)
        layer.damage?.animated.add(layer)
        layer.willChange(.pixels)
        guard timing.span.isFinite else { return }
        clock?.schedule(after: timing.span) { [weak layer] in
            layer?.willChange(.pixels)
            if self.source.isRemovedOnCompletion { layer?.rare.animations.removeAll { $0 === self } }
            self.end(finished: true)
        }
    }

    func end(finished: Bool) {
        let handler = onEnd
        onEnd = nil
        handler?(finished)
    }

    func apply(to layer: CALayer) {
        guard let clock, let progress = timing.progress(after: clock.now - start) else { return }
        effect?(layer, progress)
    }
}

/// Calls a completion once all the animations that it waits for have ended.
@MainActor
final class Completion {
    private var waiting: Int = 1
    private var isFinished: Bool = true
    var handler: ((Bool) -> Void)?

    func wait() -> (Bool) -> Void {
        waiting += 1
        return leave
    }

    /// To be called once by whoever made it, too.
    func leave(finished: Bool) {
        (waiting, isFinished) = (waiting - 1, isFinished && finished)
        if waiting == 0 { handler?(isFinished) }
    }
}

extension CALayer {
    func start(_ animation: CAAnimation, key: String?) {
        let (now, transaction) = (Clock.current.now, CATransaction.levels.last)
        let delay = animation.beginTime > 0 ? animation.beginTime - now : 0
        let timing = animation.timing(delay: delay, defaultDuration: CATransaction.animationDuration())
        let (delegate, leave) = (animation.delegate, transaction?.completion.wait())
        let effect = animation.effect(on: self, duration: timing.duration)
        if let delegate { Clock.current.schedule(after: 0) { delegate.animationDidStart(animation) } }
        RunningAnimation(animation, key: key, timing: timing, effect: effect) { finished in
            delegate?.animationDidStop(animation, finished: finished)
            leave?(finished)
        }.run(on: self)
    }

    func stopAnimations(where matches: (RunningAnimation) -> Bool) {
        let stopped = rare.animations.filter(matches)
        guard !stopped.isEmpty else { return }
        willChange(.pixels)
        rare.animations.removeAll(where: matches)
        // Later, as on iOS, so that a completion never runs inside the call that stopped it.
        Clock.current.schedule(after: 0) { for animation in stopped { animation.end(finished: false) } }
    }

    func presentedCopy() -> CALayer {
        let copy = animatableCopy()
        AnimationScope.suspended { for animation in rare.animations { animation.apply(to: copy) } }
        return copy
    }
}
