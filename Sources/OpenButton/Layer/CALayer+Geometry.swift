extension CALayer {
    var untransformedFrame: CGRect {
        let (size, anchor) = (bounds.size, rare.anchorPoint)
        return CGRect(
            x: position.x - size.width * anchor.x, y: position.y - size.height * anchor.y, width: size.width,
            height: size.height
        ).withoutDust
    }

    func place(in frame: CGRect) {
        let (center, size) = placement(for: frame)
        position = center
        bounds.size = size
    }

    /// The position and size that give the layer this frame.
    func placement(for frame: CGRect) -> (position: CGPoint, size: CGSize) {
        let (frame, anchor, transform) = (frame.tamed.standardized, rare.anchorPoint, rare.transform)
        let position = CGPoint(x: frame.minX + frame.width * anchor.x, y: frame.minY + frame.height * anchor.y)
        guard !transform.isIdentity else { return (position, frame.size) }
        let size = frame.size.applying(transform.inverted())
        return (
            CGPoint(x: position.x - transform.tx, y: position.y - transform.ty),
            CGSize(width: abs(size.width), height: abs(size.height))
        )
    }

    /// From the layer's coordinates to its superlayer's.
    package var transformToSuperlayer: CGAffineTransform {
        let (bounds, anchor) = (bounds, rare.anchorPoint)
        let (x, y) = (bounds.origin.x + bounds.width * anchor.x, bounds.origin.y + bounds.height * anchor.y)
        guard rareValues != nil else { return CGAffineTransform(translationX: position.x - x, y: position.y - y) }
        return CGAffineTransform(translationX: -x, y: -y).concatenating(rare.transform)
            .concatenating(CGAffineTransform(translationX: position.x, y: position.y))
    }

    /// From the layer's coordinates to those of `other`, or of the root.
    func transform(to other: CALayer?) -> CGAffineTransform {
        var (transform, layer) = (CGAffineTransform.identity, self)
        while layer !== other, let parent = layer.parent {
            transform = transform.concatenating(layer.transformToSuperlayer)
            layer = parent
        }
        guard let other, layer !== other else { return transform }
        return transform.concatenating(other.transform(to: nil).inverted())
    }

    public func convert(_ p: CGPoint, to l: CALayer?) -> CGPoint { p.applying(transform(to: l)) }
    public func convert(_ r: CGRect, to l: CALayer?) -> CGRect { r.applying(transform(to: l)) }

    public func convert(_ p: CGPoint, from l: CALayer?) -> CGPoint {
        p.applying(l?.transform(to: self) ?? transform(to: nil).inverted())
    }

    public func convert(_ r: CGRect, from l: CALayer?) -> CGRect {
        r.applying(l?.transform(to: self) ?? transform(to: nil).inverted())
    }

    package var corners: CornerRadii {
        let (radius, masked) = (cornerRadius > 0 ? cornerRadius : 0, rare.maskedCorners)
        return CornerRadii(
            topLeft: masked.contains(.layerMinXMinYCorner) ? radius : 0,
            topRight: masked.contains(.layerMaxXMinYCorner) ? radius : 0,
            bottomLeft: masked.contains(.layerMinXMaxYCorner) ? radius : 0,
            bottomRight: masked.contains(.layerMaxXMaxYCorner) ? radius : 0,
            isContinuous: rareValues != nil && rare.cornerCurve == .continuous)
    }

    var castsShadow: Bool { rareValues != nil && rare.shadowOpacity > 0 && rare.shadowColor != nil && !masksToBounds }

    /// The area that the shadow of a shape inside `rect` can reach.
    func shadowBounds(of rect: CGRect) -> CGRect {
        // The blur's standard deviation is the radius, and nothing shows past three of those.
        let reach = 3 * max(0, rare.shadowRadius) + 1
        return rect.offsetBy(dx: rare.shadowOffset.width, dy: rare.shadowOffset.height)
            .insetBy(dx: -reach, dy: -reach).cropped
    }

    /// The bounds with all that overflows them, but for the layer's own shadow.
    var bodyBounds: CGRect {
        var rect = bounds.union(contentBounds.cropped)
        if let place = placedContents?.place { rect = rect.union(place.cropped) }
        for child in children where !child.isHidden {
            rect = rect.union(child.paintedBoundsInSuperlayer)
        }
        return rect
    }

    /// Everything that the layer and its sublayers may paint, in its own coordinates.
    package var paintedBounds: CGRect {
        if let knownPaintedBounds { return knownPaintedBounds }
        var rect = masksToBounds ? bounds : bodyBounds
        if castsShadow { rect = rect.union(shadowBounds(of: rare.shadowPath?.boundingBox ?? rect)) }
        if let ring = rare.focusRing { rect = rect.union(ring.bounds) }
        knownPaintedBounds = rect
        return rect
    }

    var paintedBoundsInSuperlayer: CGRect { paintedBounds.applying(transformToSuperlayer).cropped }
}

extension CGRect {
    /// A frame is kept as a centre and a size. This undoes the rounding error of the way back, for the common case
    /// of an origin in sixths or hundredths of a point, so that a frame reads as it was set.
    fileprivate var withoutDust: CGRect {
        func cleaned(_ value: CGFloat) -> CGFloat {
            let snapped = (value * 300).rounded() / 300
            return abs(snapped - value) < 1e-10 ? snapped + 0 : value
        }
        return CGRect(origin: CGPoint(x: cleaned(origin.x), y: cleaned(origin.y)), size: size)
    }

    func applying(aroundPoint point: CGPoint, _ transform: CGAffineTransform) -> CGRect {
        guard !transform.isIdentity else { return self }
        return offsetBy(dx: -point.x, dy: -point.y).applying(transform).offsetBy(dx: point.x, dy: point.y)
    }
}
