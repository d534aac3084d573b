internal import CGraphics
import Foundation

extension CGContext {
    /// Narrows the clip to the current path and empties that. An empty path changes nothing.
    public func clip(using rule: CGPathFillRule = .winding) {
        guard !isPathEmpty else { return }
        let shape = takePath()
        CairoPath.set(on: cairo, transform: .identity) { shape.trace(into: &$0) }
        cairo_set_antialias(cairo, antialias)
        cairo_set_fill_rule(cairo, rule.cairoRule)
        cairo_clip(cairo)
        state.isClipped = true
        cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING)
    }

    public func clip(to rect: CGRect) {
        beginPath()
        clip(to: rect, corners: .zero)
    }

    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects + [.zero])
        clip()
    }

    /// Narrows the clip to an image placed in `rect`: to its alpha, or to its brightness if it is grey with no alpha.
    public func clip(to rect: CGRect, mask: CGImage) {
        clip(to: rect)
        guard !clipExtent.isEmpty else { return }
        let (savedState, coverage) = (state, mask.coverage)
        cairo_save(cairo)
        cairo_identity_matrix(cairo)
        cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA)
        (state.alpha, state.shadow) = (1, nil)
        setTransform(state.transform)
        setBlendMode(.normal)
        draw(CGImage(coverage), in: rect)
        let pattern = CairoPattern(cairo_pop_group(cairo))
        cairo_restore(cairo)
        state = savedState
        state.mask = pattern
    }

    /// The box of the clip in user space; null when nothing can be drawn.
    public var boundingBoxOfClipPath: CGRect {
        guard state.isDrawable else { return .null }
        let box = cairoClipExtents
        return box.isEmpty ? .null : box
    }

    /// The box of the clip in the surface's space.
    var clipExtent: CGRect {
        var matrix = cairo_matrix_t()
        cairo_get_matrix(cairo, &matrix)
        cairo_identity_matrix(cairo)
        defer { cairo_set_matrix(cairo, &matrix) }
        return cairoClipExtents
    }

    private var cairoClipExtents: CGRect {
        var (x0, y0, x1, y1) = (0.0, 0.0, 0.0, 0.0)
        cairo_clip_extents(cairo, &x0, &y0, &x1, &y1)
        return CGRect(x: x0, y: y0, width: x1 - x0, height: y1 - y0)
    }
}
