internal import CGraphics
import Foundation

extension CGContext {
    /// Gives later drawing a shadow of black at one third opacity.
    public func setShadow(offset: CGSize, blur: CGFloat) {
        setShadow(offset: offset, blur: blur, color: CGColor(gray: 0, alpha: 1.0 / 3))
    }

    /// Gives later drawing a shadow, or none when `color` is nil. The current transform affects neither measure.
    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
        state.shadow = color.map {
            Shadow(offset: offset.applying(base), sigma: blur / 2 * base.lengthScale, color: $0.rgba)
        }
    }

    /// Paints only the shadow of what `shape` draws inside `bounds`. Both measures are in user space, as a layer's are.
    package func drawShadow(
        offset: CGSize, radius: CGFloat, color: RGBA, of bounds: CGRect, _ shape: (CGContext) -> Void
    ) {
        guard state.isDrawable else { return }
        let transform = state.transform
        let shadow = Shadow(
            offset: offset.applying(transform), sigma: radius * transform.lengthScale,
            color: color.withAlpha(color.alpha * state.alpha))
        onSurface { cast(shadow, from: bounds.applying(transform), shape) }
    }

    /// `bounds` is in the surface's space. `shape` gets a context with the current user space.
    func cast(_ shadow: Shadow, from bounds: CGRect, _ shape: (CGContext) -> Void) {
        guard shadow.color.alpha > 0, shadow.offset.width.isFinite, shadow.offset.height.isFinite, bounds.isReal
        else { return }
        let sigma = shadow.sigma.limited(0, 1e4)
        // A wide blur hides detail, so fewer pixels serve, which bounds its cost.
        let resolution = min(pixelsPerUnit, 48 / sigma)
        let blur = Blur(sigma: sigma * resolution)
        let margin = CGFloat(blur.reach + 1)
        let toPixels = CGAffineTransform(scaleX: resolution, y: resolution)
        let toShadow = toPixels.translatedBy(x: shadow.offset.width, y: shadow.offset.height)
        // Cut to the surface and not to the clip, so that redrawing a part gives the same pixels.
        let area = (bounds.isInfinite ? bounds : bounds.applying(toShadow).insetBy(dx: -margin, dy: -margin))
            .intersection(extent.applying(toPixels).insetBy(dx: -margin, dy: -margin)).integral
        guard area.intersects(clipExtent.applying(toPixels)), let coverage = Bitmap(size: area.size, format: .alpha)
        else { return }

        let toCoverage = toShadow.concatenating(CGAffineTransform(translationX: -area.minX, y: -area.minY))
        let context = CGContext(bitmap: coverage, base: base.concatenating(toCoverage), deviceScale: deviceScale)
        context.setTransform(state.transform.concatenating(toCoverage))
        guard context.state.isDrawable else { return }
        shape(context)
        blur.apply(to: coverage)

        cairo_save(cairo)
        toPixels.inverted().set(on: cairo)
        shadow.color.setAsMaskedSource(on: cairo)
        cairo_mask_surface(cairo, coverage.surface, area.minX, area.minY)
        cairo_restore(cairo)
    }
}
