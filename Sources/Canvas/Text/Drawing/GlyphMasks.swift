internal import CGraphics
import Foundation
internal import PixelLoops
import Synchronization

/// Keeps the coverage of glyphs that Cairo has filled, at quarter-pixel offsets.
/// Cairo's own glyph cache snaps to whole pixels, which spaces letters unevenly.
enum GlyphMasks {
    private struct Key: Hashable {
        let face: ObjectIdentifier
        let em: SIMD2<Double>
        /// The glyph's id times four, plus its quarter.
        let glyph: UInt

        // One word to hash, since this is done for every glyph that is drawn.
        func hash(into hasher: inout Hasher) {
            hasher.combine(UInt64(glyph) &+ UInt64(UInt(bitPattern: face)) << 16 &+ (em.x + 3 * em.y).bitPattern)
        }
    }

    private final class Mask {
        var left: Int = 0
        var top: Int = 0
        var width: Int = 0
        var height: Int = 0
        /// Rows of `stride` bytes.
        var coverage: [UInt8] = []

        var stride: Int { GlyphMasks.padded(width) }
    }

    private static let byteLimit: Int = 8 << 20
    private static let cache: Mutex<(masks: [Key: Mask], bytes: Int)> = Mutex(([:], 0))

    /// Rows are added 16 bytes at a time.
    private static func padded(_ width: Int) -> Int { (width + 15) & ~15 }

    /// Lends `paint` the coverage of the glyphs near `clip`, with its place and its stride. `start` is in pixels.
    static func withCoverage(
        of run: PlacedRun, at start: SIMD2<Double>, scale: SIMD2<Double>, near clip: PixelBox,
        paint: (UnsafeMutablePointer<UInt8>, PixelBox, Int) -> Void
    ) {
        let em = run.em * scale
        let reach = em.max() * 4
        var stamps: [(mask: Mask, x: Int, y: Int)] = []
        stamps.reserveCapacity(run.glyphs.count)
        var box = PixelBox(left: .max, top: .max, right: .min, bottom: .min)
        cache.withLock { cache in
            for glyph in run.glyphs {
                let (penX, penY) = (start.x + glyph.x * scale.x, start.y + glyph.y * scale.y)
                guard penX > Double(clip.left) - reach, penX < Double(clip.right) + reach,
                    penY > Double(clip.top) - reach, penY < Double(clip.bottom) + reach
                else { continue }
                let quarters = Int((penX * 4 + 0.5 + 1e-6).rounded(.down))
                let key = Key(face: ObjectIdentifier(run.face), em: em, glyph: glyph.index * 4 + UInt(quarters & 3))
                let mask = cache.masks[key] ?? add(key, face: run.face, to: &cache)
                guard mask.width > 0 else { continue }
                let (x, y) = ((quarters >> 2) + mask.left, Int((penY + 0.5 + 1e-6).rounded(.down)) + mask.top)
                stamps.append((mask, x, y))
                box = PixelBox(
                    left: min(box.left, x), top: min(box.top, y), right: max(box.right, x + mask.width),
                    bottom: max(box.bottom, y + mask.height))
            }
        }
        guard !box.isEmpty else { return }
        // Pixels are blended eight at a time, and a few blank ones cost less than a remainder.
        box.right += (box.left - box.right) & 7
        // With room for the padding of the last glyph.
        let stride = padded(box.right - box.left) + 16
        guard let sum = calloc(box.bottom - box.top, stride)?.assumingMemoryBound(to: UInt8.self) else { return }
        defer { free(sum) }
        for (mask, x, y) in stamps {
            coverage_add(sum + (y - box.top) * stride + x - box.left, stride, mask.coverage, mask.stride, mask.height)
        }
        paint(sum, box, stride)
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
        let mask = Mask()
        (mask.left, mask.top) = (Int(x0.rounded(.down)), Int(y0.rounded(.down)))
        (mask.width, mask.height) = (Int(x1.rounded(.up)) - mask.left, Int(y1.rounded(.up)) - mask.top)
        withPath(width: mask.width, height: mask.height, left: mask.left, top: mask.top) { cairo in
            cairo_fill(cairo)
            let surface = cairo_get_target(cairo)
            cairo_surface_flush(surface)
            mask.coverage = [UInt8](repeating: 0, count: mask.stride * mask.height)
            guard let pixels = cairo_image_surface_get_data(surface) else { return }
            let stride = Int(cairo_image_surface_get_stride(surface))
            for row in 0..<mask.height {
                mask.coverage.replaceSubrange(
                    row * mask.stride..<row * mask.stride + mask.width,
                    with: UnsafeBufferPointer(start: pixels + row * stride, count: mask.width))
            }
        }
        return mask
    }
}
