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
        return Data(renumberingSurfaces(in: String(decoding: sink.data, as: UTF8.self)).utf8)
    }

    /// Cairo numbers surfaces across the process, so the same drawing would differ with what was drawn before it.
    private static func renumberingSurfaces(in document: String) -> String {
        var numbers: [Substring: Int] = [:]
        let pieces = document.utf8.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
        return pieces.map { bytes -> String in
            let value = Substring(bytes)
            let name = value.hasPrefix("#") ? value.dropFirst() : value
            guard let kind = ["surface", "image", "source-"].first(where: name.hasPrefix),
                Int(name.dropFirst(kind.count)) != nil
            else { return String(value) }
            let number = numbers[name] ?? numbers.count
            numbers[name] = number
            return "\(value.hasPrefix("#") ? "#" : "")\(kind)\(number)"
        }.joined(separator: "\"")
    }
}
