internal import CGraphics
import Foundation

extension CGContext {
    /// An SVG document of what `draw` draws, in points with y pointing down.
    package static func svg(size: CGSize, draw: (CGContext) -> Void) -> Data {
        let limit = CGFloat(Bitmap.sideLimit)
        let extent = CGRect(x: 0, y: 0, width: size.width.limited(1, limit), height: size.height.limited(1, limit))
        let sink = ByteSink()
        let surface: OpaquePointer = cairo_svg_surface_create_for_stream(
            ByteSink.write, sink.pointer, extent.width, extent.height)
        defer { cairo_surface_destroy(surface) }
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
        cairo_surface_set_fallback_resolution(surface, 3 * 72, 3 * 72)
        draw(CGContext(surface: surface, bitmap: nil, extent: extent, base: .identity, deviceScale: 3))
        cairo_surface_finish(surface)
        return CairoSVG.mended(sink.data)
    }
}
