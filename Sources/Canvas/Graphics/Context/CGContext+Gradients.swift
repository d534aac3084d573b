internal import CGraphics
import Foundation

extension CGContext {
    /// Fills the clip with a gradient that runs from `start` to `end`.
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        guard start != end, areInRange([start.x, start.y, end.x, end.y]) else { return }
        paint(gradient, as: cairo_pattern_create_linear(start.x, start.y, end.x, end.y), options: options)
    }

    /// Fills the clip with a gradient that runs from one circle to another.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        let (from, to) = (startCenter, endCenter)
        guard areInRange([from.x, from.y, to.x, to.y, startRadius, endRadius]) else { return }
        let pattern: OpaquePointer = cairo_pattern_create_radial(from.x, from.y, startRadius, to.x, to.y, endRadius)
        paint(gradient, as: pattern, options: options)
    }

    private func areInRange(_ numbers: [CGFloat]) -> Bool { numbers.allSatisfy { abs($0) < 1e9 } }

    private func paint(_ gradient: CGGradient, as pointer: OpaquePointer, options: CGGradientDrawingOptions) {
        let pattern = CairoPattern(pointer)
        var stops = gradient.stops.sorted { $0.location < $1.location }
        guard let first = stops.first, let last = stops.last, canSample(through: state.transform) else { return }
        stops = [(0, first.color)] + stops + [(1, last.color)]
        // Cairo extends both ends or neither, so a clear stop closes the end that should not.
        if options == .drawsAfterEndLocation { stops.insert((0, .clear), at: 0) }
        if options == .drawsBeforeStartLocation { stops.append((1, .clear)) }
        for (location, color) in stops {
            cairo_pattern_add_color_stop_rgba(
                pointer, location, color.red, color.green, color.blue, color.alpha * state.alpha)
        }
        cairo_pattern_set_extend(pointer, options.isEmpty ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_PAD)
        composite(within: extent) { target in
            cairo_set_source(target, pattern.pointer)
            cairo_paint(target)
        }
    }

    /// Whether a pattern that `transform` maps to the surface stays within pixman's 16.16 numbers.
    func canSample(through transform: CGAffineTransform) -> Bool {
        guard transform.suitsCairo else { return false }
        let back = transform.inverted()
        return abs(back.a) + abs(back.b) + abs(back.c) + abs(back.d) < 8000 && abs(back.tx) + abs(back.ty) < 4e6
    }
}
