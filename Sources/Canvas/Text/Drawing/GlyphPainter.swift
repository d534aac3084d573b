internal import CGraphics
import Foundation

/// Paints a run of glyphs by the best means that the context allows.
enum GlyphPainter {
    /// In pixels to the em. Larger glyphs are rare, and would crowd the cache.
    private static let largestCachedGlyph: Double = 160

    static func paint(_ run: PlacedRun, at origin: CGPoint, color: RGBA, in context: CGContext) {
        guard !run.glyphs.isEmpty, run.em.x > 0.01, (run.start + run.width).isFinite else { return }
        if run.face.isColored { return paintPictures(run, at: origin, alpha: color.alpha, in: context) }
        if let (start, scale) = placeInPixels(run, at: origin, under: context.state.transform.cairoMatrix),
            context.withPixels({ target in
                GlyphMasks.withCoverage(of: run, at: start, scale: scale, near: target.clip) { coverage, box, stride in
                    target.stencil(box, through: coverage, stride: stride, with: color.pixel(opacity: context.alpha))
                }
            })
        {
            return
        }
        let isVector = context.isVector
        context.paint(with: color) { cairo in
            var matrix = cairo_matrix_t()
            cairo_get_matrix(cairo, &matrix)
            cairo_save(cairo)
            defer { cairo_restore(cairo) }
            if !isVector, let (start, scale) = placeInPixels(run, at: origin, under: matrix) {
                paintMasks(run, at: start, scale: scale, on: cairo)
            } else {
                addOutlines(run, at: origin, to: cairo)
                cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING)
                cairo_fill(cairo)
            }
        }
    }

    /// - Parameter width: A share of the font's size.
    static func outline(_ run: PlacedRun, at origin: CGPoint, width: CGFloat, color: RGBA, in context: CGContext) {
        guard !run.glyphs.isEmpty, !run.face.isColored, run.em.x > 0.01, (run.start + run.width).isFinite else {
            return
        }
        context.paint(with: color) { cairo in
            cairo_save(cairo)
            defer { cairo_restore(cairo) }
            addOutlines(run, at: origin, to: cairo)
            cairo_set_line_width(cairo, min(width, 1) * FontSystem.shapingSize)
            cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
            cairo_stroke(cairo)
        }
    }

    /// Nil where the cached masks will not do.
    private static func placeInPixels(_ run: PlacedRun, at origin: CGPoint, under matrix: cairo_matrix_t)
        -> (start: SIMD2<Double>, scale: SIMD2<Double>)?
    {
        let (across, down) = (run.em.x * matrix.xx, run.em.y * matrix.yy)
        guard matrix.xy == 0, matrix.yx == 0, matrix.xx > 0, matrix.yy > 0, max(across, down) <= largestCachedGlyph,
            min(across, down) >= 0.5
        else { return nil }
        return (SIMD2(origin.x * matrix.xx + matrix.x0, origin.y * matrix.yy + matrix.y0), SIMD2(matrix.xx, matrix.yy))
    }

    private static func paintMasks(
        _ run: PlacedRun, at start: SIMD2<Double>, scale: SIMD2<Double>, on cairo: OpaquePointer
    ) {
        cairo_identity_matrix(cairo)
        var (left, top, right, bottom) = (0.0, 0.0, 0.0, 0.0)
        cairo_clip_extents(cairo, &left, &top, &right, &bottom)
        guard let clip = PixelBox(exactly: CGRect(x: left, y: top, width: right - left, height: bottom - top).integral)
        else { return }
        GlyphMasks.withCoverage(of: run, at: start, scale: scale, near: clip) { coverage, box, stride in
            let surface = cairo_image_surface_create_for_data(
                coverage, CAIRO_FORMAT_A8, Int32(box.right - box.left), Int32(box.bottom - box.top), Int32(stride))
            defer { cairo_surface_destroy(surface) }
            guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else { return }
            cairo_mask_surface(cairo, surface, Double(box.left), Double(box.top))
            cairo_surface_finish(surface)
        }
    }

    /// Leaves the context scaled so that the font is `FontSystem.shapingSize` large.
    private static func addOutlines(_ run: PlacedRun, at origin: CGPoint, to cairo: OpaquePointer) {
        cairo_translate(cairo, origin.x, origin.y)
        // FreeType refuses very large and very small sizes, so the outlines are taken at a fixed one.
        let zoom = run.em.y / FontSystem.shapingSize
        let outlines = run.glyphs.map { cairo_glyph_t(index: $0.index, x: $0.x / zoom, y: $0.y / zoom) }
        guard let path = run.face.path(of: outlines, em: run.em / zoom) else { return }
        defer { cairo_path_destroy(path) }
        cairo_scale(cairo, zoom, zoom)
        cairo_append_path(cairo, path)
    }

    /// Emoji go through a bitmap, since Cairo neither fades them nor keeps their colours in SVG.
    private static func paintPictures(_ run: PlacedRun, at origin: CGPoint, alpha: Double, in context: CGContext) {
        let scale = min(context.isVector ? 4 : max(1, Double(context.deviceScale)), 512 / run.em.y)
        let side = Int((run.em.y * 1.6 * scale).rounded(.up))
        for glyph in run.glyphs {
            guard let bitmap = Bitmap(width: side, height: side) else { return }
            let canvas = CGContext(bitmap: bitmap, scale: 1)
            let pen = (SIMD2(0.15, 1.15) * run.em * scale).rounded(.toNearestOrEven)
            canvas.paint(with: RGBA(red: 0, green: 0, blue: 0, alpha: 1)) { cairo in
                run.face.select(in: cairo, width: run.em.x * scale, height: run.em.y * scale)
                cairo_show_glyphs(cairo, [cairo_glyph_t(index: glyph.index, x: pen.x, y: pen.y)], 1)
            }
            let corner =
                ((SIMD2(origin.x + glyph.x, origin.y + glyph.y) * scale).rounded(.toNearestOrEven) - pen) / scale
            let rect = CGRect(x: 0, y: 0, width: Double(side) / scale, height: Double(side) / scale)
            context.saveGState()
            // Core Graphics draws images with the y axis pointing up.
            context.translateBy(x: corner.x, y: corner.y + rect.height)
            context.scaleBy(x: 1, y: -1)
            if alpha < 1 { context.setAlpha(alpha * context.alpha) }
            context.draw(CGImage(bitmap), in: rect)
            context.restoreGState()
        }
    }
}

extension GlyphFace {
    /// The outlines of glyphs, or nil if the font is damaged. The caller destroys the path.
    func path(of glyphs: [cairo_glyph_t], em: SIMD2<Double>) -> UnsafeMutablePointer<cairo_path_t>? {
        // On a context of its own: a font error would end all drawing on the one that it happened in.
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)
        defer { cairo_surface_destroy(surface) }
        guard let cairo = cairo_create(surface) else { return nil }
        defer { cairo_destroy(cairo) }
        select(in: cairo, width: em.x, height: em.y)
        cairo_glyph_path(cairo, glyphs, Int32(clamping: glyphs.count))
        return cairo_status(cairo) == CAIRO_STATUS_SUCCESS ? cairo_copy_path(cairo) : nil
    }
}
