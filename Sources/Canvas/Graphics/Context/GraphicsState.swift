internal import CGraphics
import Foundation

/// What `saveGState()` saves, apart from the clip path, which Cairo keeps.
struct GraphicsState {
    /// From user space to the surface, whose y points down.
    var transform: CGAffineTransform
    /// False while `transform` is singular or not finite; nothing is drawn then.
    var isDrawable: Bool = true
    var fillColor: RGBA = .black
    var strokeColor: RGBA = .black
    var alpha: Double = 1
    var blendMode: CGBlendMode = .normal
    var interpolation: CGInterpolationQuality = .default
    var antialiases: Bool = true
    var stroke: StrokeStyle = StrokeStyle()
    var shadow: Shadow?
    /// Whether Cairo has a clip path.
    var isClipped: Bool = false
    /// The clip's soft part, in the surface's space.
    var mask: CairoPattern?
    /// Marks a saved state that `endTransparencyLayer()` restores and `restoreGState()` must not.
    var opensLayer: Bool = false
}

struct StrokeStyle {
    var width: CGFloat = 1
    var cap: CGLineCap = .butt
    var join: CGLineJoin = .miter
    var miterLimit: CGFloat = 10
    var dashPhase: CGFloat = 0
    var dashes: [CGFloat] = []

    /// `span` is a bound on the path's length in user space.
    func set(on cairo: OpaquePointer, scale: CGFloat, span: CGFloat) {
        cairo_set_line_width(cairo, width.limited(0, 1e5 / scale))
        cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(cap.rawValue)))
        cairo_set_line_join(cairo, cairo_line_join_t(UInt32(join.rawValue)))
        cairo_set_miter_limit(cairo, miterLimit.limited(1, 1e3))
        // Cairo refuses negative or all-zero lengths, and would take minutes over millions of dashes.
        let period = dashes.reduce(0, +)
        guard period > 0, period.isFinite, span / period < 1e6, dashes.allSatisfy({ $0 >= 0 }) else {
            return cairo_set_dash(cairo, nil, 0, 0)
        }
        let phase = dashPhase.isFinite ? dashPhase.truncatingRemainder(dividingBy: 2 * period) : 0
        cairo_set_dash(
            cairo, dashes.map { Double($0) }, Int32(clamping: dashes.count), phase < 0 ? phase + 2 * period : phase)
    }
}

/// A shadow, measured in the surface's units.
struct Shadow {
    var offset: CGSize
    /// The standard deviation of the blur.
    var sigma: CGFloat
    var color: RGBA
}
