/// Keeps a bitmap equal to what a window shows, repainting only what changed. Live windows and tests share it.
@MainActor
package final class WindowPainter {
    package private(set) var bitmap: Bitmap?
    private let window: UIWindow
    private let damage: DamageTracker = DamageTracker()
    private var context: CGContext?
    private var scale: CGFloat = 0

    package init(window: UIWindow) {
        self.window = window
        window.layer.report(to: damage)
    }

    /// Called when something first changes after an update: the moment to ask for another.
    package var onChange: (() -> Void)? {
        get { damage.onChange }
        set { damage.onChange = newValue }
    }

    /// Lays out and repaints. Returns the rectangles that were repainted, in pixels.
    @discardableResult
    package func update() -> [CGRect] {
        window.clock.makeCurrent()
        window.input.dropUnreachable()
        window.layoutIfNeeded()
        var areas = damage.take()
        if resizeBitmapIfNeeded() { areas = [window.bounds] }
        guard let bitmap, let context else { return [] }
        let origin = window.bounds.origin
        let toPixels = CGAffineTransform(scaleX: scale, y: scale).translatedBy(x: -origin.x, y: -origin.y)
        // One more pixel all round, for antialiasing.
        let rects = areas.map { $0.applying(toPixels).tamed.insetBy(dx: -1, dy: -1).integral }
            .filter(bitmap.bounds.overlaps).map(bitmap.bounds.intersection)
        for rect in rects {
            context.saveGState()
            context.clip(to: rect)
            context.clear(rect)
            context.concatenate(toPixels)
            LayerRenderer(context: context).paint(window.layer)
            context.restoreGState()
        }
        return rects
    }

    private func resizeBitmapIfNeeded() -> Bool {
        let wanted = window.traitCollection.displayScale
        let size = PixelGrid.points.up(
            CGSize(width: window.bounds.width * wanted, height: window.bounds.height * wanted))
        guard wanted != scale || size != bitmap?.bounds.size else { return false }
        scale = wanted
        bitmap = Bitmap(size: size, scale: 1)
        context = bitmap.map { CGContext(bitmap: $0, scale: 1) }
        return true
    }
}
