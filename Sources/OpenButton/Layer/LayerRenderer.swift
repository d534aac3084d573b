/// Paints a tree of layers: shadow, background, contents, sublayers, border.
@MainActor
package struct LayerRenderer {
    private let context: CGContext
    /// Whether only the visible area matters, and no clip is in the way of leaving the rest of a background out.
    private var trimsBackgrounds: Bool = false
    /// False inside a shadow's shape, where each level of shadows would double the work.
    private var paintsShadows: Bool = true

    package init(context: CGContext) { self.context = context }

    /// Paints `layer` in its own coordinates.
    package func paint(_ layer: CALayer) { paint(layer, visible: context.boundingBoxOfClipPath) }

    /// Gives `area` exactly the pixels that a full painting would. What lies outside it may be painted or not.
    func paint(_ layer: CALayer, touching area: CGRect) {
        var renderer = self
        renderer.trimsBackgrounds = true
        // Less a hair, so that rounding does not bring in a neighbour that only shares an edge.
        renderer.paint(layer, visible: area.insetBy(dx: 1e-6, dy: 1e-6))
    }

    /// The area with all that `paint(_:touching:)` may paint beyond it. A layer that touches the area is painted
    /// whole, unless it is a plain container whose background can be trimmed.
    static func reach(ofPainting layer: CALayer, touching area: CGRect, toPixels: CGAffineTransform) -> CGRect {
        if layer.isHidden { return area }
        guard layer.canBeTrimmed(to: area), isOnPixelGrid(layer.bounds, under: toPixels) else {
            return area.union(layer.paintedBounds)
        }
        let inner = area.insetBy(dx: 1e-6, dy: 1e-6)
        var reach = area
        for child in layer.children(near: inner) where !child.isHidden {
            let painted = child.paintedBoundsInSuperlayer
            guard painted.overlaps(inner), !area.encloses(painted) else { continue }
            let move = child.transformToSuperlayer
            guard move.isTranslation else {
                reach = reach.union(painted)
                continue
            }
            let own = area.offsetBy(dx: -move.tx, dy: -move.ty)
            reach = reach.union(
                Self.reach(ofPainting: child, touching: own, toPixels: move.concatenating(toPixels)).applying(move))
        }
        return reach
    }

    private func paint(_ layer: CALayer, visible: CGRect) {
        guard !layer.isHidden, layer.opacity > 0 else { return }
        let mask = layer.rare.mask
        guard layer.isPaintedAsGroup else { return paintUnfaded(layer, visible: visible) }
        if mask == nil, layer.isBareContents, layer.view?.paintsInOneGo == true, !context.isVector {
            let outer = context.alpha
            context.setAlpha(outer * CGFloat(layer.opacity))
            paintBody(layer, visible: visible)
            return context.setAlpha(outer)
        }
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
        if layer.castsShadow, paintsShadows { paintShadow(of: layer) }
        paintBody(layer, visible: visible)
        layer.rare.focusRing?.paint(in: context)
    }

    private func paintBody(_ layer: CALayer, visible: CGRect) {
        let (bounds, corners) = (layer.bounds, layer.corners)
        let children = layer.children(near: visible)
        let background: CGColor? = layer.backgroundColor
        if let tiles = background?.tiles {
            tiles.fill(bounds, corners: corners, in: context)
        } else if let color = background?.rgba, color.alpha > 0 {
            let part = trimsBackgrounds ? plainPart(of: layer, in: visible) : nil
            if layer.cornerRadius <= 0 || part != nil {
                context.fill(part ?? bounds, color: color, under: children.compactMap(\.opaquePart))
            } else {
                context.fill(bounds, corners: corners, color: color)
            }
        }
        // Off the pixel grid a clip fades the edge, so there it must not come and go with one sublayer's overflow.
        let clips = layer.masksToBounds && (layer.mayOverflowCorners || !isOnPixelGrid(bounds))
        var inner = self
        if clips {
            inner.trimsBackgrounds = trimsBackgrounds && layer.cornerRadius <= 0 && isOnPixelGrid(bounds)
            context.saveGState()
            context.clip(to: bounds, corners: corners)
        }
        layer.paintContents(in: context)
        for child in children { inner.paintChild(child, visible: visible) }
        if clips { context.restoreGState() }
        if layer.borderWidth > 0, let color = layer.borderColor?.rgba, color.alpha > 0,
            !(trimsBackgrounds && layer.interior.encloses(visible))
        {
            context.strokeInside(bounds, corners: corners, width: layer.borderWidth, color: color)
        }
    }

    /// The visible part of a background, if filling that alone gives the same pixels.
    private func plainPart(of layer: CALayer, in visible: CGRect) -> CGRect? {
        let transform = context.userSpaceToDeviceSpaceTransform
        guard transform.b == 0, transform.c == 0, layer.bounds.overlaps(visible) else { return nil }
        if layer.cornerRadius <= 0, isOnPixelGrid(layer.bounds) { return layer.bounds.intersection(visible) }
        // Cairo rounds a translucent colour differently in a shape with soft edges.
        guard layer.backgroundColor?.rgba.alpha == 1 else { return nil }
        return layer.interior.encloses(visible) ? visible : nil
    }

    private func isOnPixelGrid(_ rect: CGRect) -> Bool {
        context.isVector || Self.isOnPixelGrid(rect, under: context.userSpaceToDeviceSpaceTransform)
    }

    private static func isOnPixelGrid(_ rect: CGRect, under transform: CGAffineTransform) -> Bool {
        func isWhole(_ value: CGFloat) -> Bool { abs(value - value.rounded()) < 1e-3 }
        let pixels = rect.applying(transform)
        return transform.b == 0 && transform.c == 0 && isWhole(pixels.minX) && isWhole(pixels.maxX)
            && isWhole(pixels.minY) && isWhole(pixels.maxY)
    }

    private func paintChild(_ child: CALayer, visible: CGRect) {
        guard !child.isHidden else { return }
        let transform = child.transformToSuperlayer
        guard child.paintedBounds.applying(transform).overlaps(visible) else { return }
        let own =
            transform.isTranslation
            ? visible.offsetBy(dx: -transform.tx, dy: -transform.ty) : visible.applying(transform.inverted())
        context.concatenating(transform) { paint(child, visible: own.cropped) }
    }

    private func paintShadow(of layer: CALayer) {
        guard var color = layer.rare.shadowColor?.rgba else { return }
        color.alpha *= Double(min(1, layer.rare.shadowOpacity))
        let path = layer.rare.shadowPath
        let bounds = path?.boundingBox ?? layer.bodyBounds
        // The blur is round in pixels, so under a squeeze it would reach past what the layer says that it paints.
        let transform = context.userSpaceToDeviceSpaceTransform
        let (across, down) = (hypot(transform.a, transform.b), hypot(transform.c, transform.d))
        let skew = transform.a * transform.c + transform.b * transform.d
        context.saveGState()
        defer { context.restoreGState() }
        if abs(across - down) + abs(skew) > 1e-6 || across < 0.99 {
            context.clip(to: layer.shadowBounds(of: bounds), corners: .zero)
        }
        context.drawShadow(offset: layer.shadowOffset, radius: layer.shadowRadius, color: color, of: bounds) { shape in
            guard let path else {
                var renderer = LayerRenderer(context: shape)
                renderer.paintsShadows = false
                return renderer.paintBody(layer, visible: bounds)
            }
            shape.setFillColor(CALayer.black)
            shape.addPath(path)
            shape.fillPath()
        }
    }
}

