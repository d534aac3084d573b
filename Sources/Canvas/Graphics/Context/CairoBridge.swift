internal import CGraphics
import Foundation

/// Owns a Cairo pattern.
final class CairoPattern {
    let pointer: OpaquePointer

    init(_ pointer: OpaquePointer) { self.pointer = pointer }
    deinit { cairo_pattern_destroy(pointer) }
}

/// Sends an outline to a `cairo_t` whose matrix is the identity, within the range of Cairo's fixed-point numbers.
struct CairoPath: PathBuilder {
    let cairo: OpaquePointer
    let transform: CGAffineTransform

    private func place(_ point: CGPoint) -> (x: Double, y: Double) {
        let device = point.applying(transform)
        return (Double(device.x).limited(-1e6, 1e6), Double(device.y).limited(-1e6, 1e6))
    }

    func move(_ point: CGPoint) {
        let (x, y) = place(point)
        cairo_move_to(cairo, x, y)
    }

    func line(_ point: CGPoint) {
        let (x, y) = place(point)
        cairo_line_to(cairo, x, y)
    }

    func curve(_ control1: CGPoint, _ control2: CGPoint, _ point: CGPoint) {
        let (a, b, end) = (place(control1), place(control2), place(point))
        cairo_curve_to(cairo, a.x, a.y, b.x, b.y, end.x, end.y)
    }

    func close() { cairo_close_path(cairo) }

    /// Replaces the current path of `cairo` with what `build` traces in the space that `transform` maps to pixels.
    static func set(on cairo: OpaquePointer, transform: CGAffineTransform, _ build: (inout CairoPath) -> Void) {
        var matrix = cairo_matrix_t()
        cairo_get_matrix(cairo, &matrix)
        cairo_identity_matrix(cairo)
        cairo_new_path(cairo)
        var path = CairoPath(cairo: cairo, transform: transform)
        build(&path)
        cairo_set_matrix(cairo, &matrix)
    }
}

extension CGAffineTransform {
    var cairoMatrix: cairo_matrix_t { cairo_matrix_t(xx: a, yx: b, xy: c, yy: d, x0: tx, y0: ty) }

    /// Whether Cairo takes the matrix. One that it refuses leaves a `cairo_t` in an error state for good.
    var suitsCairo: Bool {
        abs(a) + abs(b) + abs(c) + abs(d) < 1e5 && abs(tx) + abs(ty) < 1e9 && abs(determinant) > 1e-12
    }

    func set(on cairo: OpaquePointer) {
        var matrix = cairoMatrix
        cairo_set_matrix(cairo, &matrix)
    }
}

extension RGBA {
    func setAsSource(on cairo: OpaquePointer, opacity: Double = 1) {
        cairo_set_source_rgba(
            cairo, red.limited(0, 1), green.limited(0, 1), blue.limited(0, 1), (alpha * opacity).limited(0, 1))
    }

    /// Cairo 1.16 writes a mask to SVG in the space that the source was set in, so that must be the surface's own.
    func setAsMaskedSource(on cairo: OpaquePointer, opacity: Double = 1) {
        var matrix = cairo_matrix_t()
        cairo_get_matrix(cairo, &matrix)
        cairo_identity_matrix(cairo)
        setAsSource(on: cairo, opacity: opacity)
        cairo_set_matrix(cairo, &matrix)
    }
}

extension CGPathFillRule {
    var cairoRule: cairo_fill_rule_t { self == .winding ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD }
}

extension CGBlendMode {
    var cairoOperator: cairo_operator_t {
        switch self {
        case .normal: CAIRO_OPERATOR_OVER
        case .multiply, .plusDarker: CAIRO_OPERATOR_MULTIPLY
        case .screen: CAIRO_OPERATOR_SCREEN
        case .overlay: CAIRO_OPERATOR_OVERLAY
        case .darken: CAIRO_OPERATOR_DARKEN
        case .lighten: CAIRO_OPERATOR_LIGHTEN
        case .colorDodge: CAIRO_OPERATOR_COLOR_DODGE
        case .colorBurn: CAIRO_OPERATOR_COLOR_BURN
        case .softLight: CAIRO_OPERATOR_SOFT_LIGHT
        case .hardLight: CAIRO_OPERATOR_HARD_LIGHT
        case .difference: CAIRO_OPERATOR_DIFFERENCE
        case .exclusion: CAIRO_OPERATOR_EXCLUSION
        case .hue: CAIRO_OPERATOR_HSL_HUE
        case .saturation: CAIRO_OPERATOR_HSL_SATURATION
        case .color: CAIRO_OPERATOR_HSL_COLOR
        case .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY
        case .clear: CAIRO_OPERATOR_CLEAR
        case .copy: CAIRO_OPERATOR_SOURCE
        case .sourceIn: CAIRO_OPERATOR_IN
        case .sourceOut: CAIRO_OPERATOR_OUT
        case .sourceAtop: CAIRO_OPERATOR_ATOP
        case .destinationOver: CAIRO_OPERATOR_DEST_OVER
        case .destinationIn: CAIRO_OPERATOR_DEST_IN
        case .destinationOut: CAIRO_OPERATOR_DEST_OUT
        case .destinationAtop: CAIRO_OPERATOR_DEST_ATOP
        case .xor: CAIRO_OPERATOR_XOR
        case .plusLighter: CAIRO_OPERATOR_ADD
        }
    }

    /// Whether Cairo's operator also erases outside the shape, which Core Graphics never does.
    var erasesOutsideShape: Bool {
        switch self {
        case .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
        default: false
        }
    }
}
