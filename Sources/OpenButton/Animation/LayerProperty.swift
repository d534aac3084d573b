/// A property of a layer that can be animated, by its key path.
@MainActor
struct LayerProperty {
    let read: (CALayer) -> AnimatedValue
    let write: (CALayer, AnimatedValue) -> Void

    /// Those that changing them inside `UIView.animate` animates.
    static let implicit: [String] = ["opacity", "backgroundColor", "position", "bounds", "transform", "cornerRadius"]

    static func named(_ keyPath: String) -> LayerProperty? {
        if let whole = wholes[keyPath] { return whole }
        guard let (name, indices) = parts[keyPath], let whole = wholes[name] else { return nil }
        // One number may stand for several, as a scale does for both axes.
        let width = keyPath == "transform.scale" ? 1 : indices.count
        return LayerProperty { layer in
            let value = whole.read(layer)
            return AnimatedValue(numbers: indices.prefix(width).map { value.numbers[$0] })
        } write: { layer, part in
            var value = whole.read(layer)
            for (place, index) in indices.enumerated() { value.numbers[index] = part[place % width] }
            whole.write(layer, value)
        }
    }

    private static let parts: [String: (String, [Int])] = [
        "position.x": ("position", [0]), "position.y": ("position", [1]), "bounds.size": ("bounds", [2, 3]),
        "bounds.size.width": ("bounds", [2]), "bounds.size.height": ("bounds", [3]),
        "transform.translation": ("transform", [0, 1]), "transform.translation.x": ("transform", [0]),
        "transform.translation.y": ("transform", [1]), "transform.rotation": ("transform", [2]),
        "transform.rotation.z": ("transform", [2]), "transform.scale": ("transform", [3, 4]),
        "transform.scale.x": ("transform", [3]), "transform.scale.y": ("transform", [4]),
    ]

    private static let wholes: [String: LayerProperty] = [
        "opacity": of(\CALayer.opacity, { AnimatedValue(CGFloat($0)) }, { Float($0[0]) }),
        "shadowOpacity": of(\CALayer.shadowOpacity, { AnimatedValue(CGFloat($0)) }, { Float($0[0]) }),
        "cornerRadius": length(\CALayer.cornerRadius), "borderWidth": length(\CALayer.borderWidth),
        "shadowRadius": length(\CALayer.shadowRadius), "backgroundColor": color(\CALayer.backgroundColor),
        "borderColor": color(\CALayer.borderColor), "shadowColor": color(\CALayer.shadowColor),
        "position": point(\CALayer.position),
        "shadowOffset": of(\CALayer.shadowOffset, { AnimatedValue($0.width, $0.height) }, { $0.size }),
        "bounds": of(
            \CALayer.bounds, { AnimatedValue($0.minX, $0.minY, $0.width, $0.height) },
            { CGRect(x: $0[0], y: $0[1], width: max(0, $0[2]), height: max(0, $0[3])) }),
        "transform": LayerProperty(
            read: { AnimatedValue($0.affineTransform()) }, write: { $0.setAffineTransform($1.transform) }),
        "shadowPath": of(\CALayer.shadowPath, { AnimatedValue($0) }, { $0.path }),
        "path": of(\CAShapeLayer.path, { AnimatedValue($0) }, { $0.path }),
        "strokeStart": length(\CAShapeLayer.strokeStart), "strokeEnd": length(\CAShapeLayer.strokeEnd),
        "lineWidth": length(\CAShapeLayer.lineWidth), "lineDashPhase": length(\CAShapeLayer.lineDashPhase),
        "fillColor": color(\CAShapeLayer.fillColor), "strokeColor": color(\CAShapeLayer.strokeColor),
        "startPoint": point(\CAGradientLayer.startPoint), "endPoint": point(\CAGradientLayer.endPoint),
        "locations": of(
            \CAGradientLayer.locations, { AnimatedValue(numbers: $0?.map(\.doubleValue) ?? []) },
            { $0.numbers.map { NSNumber(value: $0) } }),
        "colors": of(
            \CAGradientLayer.colors, { AnimatedValue(any: $0) ?? AnimatedValue() },
            { value in stride(from: 0, to: value.numbers.count, by: 4).map { value.color(at: $0) } }),
    ]

    private static func of<Layer: CALayer, Value>(
        _ path: ReferenceWritableKeyPath<Layer, Value>, _ encode: @escaping (Value) -> AnimatedValue,
        _ decode: @escaping (AnimatedValue) -> Value
    ) -> LayerProperty {
        LayerProperty { layer in
            (layer as? Layer).map { encode($0[keyPath: path]) } ?? AnimatedValue()
        } write: { layer, value in
            (layer as? Layer)?[keyPath: path] = decode(value)
        }
    }

    private static func length<Layer: CALayer>(_ path: ReferenceWritableKeyPath<Layer, CGFloat>) -> LayerProperty {
        of(path, { AnimatedValue($0) }, { $0[0] })
    }

    private static func point<Layer: CALayer>(_ path: ReferenceWritableKeyPath<Layer, CGPoint>) -> LayerProperty {
        of(path, { AnimatedValue($0.x, $0.y) }, { $0.point })
    }

    private static func color<Layer: CALayer>(_ path: ReferenceWritableKeyPath<Layer, CGColor?>) -> LayerProperty {
        of(path, { AnimatedValue($0) }, { $0.color() })
    }
}

extension CALayer {
    /// Copies everything that an animation can change, exactly.
    func takeAnimatableValues(from other: CALayer) {
        (bounds, position, opacity, backgroundColor) = (
            other.bounds, other.position, other.opacity, other.backgroundColor
        )
        (cornerRadius, borderWidth, borderColor) = (other.cornerRadius, other.borderWidth, other.borderColor)
        (shadowOpacity, shadowRadius, shadowColor) = (other.shadowOpacity, other.shadowRadius, other.shadowColor)
        (shadowOffset, shadowPath, anchorPoint, transform) = (
            other.shadowOffset, other.shadowPath, other.anchorPoint, other.transform
        )
        if let own = self as? CAShapeLayer, let other = other as? CAShapeLayer {
            (own.path, own.strokeStart, own.strokeEnd, own.lineWidth) = (
                other.path, other.strokeStart, other.strokeEnd, other.lineWidth
            )
            (own.lineDashPhase, own.fillColor, own.strokeColor) = (
                other.lineDashPhase, other.fillColor, other.strokeColor
            )
        }
        if let own = self as? CAGradientLayer, let other = other as? CAGradientLayer {
            (own.colors, own.locations, own.startPoint, own.endPoint) = (
                other.colors, other.locations, other.startPoint, other.endPoint
            )
        }
    }

    /// A plain layer of the nearest built-in class, with those values.
    func animatableCopy() -> CALayer {
        AnimationScope.suspended {
            let copy = self is CAShapeLayer ? CAShapeLayer() : self is CAGradientLayer ? CAGradientLayer() : CALayer()
            copy.takeAnimatableValues(from: self)
            return copy
        }
    }
}
