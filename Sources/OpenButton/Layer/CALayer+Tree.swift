extension CALayer {
    /// The place that `sibling` has once `moving` is taken out.
    func index(of sibling: CALayer?, without moving: CALayer) -> Int? {
        children.filter { $0 !== moving }.firstIndex { $0 === sibling }
    }

    func isInside(_ layer: CALayer) -> Bool { self === layer || parent?.isInside(layer) == true }

    /// Core Animation raises an exception for a cycle; here the tree is left as it was.
    func insertChild(_ layer: CALayer, at index: Int) {
        guard !isInside(layer) else { return }
        layer.parent?.removeChild(layer)
        grid = nil
        children.insert(layer, at: min(max(0, index), children.count))
        adopt(layer)
        setNeedsLayout()
    }

    func removeChild(_ layer: CALayer) {
        layer.willChange(.place)
        if rare.mask === layer {
            willChange(.pixels)
            rare.mask = nil
        } else if let index = children.lastIndex(where: { $0 === layer }) {
            grid = nil
            children.remove(at: index)
            setNeedsLayout()
        }
        layer.parent = nil
        layer.report(to: nil)
    }

    func replaceChildren(with layers: [CALayer]) {
        for child in children.reversed() { child.removeFromSuperlayer() }
        for layer in layers { addSublayer(layer) }
    }

    func replaceMask(with layer: CALayer?) {
        guard layer !== rare.mask, layer.map(isInside) != true else { return }
        willChange(.pixels)
        rare.mask?.removeFromSuperlayer()
        layer?.removeFromSuperlayer()
        rare.mask = layer
        if let layer { adopt(layer) }
    }

    private func adopt(_ layer: CALayer) {
        layer.parent = self
        layer.report(to: damage)
        layer.willChange(.place)
        if !layer.pending.isDisjoint(with: [.layout, .layoutBelow]) { layer.request([]) }
    }

    /// Gives the subtree to a window's damage tracker, or takes it away.
    func report(to tracker: DamageTracker?) {
        guard damage !== tracker else { return }
        damage = tracker
        if !rare.animations.isEmpty { tracker?.animated.add(self) }
        pending.remove(.damageReport)
        rare.mask?.report(to: tracker)
        for child in children { child.report(to: tracker) }
    }
}
