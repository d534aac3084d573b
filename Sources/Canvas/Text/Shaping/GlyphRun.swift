internal import CGraphics

/// An opened font whose glyphs Cairo can draw. Faces live as long as the process.
final class GlyphFace: @unchecked Sendable {
    let cairoFace: OpaquePointer
    /// Whether the glyphs are pictures, as emoji are.
    let isColored: Bool
    let isInter: Bool

    /// Hinting would make widths depend on the scale.
    nonisolated(unsafe) static let unhinted: OpaquePointer = {
        let options: OpaquePointer = cairo_font_options_create()
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        return options
    }()

    init(_ cairoFace: OpaquePointer, isColored: Bool, isInter: Bool) {
        self.cairoFace = cairoFace
        self.isColored = isColored
        self.isInter = isInter
    }

    func select(in cairo: OpaquePointer, width: Double, height: Double) {
        var matrix = cairo_matrix_t(xx: width, yx: 0, xy: 0, yy: height, x0: 0, y0: 0)
        cairo_set_font_face(cairo, cairoFace)
        cairo_set_font_options(cairo, Self.unhinted)
        cairo_set_font_matrix(cairo, &matrix)
    }
}

/// Shaped glyphs of one face and style, from left to right. Lengths are in ems.
struct GlyphRun: Sendable {
    struct Glyph: Sendable {
        /// Nil for a character that takes no ink.
        var id: UInt32?
        var advance: Double
        var offset: SIMD2<Double>
        /// The index of the first character that this glyph, with its neighbours of the same cluster, stands for.
        var cluster: Int
    }

    var face: GlyphFace
    var characters: Range<Int>
    var glyphs: [Glyph]
}
