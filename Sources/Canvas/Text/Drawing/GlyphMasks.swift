internal import CGraphics
import Foundation
import Synchronization

/// Keeps the coverage of glyphs that Cairo has filled, at quarter-pixel offsets.
/// Cairo's own glyph cache snaps to whole pixels, which spaces letters unevenly.
enum GlyphMasks {
    private struct Key: Hashable {
        let face: ObjectIdentifier
        let em: SIMD2<Double>
        /// The glyph's id times four, plus its quarter.
        let glyph: UInt
    }

    private struct Mask {
        var left: Int = 0
        var top: Int = 0
        var width: Int = 0
        var height: Int = 0
        var stride: Int = 0
        var coverage: [UInt8] = []
    }

    private static let byteLimit: Int = 8 << 20
    private static let cache: Mutex<(masks: [Key: Mask], bytes: Int)> = Mutex(([:], 0))

    /// Paints with the source of `cairo`, whose matrix must be the identity. `start` is in pixels.
    static func paint(_ run: PlacedRun, at start: SIMD2<Double>, scale: SIMD2<Double>, on cairo: OpaquePointer) {
        var (clipLeft, clipTop, clipRight, clipBottom) = (0.0, 0.0, 0.0, 0.0)
        cairo_clip_extents(cairo, &clipLeft, &clipTop, &clipRight, &clipBottom)
        let em = run.em * scale
        let reach = em.max() * 4
        var stamps: [(mask: Mask, x: Int, y: Int)] = []
        stamps.reserveCapacity(run.glyphs.count)
        var (left, top, right, bottom) = (Int.max, Int.max, Int.min, Int.min)
        cache.withLock { cache in
            for glyph in run.glyphs {
                let pen = start + SIMD2(glyph.x, glyph.y) * scale
                guard pen.x > clipLeft - reach, pen.x < clipRight + reach, pen.y > clipTop - reach,
                    pen.y < clipBottom + reach
                else { continue }
                let quarters = Int((pen.x * 4 + 0.5 + 1e-6).rounded(.down))
                let key = Key(face: ObjectIdentifier(run.face), em: em, glyph: glyph.index * 4 + UInt(quarters & 3))
                let mask = cache.masks[key] ?? add(key, face: run.face, to: &cache)
                guard mask.width > 0 else { continue }
                let (x, y) = ((quarters >> 2) + mask.left, Int((pen.y + 0.5 + 1e-6).rounded(.down)) + mask.top)
                stamps.append((mask, x, y))
                (left, top) = (min(left, x), min(top, y))
                (right, bottom) = (max(right, x + mask.width), max(bottom, y + mask.height))
            }
        }
        guard !stamps.isEmpty else { return }
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(right - left), Int32(bottom - top))
        defer { cairo_surface_destroy(surface) }
        guard let pixels = cairo_image_surface_get_data(surface) else { return }
        let stride = Int(cairo_image_surface_get_stride(surface))
        for (mask, x, y) in stamps {
            mask.coverage.withUnsafeBufferPointer { coverage in
                for row in 0..<mask.height {
                    let target = pixels + (y - top + row) * stride + (x - left)
                    let source = row * mask.stride
                    for column in 0..<mask.width {
                        target[column] &+= min(coverage[source &+ column], ~target[column])
                    }
                }
            }
        }
        cairo_surface_mark_dirty(surface)
        cairo_mask_surface(cairo, surface, Double(left), Double(top))
    }

    private static func add(_ key: Key, face: GlyphFace, to cache: inout (masks: [Key: Mask], bytes: Int)) -> Mask {
        let mask = fill(key, face: face)
        if cache.bytes > byteLimit { cache = ([:], 0) }
        cache.masks[key] = mask
        cache.bytes += mask.coverage.count + 128
        return mask
    }

    private static func fill(_ key: Key, face: GlyphFace) -> Mask {
        let glyph = cairo_glyph_t(index: key.glyph / 4, x: Double(key.glyph & 3) / 4, y: 0)
        guard let path = face.path(of: [glyph], em: key.em) else { return Mask() }
        defer { cairo_path_destroy(path) }

        func withPath(width: Int, height: Int, left: Int, top: Int, _ body: (OpaquePointer?) -> Void) {
            let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
            let cairo = cairo_create(surface)
            cairo_translate(cairo, Double(-left), Double(-top))
            cairo_append_path(cairo, path)
            body(cairo)
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }

        var (x0, y0, x1, y1) = (0.0, 0.0, 0.0, 0.0)
        withPath(width: 1, height: 1, left: 0, top: 0) { cairo_path_extents($0, &x0, &y0, &x1, &y1) }
        guard x1 > x0, y1 > y0, max(-x0, -y0, x1, y1) < 2048 else { return Mask() }
        var mask = Mask()
        (mask.left, mask.top) = (Int(x0.rounded(.down)), Int(y0.rounded(.down)))
        (mask.width, mask.height) = (Int(x1.rounded(.up)) - mask.left, Int(y1.rounded(.up)) - mask.top)
        withPath(width: mask.width, height: mask.height, left: mask.left, top: mask.top) { cairo in
            cairo_fill(cairo)
            let surface = cairo_get_target(cairo)
            cairo_surface_flush(surface)
            mask.stride = Int(cairo_image_surface_get_stride(surface))
            let pixels = cairo_image_surface_get_data(surface)
            mask.coverage = Array(UnsafeBufferPointer(start: pixels, count: mask.stride * mask.height))
        }
        return mask
    }
}
