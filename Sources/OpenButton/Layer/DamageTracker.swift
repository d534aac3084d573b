/// Collects the areas of a window that no longer show what its layers say.
@MainActor
package final class DamageTracker {
    /// Called once when something changes after the last `take()`.
    package var onChange: (() -> Void)?

    var animated: Presentation = Presentation()
    /// Whether animations are painted as they go. A test's screen shows the end values at once.
    var showsAnimations: Bool = false

    private var rects: [CGRect] = []
    private nonisolated(unsafe) var isRetired: Bool = false
    private nonisolated(unsafe) var changed: [CALayer] = []
    private var isFrameRequested: Bool = false

    /// Past this many, one rectangle around them all is cheaper to paint.
    private static let rectLimit: Int = 16

    package init() {}

    /// Layers hold their tracker, so the tracker must let go of them once nobody will take its damage.
    nonisolated func retire() { (changed, isRetired) = ([], true) }

    func requestFrame() {
        guard !isFrameRequested, !Presentation.isSwapping else { return }
        isFrameRequested = true
        onChange?()
    }

    /// Notes where the layer is now; `take()` adds where it has gone.
    func layerWillChange(_ layer: CALayer) {
        guard !isRetired, layer.pending.insert(.damageReport).inserted else { return }
        add(extent(of: layer))
        changed.append(layer)
        requestFrame()
    }

    /// The damage since the last call, in the coordinates of the root layer.
    package func take() -> [CGRect] {
        for layer in changed where layer.damage === self {
            layer.pending.remove(.damageReport)
            add(extent(of: layer))
        }
        changed.removeAll(keepingCapacity: true)
        isFrameRequested = false
        defer { rects = [] }
        return rects
    }

    private func extent(of start: CALayer) -> CGRect {
        var (layer, rect) = (start, start.paintedBounds)
        while let parent = layer.parent {
            if layer.isHidden { return .null }
            rect = rect.applying(layer.transformToSuperlayer).cropped
            // A shadow without a path is cast by the sublayers too.
            if parent.castsShadow, parent.shadowPath == nil { rect = rect.union(parent.paintedBounds) }
            // What sticks out of a group moves the origin of its bitmap, and Cairo then resamples all of it differently.
            if parent.isPaintedAsGroup, !parent.masksToBounds, !rect.isEmpty, !parent.bounds.encloses(rect) {
                rect = rect.union(parent.paintedBounds)
            }
            layer = parent
        }
        return rect
    }

    private func add(_ rect: CGRect) {
        guard !rect.isEmpty else { return }
        var merged = rect
        while let index = rects.firstIndex(where: merged.overlaps) { merged = merged.union(rects.remove(at: index)) }
        if rects.count < Self.rectLimit {
            rects.append(merged)
        } else {
            rects = [rects.reduce(merged) { $0.union($1) }]
        }
    }
}
