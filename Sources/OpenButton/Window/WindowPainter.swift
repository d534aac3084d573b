/// Keeps a bitmap equal to what a window shows, repainting only what changed. Live windows and tests share it.
@MainActor
package final class WindowPainter {
    package private(set) var bitmap: Bitmap?
    private let window: UIWindow
    private let damage: DamageTracker = DamageTracker()
    /// Cairo antialiases a shape differently when a clip cuts it. So the layers that touch the damage are painted
    /// whole onto this, and only the damage is copied over; unless they all lie in or near the damage anyway.
    private var scratch: CGContext?
    private var direct: CGContext?
    private var scale: CGFloat = 0
    private var isTickDue: Bool = false

    package init(window: UIWindow) {
        self.window = window
        window.layer.report(to: damage)
    }

    deinit { damage.retire() }

    /// Called when something first changes after an update: the moment to ask for another.
    package var onChange: (() -> Void)? {
        get { damage.onChange }
        set { damage.onChange = newValue }
    }

    /// Whether animations are painted as they go, with a new frame asked for 60 times a second while any runs.
    package var showsAnimations: Bool {
        get { damage.showsAnimations }
        set { damage.showsAnimations = newValue }
    }

    /// Lays out and repaints. Returns the rectangles that were repainted, in pixels.
    @discardableResult
    package func update() -> [CGRect] {
        window.clock.makeCurrent()
        window.input.dropUnreachable()
        window.layoutIfNeeded()
        guard showsAnimations else { return repaint() }
        if damage.animated.isMoving, !isTickDue {
            isTickDue = true
            window.clock.schedule(after: 1.0 / 60) { [weak self] in
                self?.isTickDue = false
                self?.damage.requestFrame()
            }
        }
        return damage.animated.show(repaint)
    }

    private func repaint() -> [CGRect] {
        var areas = damage.take()
        if resizeBitmapIfNeeded() { areas = [window.bounds] }
        guard let bitmap, let direct else { return [] }
        let origin = window.bounds.origin
        let toPixels = CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -origin.x, y: -origin.y)
        let rects = areas.compactMap { pixels(of: $0, toPixels: toPixels) }
        for damaged in rects {
            let closed = closedRect(around: damaged, toPixels: toPixels)
            let (rect, staysInside) = (closed ?? damaged, closed != nil)
            let (root, area) = (window.layer, rect.applying(toPixels.inverted()))
            if !staysInside, scratch == nil {
                scratch = Bitmap(size: bitmap.bounds.size, scale: 1).map { CGContext(bitmap: $0, scale: 1) }
            }
            guard let context = staysInside ? direct : scratch, let painted = context.bitmap else { continue }
            let isCovered =
                staysInside && root.backgroundColor?.rgba.alpha == 1 && root.bounds.encloses(area)
                && root.cornerRadius <= 0 && root.opacity == 1 && !root.isHidden && root.mask == nil
            if !isCovered { context.clear(rect) }
            context.concatenating(toPixels) { LayerRenderer(context: context).paint(root, touching: area) }
            if !staysInside { copy(rect, from: painted, to: bitmap) }
        }
        return rects
    }

    /// The whole pixels of the bitmap that the area touches.
    private func pixels(of area: CGRect, toPixels: CGAffineTransform) -> CGRect? {
        let rect = area.applying(toPixels).cropped.insetBy(dx: 1e-6, dy: 1e-6).integral
        guard let bounds = bitmap?.bounds, bounds.overlaps(rect) else { return nil }
        return bounds.intersection(rect)
    }

    /// A rectangle around the damage that repainting stays inside; nil if that would be much larger.
    private func closedRect(around damaged: CGRect, toPixels: CGAffineTransform) -> CGRect? {
        var rect = damaged
        for _ in 0..<3 {
            let area = rect.applying(toPixels.inverted())
            let reach = LayerRenderer.reach(ofPainting: window.layer, touching: area, toPixels: toPixels)
            guard let wider = pixels(of: reach, toPixels: toPixels),
                wider.width * wider.height <= 4 * damaged.width * damaged.height
            else { return nil }
            if rect.encloses(wider) { return rect }
            rect = rect.union(wider)
        }
        return nil
    }

    private func copy(_ rect: CGRect, from source: Bitmap, to target: Bitmap) {
        let (stride, left, count) = (source.stride, Int(rect.minX) * 4, Int(rect.width) * 4)
        source.withUnsafeBytes { from in
            target.withUnsafeMutableBytes { to in
                guard let from = from.baseAddress, let to = to.baseAddress else { return }
                var offset = Int(rect.minY) * stride + left
                while offset < Int(rect.maxY) * stride {
                    (to + offset).copyMemory(from: from + offset, byteCount: count)
                    offset += stride
                }
            }
        }
    }

    private func resizeBitmapIfNeeded() -> Bool {
        let wanted = window.traitCollection.displayScale
        let size = PixelGrid.points.up(
            CGSize(width: window.bounds.width * wanted, height: window.bounds.height * wanted))
        guard wanted != scale || size != bitmap?.bounds.size else { return false }
        scale = wanted
        bitmap = Bitmap(size: size, scale: 1)
        (direct, scratch) = (bitmap.map { CGContext(bitmap: $0, scale: 1) }, nil)
        return true
    }
}
