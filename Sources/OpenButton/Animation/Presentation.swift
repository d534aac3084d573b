/// The layers of a window that have animations, and the means to paint them as they are at this moment.
@MainActor
struct Presentation {
    private struct Entry {
        weak var layer: CALayer?
    }

    /// While set, layers hold values that are only for painting, which must not lead to layout.
    private(set) static var isSwapping: Bool = false

    private var entries: [Entry] = []

    mutating func add(_ layer: CALayer) {
        entries.removeAll { $0.layer == nil || $0.layer === layer || $0.layer?.rare.animations.isEmpty == true }
        entries.append(Entry(layer: layer))
    }

    private var layers: [CALayer] {
        entries.compactMap(\.layer).filter { $0.damage != nil && !$0.rare.animations.isEmpty }
    }

    var isMoving: Bool { layers.contains { $0.rare.animations.contains(where: \.isMoving) } }

    /// Puts the presented values on the layers, paints, and puts their own back. Both changes report damage,
    /// which is exactly what this frame and the next must repaint.
    func show<Result>(_ paint: () -> Result) -> Result {
        let swapped = layers.map { (layer: $0, own: $0.animatableCopy()) }
        guard !swapped.isEmpty else { return paint() }
        func swap(_ values: (_ layer: CALayer, _ own: CALayer) -> CALayer) {
            Self.isSwapping = true
            AnimationScope.suspended {
                for (layer, own) in swapped { layer.takeAnimatableValues(from: values(layer, own)) }
            }
            Self.isSwapping = false
        }
        swap { layer, _ in layer.presentedCopy() }
        defer { swap { _, own in own } }
        return paint()
    }
}

/// Gives a layer's `presentation()` the layer's own class, where the code needs that.
@preconcurrency @MainActor
public protocol PresentedLayer: CALayer {}

extension CALayer: PresentedLayer {}

extension PresentedLayer {
    /// A subclass is copied by its `init(layer:)`, as on iOS.
    @_disfavoredOverload
    public func presentation() -> Self? {
        AnimationScope.suspended {
            let copy: CALayer = type(of: self).make(copyOfDynamicType: self)
            copy.takeAnimatableValues(from: presentedCopy())
            return copy as? Self
        }
    }
}
