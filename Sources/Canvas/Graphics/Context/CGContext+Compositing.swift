internal import CGraphics
import Foundation

extension CGContext {
    /// Lets `body` fill, stroke or mask with a colour, under the current alpha, blend mode, shadow and clip.
    ///
    /// `body` runs twice when a shadow is set, and must draw on the `cairo_t` that it is given.
    func paint(with color: RGBA, _ body: (OpaquePointer) -> Void) { paint(with: color, within: extent, body) }

    /// `bounds`, in the surface's space, holds everything that `body` draws.
    func paint(with color: RGBA, within bounds: @autoclosure () -> CGRect, _ body: (OpaquePointer) -> Void) {
        composite(within: bounds()) { target in
            guard state.blendMode.erasesOutsideShape, cairo_get_operator(target) != CAIRO_OPERATOR_OVER else {
                color.setAsSource(on: target, opacity: state.alpha)
                return body(target)
            }
            // Blend a copy of the whole backdrop, then take only the shape's part of the result.
            let backdrop = cairo_get_group_target(target)
            cairo_save(target)
            cairo_push_group(target)
            cairo_identity_matrix(target)
            cairo_set_operator(target, CAIRO_OPERATOR_OVER)
            cairo_set_source_surface(target, backdrop, 0, 0)
            cairo_paint(target)
            cairo_set_operator(target, state.blendMode.cairoOperator)
            color.setAsSource(on: target, opacity: state.alpha)
            cairo_paint(target)
            cairo_pop_group_to_source(target)
            cairo_set_operator(target, CAIRO_OPERATOR_SOURCE)
            body(target)
            cairo_restore(target)
        }
    }

    /// The way to the surface for all drawing: adds the shadow and the mask, which Cairo lacks.
    func composite(within bounds: @autoclosure () -> CGRect, _ body: (OpaquePointer) -> Void) {
        guard state.isDrawable else { return }
        onSurface {
            if let shadow = state.shadow {
                cast(shadow, from: bounds()) { body($0.cairo) }
            }
            cairo_set_antialias(cairo, antialias)
            body(cairo)
        }
    }

    /// Runs `draw` under the mask, keeping a client's pixel buffer in step.
    func onSurface(_ draw: () -> Void) {
        clientPixels?.load()
        defer { clientPixels?.store() }
        guard let mask = state.mask else { return draw() }
        cairo_save(cairo)
        cairo_push_group(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
        draw()
        cairo_pop_group_to_source(cairo)
        cairo_identity_matrix(cairo)
        cairo_mask(cairo, mask.pointer)
        cairo_restore(cairo)
    }

    /// Starts drawing into a layer that takes the current alpha, blend mode and shadow as a whole when it ends.
    public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) { beginLayer(within: extent) }

    /// Starts a transparency layer that keeps only what lies in `rect`, which is faster.
    public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: [AnyHashable: Any]?) {
        let bounds = rect.applying(state.transform)
        beginLayer(within: rect.isInfinite ? extent : bounds.isReal ? bounds.integral : .zero)
    }

    private func beginLayer(within bounds: CGRect) {
        state.opensLayer = true
        saveGState()
        state.opensLayer = false
        // In SVG, Cairo 1.16 misplaces masks in a group that does not start at the origin, so there it is whole.
        if isVector {
            cairo_reset_clip(cairo)
            cairo_push_group(cairo)
        }
        // The save above holds the layer's own clip, which must not cut its shadow.
        CairoPath.set(on: cairo, transform: .identity) { $0.rectangle(bounds) }
        cairo_clip(cairo)
        if !isVector { cairo_push_group(cairo) }
        forgetBlankness()
        (state.alpha, state.shadow, state.mask) = (1, nil, nil)
        setBlendMode(.normal)
    }

    /// Cairo rounds the first drawing on a blank surface differently, so a pixel would depend on far-off shapes.
    func forgetBlankness() {
        guard !isVector else { return }
        cairo_surface_flush(cairo_get_group_target(cairo))
        cairo_surface_mark_dirty(cairo_get_group_target(cairo))
    }

    /// Paints the innermost transparency layer and restores the state from before it.
    public func endTransparencyLayer() { endLayer(tint: nil) }

    /// Paints what `draw` draws from a fresh state as one whole. A tint replaces its colours and keeps its alpha.
    func drawGroup(tint: RGBA?, _ draw: () -> Void) {
        let path = outline
        beginPath()
        beginLayer(within: extent)
        (state.fillColor, state.strokeColor, state.stroke) = (.black, .black, StrokeStyle())
        draw()
        endLayer(tint: tint)
        outline = path
    }

    private func endLayer(tint: RGBA?) {
        guard savedStates.contains(where: \.opensLayer) else { return }
        while savedStates.last?.opensLayer == false { restoreGState() }
        let layer = CairoPattern(cairo_pop_group(cairo))
        let bounds = clipExtent
        cairo_restore(cairo)
        state = savedStates.removeLast()
        state.opensLayer = false
        guard !bounds.isEmpty else { return }
        composite(within: bounds) { target in
            cairo_save(target)
            if state.blendMode != .normal, target == cairo {
                CairoPath.set(on: target, transform: .identity) { $0.rectangle(bounds) }
                cairo_clip(target)
            }
            if let tint {
                tint.setAsMaskedSource(on: target, opacity: state.alpha)
                cairo_mask(target, layer.pointer)
            } else {
                cairo_set_source(target, layer.pointer)
                cairo_paint_with_alpha(target, state.alpha)
            }
            cairo_restore(target)
        }
    }
}
