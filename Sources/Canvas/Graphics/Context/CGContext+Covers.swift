internal import CGraphics
import Foundation

extension CGContext {
    /// Fills a rectangle, and may leave out parts that the caller is about to cover with something opaque.
    package func fill(_ rect: CGRect, color: RGBA, under covers: [CGRect]) {
        guard !covers.isEmpty, state.alpha == 1, let box = wholePixels(of: rect),
            withPixels({ target in
                let ink = color.pixel(opacity: 1)
                for part in remainder(of: box.intersection(target.clip), under: covers) { target.fill(part, with: ink) }
            })
        else { return fill(rect, corners: .zero, color: color) }
    }

    private func remainder(of box: PixelBox, under covers: [CGRect]) -> [PixelBox] {
        func rectangle(_ box: PixelBox) -> cairo_rectangle_int_t? {
            guard !box.isEmpty else { return nil }
            return cairo_rectangle_int_t(
                x: Int32(box.left), y: Int32(box.top), width: Int32(box.right - box.left),
                height: Int32(box.bottom - box.top))
        }
        guard var whole = rectangle(box) else { return [] }
        let holes = covers.compactMap { wholePixels(of: $0)?.intersection(box) }.compactMap(rectangle)
        let rest = cairo_region_create_rectangles(holes, Int32(clamping: holes.count))
        defer { cairo_region_destroy(rest) }
        guard cairo_region_xor_rectangle(rest, &whole) == CAIRO_STATUS_SUCCESS else { return [box] }
        return (0..<cairo_region_num_rectangles(rest)).map { index in
            var part = cairo_rectangle_int_t()
            cairo_region_get_rectangle(rest, index, &part)
            return PixelBox(x: Int(part.x), y: Int(part.y), width: Int(part.width), height: Int(part.height))
        }
    }
}
