internal import CGraphics
import Foundation

/// A parsed SVG. It has no base address, so librsvg refuses every reference but `data:` ones.
package final class SVGDocument: @unchecked Sendable {
    private let handle: UnsafeMutablePointer<RsvgHandle>
    /// A handle serves one thread at a time.
    private let lock: NSLock = NSLock()
    package let size: CGSize
    let byteCount: Int
    /// Whether it has masks or filters, which librsvg can only turn into pixels.
    let hasEffects: Bool

    package init(data: Data) throws(ImageError) {
        var error: UnsafeMutablePointer<GError>?
        let parsed: UnsafeMutablePointer<RsvgHandle>? = data.withUnsafeBytes { bytes in
            guard let start = bytes.bindMemory(to: UInt8.self).baseAddress else { return nil }
            return rsvg_handle_new_from_data(start, gsize(bytes.count), &error)
        }
        guard let parsed else { throw ImageError("is not a valid SVG file", consuming: error) }
        rsvg_handle_set_dpi(parsed, 72)
        var (width, height) = (0.0, 0.0)
        if rsvg_handle_get_intrinsic_size_in_pixels(parsed, &width, &height) == 0 {
            var (hasViewBox, box): (gboolean, RsvgRectangle) = (0, RsvgRectangle())
            rsvg_handle_get_intrinsic_dimensions(parsed, nil, nil, nil, nil, &hasViewBox, &box)
            if hasViewBox != 0 { (width, height) = (box.width, box.height) }
        }
        guard width > 0, height > 0, max(width, height) <= Double(Bitmap.sideLimit) else {
            g_object_unref(parsed)
            throw ImageError("needs a width and height, or a viewBox, of at most \(Bitmap.sideLimit) points")
        }
        (handle, size, byteCount) = (parsed, CGSize(width: width, height: height), data.count)
        hasEffects = ["<mask", "<filter"].contains { data.range(of: Data($0.utf8)) != nil }
    }

    deinit { g_object_unref(handle) }

    private var viewport: RsvgRectangle { RsvgRectangle(x: 0, y: 0, width: size.width, height: size.height) }

    /// The box of what the element with this id paints, or the whole document; nil when there is no such element.
    package func inkBounds(of id: String? = nil) -> CGRect? {
        var (viewport, ink) = (viewport, RsvgRectangle())
        let found = lock.withLock {
            rsvg_handle_get_geometry_for_layer(handle, id.map { "#" + $0 }, &viewport, &ink, nil, nil) != 0
        }
        return found ? CGRect(x: ink.x, y: ink.y, width: ink.width, height: ink.height) : nil
    }

    /// Draws the element with this id, or the whole document, where it lies in the document.
    package func draw(_ id: String? = nil, in context: CGContext) {
        if context.isVector, hasEffects {
            let scale = context.state.transform.lengthScale * context.deviceScale
            guard let pixels = Bitmap(size: size, scale: scale) else { return }
            draw(id, in: CGContext(bitmap: pixels, scale: scale))
            return context.draw(pixels, in: pixels.bounds.applying(.init(scaleX: 1 / scale, y: 1 / scale)), tint: nil)
        }
        context.composite(within: CGRect(origin: .zero, size: size).applying(context.state.transform)) { cairo in
            var viewport = viewport
            lock.withLock { _ = rsvg_handle_render_layer(handle, cairo, id.map { "#" + $0 }, &viewport, nil) }
        }
    }
}
