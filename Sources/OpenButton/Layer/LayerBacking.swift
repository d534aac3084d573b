/// What a layer's `draw(in:)` last drew.
struct LayerBacking {
    /// Nil when nothing was drawn, as for most subclasses.
    let image: UIImage?
    let scale: CGFloat
}

extension CALayer {
    private var backingScale: CGFloat { view?.traitCollection.displayScale ?? parent?.backingScale ?? 1 }

    var placedContents: (image: UIImage, place: CGRect)? {
        guard let pixels = rareValues?.value.contents as? CGImage else { return nil }
        let image = UIImage(cgImage: pixels, scale: contentsScale, orientation: .up)
        return (image, contentsGravity.mode.rect(for: image.size, in: bounds))
    }

    func redrawBacking() {
        let scale = backingScale
        let size = PixelGrid.points.up(CGSize(width: bounds.width * scale, height: bounds.height * scale))
        // A layer with no area keeps its request until it has some.
        guard size.width >= 1, size.height >= 1, max(size.width, size.height) < 1e6,
            let bitmap = Bitmap(width: Int(size.width), height: Int(size.height))
        else { return }
        pending.remove(.display)
        let context = CGContext(bitmap: bitmap, scale: scale)
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        draw(in: context)
        let image = bitmap.isBlank ? nil : UIImage(cgImage: CGImage(bitmap), scale: scale, orientation: .up)
        rare.backing = LayerBacking(image: image, scale: scale)
    }

    func paintBacking(in context: CGContext) {
        if let view, !view.hasCustomDrawing { return view.paintContents(in: context) }
        guard needsDisplay() || rare.backing != nil else { return }
        if context.isVector {
            context.saveGState()
            context.clip(to: bounds)
            draw(in: context)
            return context.restoreGState()
        }
        if needsDisplay() || rare.backing?.scale != backingScale { display() }
        guard let image = rare.backing?.image else { return }
        if let place = staleBackingPlace { return image.draw(in: place, context: context, tint: nil) }
        // The bitmap is rounded up to whole pixels, and the excess must not show.
        context.saveGState()
        if image.size != bounds.size { context.clip(to: bounds) }
        image.draw(in: CGRect(origin: bounds.origin, size: image.size), context: context, tint: nil)
        context.restoreGState()
    }

    /// Where the content mode puts a drawing that was made at another size. It may overflow the bounds.
    var staleBackingPlace: CGRect? {
        guard let image = rareValues?.value.backing?.image, image.size != PixelGrid(scale: image.scale).up(bounds.size)
        else { return nil }
        return (view?.contentMode ?? .scaleToFill).rect(for: image.size, in: bounds)
    }
}
