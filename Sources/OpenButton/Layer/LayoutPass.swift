/// Lays out the layers that asked for it, parents first, visiting only the branches that hold one.
@MainActor
enum LayoutPass {
    /// Layout code may ask for layout again. UIKit would spin for ever on a loop; this is where it is cut off.
    private static let repeatLimit: Int = 32

    static func run(from layer: CALayer) {
        var top = layer
        for pass in 0...repeatLimit {
            // Constraints can reach across the whole tree, so they are solved from its root, wherever this began.
            if let root = layer.nearestView?.topmost { LayoutEngine.solveIfNeeded(root) }
            while let parent = top.parent, parent.pending.intersection([.layout, .runningLayout]) == .layout {
                top = parent
            }
            guard top.awaitsLayout else { return }
            if pass < repeatLimit { visit(top) }
        }
        if let culprit = abandon(top) {
            let name = culprit.view.map { "\(type(of: $0))" } ?? "\(type(of: culprit))"
            Warnings.report("Layout was stopped after \(repeatLimit) passes: \(name) asks for another in each one.")
        }
    }

    private static func visit(_ layer: CALayer) {
        if layer.pending.contains(.layout), layer.pending.insert(.runningLayout).inserted {
            layer.pending.remove(.layout)
            layer.layoutSublayers()
            layer.pending.remove(.runningLayout)
        }
        guard layer.pending.remove(.layoutBelow) != nil else { return }
        for child in layer.takeChildrenAwaitingLayout() where child.awaitsLayout { visit(child) }
        if let mask = layer.rare.mask, mask.awaitsLayout { visit(mask) }
    }

    /// Drops all requests, and returns the deepest layer of the first branch that had one.
    private static func abandon(_ layer: CALayer) -> CALayer? {
        let own = layer.pending.contains(.layout) ? layer : nil
        layer.pending.subtract([.layout, .layoutBelow])
        layer.grid = nil
        let below = layer.children.compactMap(abandon).first
        return below ?? own
    }
}

extension CALayer {
    fileprivate var nearestView: UIView? { view ?? parent?.nearestView }

    /// A layer in the middle of its own layout waits for the pass that is running it.
    var awaitsLayout: Bool {
        pending.contains(.layoutBelow) || pending.intersection([.layout, .runningLayout]) == .layout
    }
}