extension CALayer {
    /// Whether it goes through a bitmap of its own, as large as its `paintedBounds`.
    var isPaintedAsGroup: Bool { opacity < 1 || rare.mask != nil }

    /// What neither the border nor a corner reaches. A continuous corner starts to curve at about 1.53 radii.
    fileprivate var interior: CGRect {
        let reach = max(0, 1.6 * cornerRadius, borderWidth) + 1
        return bounds.insetBy(dx: reach, dy: reach)
    }

    fileprivate func canBeTrimmed(to area: CGRect) -> Bool {
        guard let view, !view.hasCustomDrawing, rareValues == nil, opacity == 1,
            !(view is UILabel || view is UIImageView || view is UIActivityIndicatorView)
        else { return false }
        if cornerRadius <= 0, borderWidth <= 0 { return backgroundColor == nil || bounds.encloses(area) }
        return !masksToBounds && backgroundColor?.rgba.alpha ?? 1 == 1 && interior.encloses(area)
    }

    /// A part of the superlayer that the background is sure to hide: all of it but the rows of its corners.
    fileprivate var opaquePart: CGRect? {
        guard backgroundColor?.rgba.alpha == 1, !isHidden, opacity == 1, rareValues == nil, bounds.origin == .zero
        else {
            return nil
        }
        let rows = cornerRadius > 0 ? cornerRadius.rounded(.up) : 0
        return 2 * rows < bounds.height ? bounds.insetBy(dx: 0, dy: rows).applying(transformToSuperlayer) : nil
    }

    fileprivate var isBareContents: Bool {
        children.isEmpty && backgroundColor == nil && borderWidth <= 0 && rareValues == nil
    }

    var childrenInPaintingOrder: [CALayer] {
        guard children.contains(where: { $0.rareValues != nil && $0.rare.zPosition != 0 }) else { return children }
        return children.sorted { $0.rare.zPosition < $1.rare.zPosition }
    }

    /// Clipping is costly, and most clipping layers hold nothing that it would cut.
    fileprivate var mayOverflowCorners: Bool {
        cornerRadius > 0 || children.count >= SublayerGrid.leastCount || !bounds.encloses(bodyBounds)
    }
}

extension CGAffineTransform {
    fileprivate var isTranslation: Bool { a == 1 && b == 0 && c == 0 && d == 1 }
}
