extension UIView {
    struct Tint: Equatable {
        var color: UIColor?
        var mode: TintAdjustmentMode = .automatic
    }

    /// The nearest colour and the nearest mode that were set, from this view upwards.
    var inheritedTint: Tint {
        var (tint, view): (Tint, UIView?) = (Tint(), self)
        while let current = view {
            if let values = current.rareValues {
                // `UIColor.tintColor` as a tint means the one from above.
                if tint.color == nil, values.value.tintColor != UIColor.tintColor {
                    tint.color = values.value.tintColor
                }
                if tint.mode == .automatic { tint.mode = values.value.tintAdjustmentMode }
            }
            view = current.parent
        }
        return tint
    }

    var isTintDimmed: Bool { inheritedTint.mode == .dimmed }

    var resolvedTintColor: UIColor {
        let tint = inheritedTint
        let color = tint.color ?? .systemBlue
        guard tint.mode == .dimmed else { return color }
        // A guess: Apple says only that the colour is desaturated.
        return UIColor { traits in
            let rgba = color.rgba(for: traits)
            return UIColor(white: rgba.luma, alpha: rgba.alpha * 0.8)
        }
    }

    func changeTint<Value>(_ property: WritableKeyPath<RareViewValues, Value>, to value: Value) {
        let old = inheritedTint
        rare[keyPath: property] = value
        if inheritedTint != old { spreadTintChange(colorOnly: inheritedTint.mode == old.mode) }
    }

    func spreadTintChange(colorOnly: Bool = false) {
        traits.performAsCurrent {
            if backgroundColor?.isDynamic == true { resolveBackgroundColor() }
            updateFocusRing()
            environmentDidChange()
            tintColorDidChange()
        }
        for child in children {
            let hasOwnColor = child.rare.tintColor != nil && child.rare.tintColor != UIColor.tintColor
            if hasOwnColor, colorOnly || child.rare.tintAdjustmentMode != .automatic { continue }
            child.spreadTintChange(colorOnly: colorOnly)
        }
    }
}
