internal import CGraphics
import Foundation

// What layers draw. These leave the current path alone and allocate nothing.
extension CGContext {
    package func fill(_ rect: CGRect, corners: CornerRadii, color: RGBA) {
        guard rect.isReal, !drawInSlices(rect, corners: corners, border: 0, color: color) else { return }
        paint(with: color, within: rect.applying(state.transform)) { target in
            setPath(on: target) { $0.rectangle(rect, corners: corners) }
            cairo_fill(target)
        }
    }

    /// Paints a border that lies wholly inside the rectangle.
    package func strokeInside(_ rect: CGRect, corners: CornerRadii, width: CGFloat, color: RGBA) {
        guard rect.isReal, width > 0 else { return }
        guard 2 * width < min(rect.width, rect.height) else { return fill(rect, corners: corners, color: color) }
        guard !drawInSlices(rect, corners: corners, border: width, color: color) else { return }
        let outer = corners.fitted(to: CGSize(width: rect.width, height: rect.height))
        paint(with: color, within: rect.applying(state.transform)) { target in
            setPath(on: target) { path in
                path.rectangle(rect, corners: outer)
                path.rectangle(rect.insetBy(dx: width, dy: width), corners: outer.map { $0 - width })
            }
            cairo_set_fill_rule(target, CAIRO_FILL_RULE_EVEN_ODD)
            cairo_fill(target)
            cairo_set_fill_rule(target, CAIRO_FILL_RULE_WINDING)
        }
    }

    package func clip(to rect: CGRect, corners: CornerRadii) {
        CairoPath.set(on: cairo, transform: state.transform) { path in
            if rect.isReal, state.isDrawable { path.rectangle(rect, corners: corners) }
        }
        cairo_set_antialias(cairo, antialias)
        cairo_clip(cairo)
        state.isClipped = true
    }

    /// Adds a rounded rectangle to the current path.
    package func addRect(_ rect: CGRect, corners: CornerRadii) {
        outline.addShape(state.transform) { $0.rectangle(rect, corners: corners) }
    }
}
