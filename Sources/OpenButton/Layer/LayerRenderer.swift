/// Paints a tree of layers: shadow, background, contents, sublayers, border.
@MainActor
package struct LayerRenderer {
    private let context: CGContext

    package init(context: CGContext) { self.context = context }

    /// Paints `layer` in its own coordinates.
    package func paint(_ layer: CALayer) { paint(layer, visible: context.boundingBoxOfClipPath) }

    private func paint(_ layer: CALayer, visible: CGRect) {
        guard !layer.isHidden, layer.opacity > 0 else { return }
        let mask = layer.rare.mask
        guard layer.opacity < 1 || mask != nil else { return paintUnfaded(layer, visible: visible) }
        let area = layer.paintedBounds.insetBy(dx: -1, dy: -1)
        context.saveGState()
        context.setAlpha(CGFloat(layer.opacity))
        context.beginTransparencyLayer(in: area, auxiliaryInfo: nil)
        paintUnfaded(layer, visible: visible)
        if let mask {
            context.setBlendMode(.destinationIn)
            context.beginTransparencyLayer(in: area, auxiliaryInfo: nil)
            paintChild(mask, visible: visible)
            context.endTransparencyLayer()
        }
        context.endTransparencyLayer()
        context.restoreGState()
    }

    private func paintUnfaded(_ layer: CALayer, visible: CGRect) {
        if layer.castsShadow { paintShadow(of: layer) }
        paintBody(layer, visible: visible)
        layer.rare.focusRing?.paint(in: context)
    }

    private func paintBody(_ layer: CALayer, visible: CGRect) {
        let (bounds, corners) = (layer.bounds, layer.corners)
        if let color = layer.backgroundColor?.rgba, color.alpha > 0 {
            context.fill(bounds, corners: corners, color: color)
        }
        let clips = layer.masksToBounds && layer.mayOverflowCorners
        if clips {
            context.saveGState()
            context.clip(to: bounds, corners: corners)
        }
        layer.paintContents(in: context)
        for child in layer.childrenInPaintingOrder { paintChild(child, visible: visible) }
        if clips { context.restoreGState() }
        if layer.borderWidth > 0, let color = layer.borderColor?.rgba, color.alpha > 0 {
            context.strokeInside(bounds, corners: corners, width: layer.borderWidth, color: color)
        }
    }

    private func paintChild(_ child: CALayer, visible: CGRect) {
        guard !child.isHidden else { return }
        let transform = child.transformToSuperlayer
        guard child.paintedBounds.applying(transform).insetBy(dx: -1, dy: -1).overlaps(visible) else { return }
        context.saveGState()
        context.concatenate(transform)
        paint(child, visible: visible.applying(transform.inverted()).tamed)
        context.restoreGState()
    }

    private func paintShadow(of layer: CALayer) {
        guard var color = layer.rare.shadowColor?.rgba else { return }
        color.alpha *= Double(min(1, layer.rare.shadowOpacity))
        let path = layer.rare.shadowPath
        let bounds = path?.boundingBox ?? layer.bodyBounds
        context.drawShadow(offset: layer.shadowOffset, radius: layer.shadowRadius, color: color, of: bounds) { shape in
            guard let path else { return LayerRenderer(context: shape).paintBody(layer, visible: bounds) }
            shape.setFillColor(CALayer.black)
            shape.addPath(path)
            shape.fillPath()
        }
    }
}

extension CALayer {
    var childrenInPaintingOrder: [CALayer] {
        guard children.contains(where: { $0.rareValues != nil && $0.rare.zPosition != 0 }) else { return children }
        return children.sorted { $0.rare.zPosition < $1.rare.zPosition }
    }

    /// Clipping is costly, and most clipping layers hold nothing that it would cut.
    fileprivate var mayOverflowCorners: Bool { cornerRadius > 0 || !bounds.contains(bodyBounds) }
}
