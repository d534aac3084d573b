extension UIView {
    /// With nil, converts to the coordinates of the window, or of the topmost view.
    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }
    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }
    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }
    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }

    /// Whether the view, and so anything inside it, can be touched at all.
    package var acceptsTouches: Bool { isUserInteractionEnabled && !isHidden && alpha > 0.01 }

    func deepestView(at location: CGPoint, with event: UIEvent?) -> UIView? {
        guard acceptsTouches, point(inside: location, with: event) else { return nil }
        let isCrowded = children.count >= SublayerGrid.leastCount
        let near =
            isCrowded
            ? layer.children(near: CGRect(origin: location, size: .zero), forTouches: true).compactMap(\.view)
            : children
        for child in near.reversed() where child.parent === self {
            let transform = child.layer.transformToSuperlayer
            // A view that is scaled to nothing has no point to hit.
            guard transform.a * transform.d != transform.b * transform.c else { continue }
            if let hit = child.hitTest(location.applying(transform.inverted()), with: event) { return hit }
        }
        return self
    }
}
