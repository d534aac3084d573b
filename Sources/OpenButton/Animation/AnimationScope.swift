/// Notes what layers looked like before a block changed them, and then animates each change.
@MainActor
final class AnimationScope {
    private(set) static var current: AnimationScope?

    let timing: Timing
    private let completion: Completion
    /// A transaction animates only the layers that belong to no view.
    private let takesViews: Bool
    private var noted: [(layer: CALayer, own: CALayer, shown: CALayer)] = []
    private var outer: AnimationScope?
    private(set) var started: [(layer: CALayer, animation: RunningAnimation)] = []

    init(timing: Timing, completion: Completion, takesViews: Bool) {
        (self.timing, self.completion, self.takesViews) = (timing, completion, takesViews)
    }

    @discardableResult
    static func suspended<Result>(_ body: () -> Result) -> Result {
        let scope = current
        current = nil
        defer { current = scope }
        return body()
    }

    func open() { (outer, Self.current) = (Self.current, self) }

    func note(_ layer: CALayer) {
        guard takesViews == (layer.view != nil) else { return outer?.note(layer) ?? () }
        guard layer.damage != nil, !noted.contains(where: { $0.layer === layer }) else { return }
        guard takesViews || !CATransaction.disableActions() else { return }
        noted.append((layer, layer.animatableCopy(), layer.presentedCopy()))
    }

    func close() {
        Self.current = outer
        Self.suspended {
            for (layer, before, shown) in noted {
                for name in LayerProperty.implicit { animate(name, of: layer, before: before, shown: shown) }
            }
        }
        noted = []
    }

    /// From what showed, so that an animation that interrupts another does not jump.
    private func animate(_ name: String, of layer: CALayer, before: CALayer, shown: CALayer) {
        guard let property = LayerProperty.named(name), property.read(before) != property.read(layer) else { return }
        let (from, source) = (property.read(shown), CABasicAnimation(keyPath: name))
        source.duration = timing.duration
        // The earlier animation counts as finished, as UIKit's additive ones do.
        let earlier = layer.rare.animations.filter { $0.key == name }
        layer.rare.animations.removeAll { $0.key == name }
        for animation in earlier { Clock.current.schedule(after: 0) { animation.end(finished: true) } }
        let animation = RunningAnimation(
            source, key: name, timing: timing,
            effect: { layer, progress in property.write(layer, from.blended(with: property.read(layer), by: progress))
            },
            onEnd: completion.wait())
        animation.run(on: layer)
        started.append((layer, animation))
    }
}
