/// What a layer waits for.
struct PendingWork: OptionSet {
    let rawValue: UInt8

    static let layout: Self = Self(rawValue: 1)
    static let layoutBelow: Self = Self(rawValue: 2)
    static let display: Self = Self(rawValue: 4)
    /// The damage tracker holds the layer, and will ask for its new extent.
    static let damageReport: Self = Self(rawValue: 8)
    static let runningLayout: Self = Self(rawValue: 16)
    /// The superlayer's grid has been told of a change of extent, or of a request for layout.
    static let gridChange: Self = Self(rawValue: 32)
    static let gridLayout: Self = Self(rawValue: 64)
}

extension CALayer {
    /// How far a change reaches.
    package enum Change {
        /// Colours, within the same area.
        case pixels
        /// Where the layer lies in its superlayer.
        case place
        /// The area that the layer paints, in its own coordinates.
        case extent
    }

    private static let defaults: RareLayerValues = RareLayerValues()

    var rare: RareLayerValues {
        _read { if let rareValues { yield rareValues.value } else { yield Self.defaults } }
        _modify {
            let box = rareValues ?? Box(Self.defaults)
            rareValues = box
            yield &box.value
        }
    }

    /// Call before the change, while the area that the layer has painted can still be worked out.
    package func willChange(_ change: Change) {
        AnimationScope.current?.note(self)
        damage?.layerWillChange(self)
        guard change != .pixels else { return }
        if change == .extent { knownPaintedBounds = nil }
        var child = self
        while let layer = child.parent {
            layer.knownPaintedBounds = nil
            if layer.grid != nil, layer.rare.mask !== child { layer.grid?.noteChange(of: child) }
            child = layer
        }
    }

    func change<Value: Equatable>(
        _ property: WritableKeyPath<RareLayerValues, Value>, to value: Value, affecting reach: Change
    ) {
        guard rare[keyPath: property] != value else { return }
        willChange(reach)
        rare[keyPath: property] = value
    }

    func boundsDidChange(from old: CGRect) {
        guard !Presentation.isSwapping else { return }
        setNeedsLayout()
        if needsDisplayOnBoundsChange { setNeedsDisplay() }
        if old.size != bounds.size { view?.sizeDidChange(from: old.size) }
    }

    /// Marks the layer, and the way down to it from the root.
    func request(_ work: PendingWork) {
        pending.insert(work)
        var child = self
        while let layer = child.parent {
            if layer.grid != nil, layer.rare.mask !== child { layer.grid?.noteLayoutRequest(of: child) }
            guard layer.pending.insert(.layoutBelow).inserted else { break }
            child = layer
        }
        damage?.requestFrame()
    }
}
