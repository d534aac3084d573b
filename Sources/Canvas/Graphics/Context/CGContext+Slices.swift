internal import CGraphics
import Foundation

// Most backgrounds and borders lie on whole pixels. Cairo then needs to rasterise only their corners, and only once;
// the rest is rectangles of one colour.
extension CGContext {
    private struct Shape: Hashable, Sendable {
        let radius: CGFloat
        let isContinuous: Bool
        /// Zero for a fill.
        let border: Int
    }

    /// The coverage of the two top corners side by side, row by row.
    private static let corners: BoundedCache<Shape, [UInt8]> = BoundedCache(limit: 4 << 20) { $1.count }

    /// Returns false, having drawn nothing, unless the shape and the state of the context are plain enough.
    func drawInSlices(_ rect: CGRect, corners: CornerRadii, border: CGFloat, color: RGBA) -> Bool {
        let scale = state.transform.a
        guard corners.topLeft == corners.topRight, corners.topLeft == corners.bottomLeft,
            corners.topLeft == corners.bottomRight, let box = wholePixels(of: rect),
            let width = PixelBox.whole(border * scale), width > 0 || border == 0
        else { return false }
        let shape = Shape(
            radius: corners.topLeft > 0 ? corners.topLeft * scale : 0, isContinuous: corners.isContinuous, border: width
        )
        // A continuous corner starts to curve at about 1.53 radii.
        let side = max(width, Int((min(shape.radius, 1e4) * (shape.isContinuous ? 1.6 : 1)).rounded(.up)))
        guard side <= 128, 2 * side <= min(box.right - box.left, box.bottom - box.top) else { return false }
        let ink = color.pixel(opacity: state.alpha)

        return withPixels { target in
            guard side > 0 else { return target.fill(box, with: ink) }
            let (left, top, right, bottom) = (box.left, box.top, box.right, box.bottom)
            func fill(_ left: Int, _ top: Int, _ right: Int, _ bottom: Int) {
                target.fill(PixelBox(left: left, top: top, right: right, bottom: bottom), with: ink)
            }
            let band = width == 0 ? side : width
            fill(left + side, top, right - side, top + band)
            fill(left, top + side, width == 0 ? right : left + width, bottom - side)
            fill(right - width, top + side, right, bottom - side)
            fill(left + side, bottom - band, right - side, bottom)
            Self.corners(of: shape, side: side).withUnsafeBufferPointer { coverage in
                guard let first = coverage.baseAddress else { return }
                func stencil(x: Int, y: Int, from offset: Int, stride: Int) {
                    let corner = PixelBox(x: x, y: y, width: side, height: side)
                    target.stencil(corner, through: first + offset, stride: stride, with: ink)
                }
                let (stride, lastRow) = (2 * side, 2 * side * (side - 1))
                stencil(x: left, y: top, from: 0, stride: stride)
                stencil(x: right - side, y: top, from: side, stride: stride)
                stencil(x: left, y: bottom - side, from: lastRow, stride: -stride)
                stencil(x: right - side, y: bottom - side, from: lastRow + side, stride: -stride)
            }
        }
    }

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
        let hidden = covers.compactMap { wholePixels(of: $0)?.intersection(box) }
        if hidden.count == 1 { return box.subtracting(hidden[0]) }
        func rectangle(_ box: PixelBox) -> cairo_rectangle_int_t? {
            guard !box.isEmpty else { return nil }
            return cairo_rectangle_int_t(
                x: Int32(box.left), y: Int32(box.top), width: Int32(box.right - box.left),
                height: Int32(box.bottom - box.top))
        }
        guard var whole = rectangle(box) else { return [] }
        let holes = hidden.compactMap(rectangle)
        let rest = cairo_region_create_rectangles(holes, Int32(clamping: holes.count))
        defer { cairo_region_destroy(rest) }
        guard cairo_region_xor_rectangle(rest, &whole) == CAIRO_STATUS_SUCCESS else { return [box] }
        return (0..<cairo_region_num_rectangles(rest)).map { index in
            var part = cairo_rectangle_int_t()
            cairo_region_get_rectangle(rest, index, &part)
            return PixelBox(x: Int(part.x), y: Int(part.y), width: Int(part.width), height: Int(part.height))
        }
    }

    private func wholePixels(of rect: CGRect) -> PixelBox? {
        let t = state.transform
        guard t.b == 0, t.c == 0, t.a > 0, t.a == t.d, antialias == CAIRO_ANTIALIAS_DEFAULT else { return nil }
        return PixelBox(exactly: rect.applying(t))
    }

    private static func corners(of shape: Shape, side: Int) -> [UInt8] {
        corners.value(for: shape) {
            // Large enough that the corner has all the room that it wants.
            let whole = CGRect(x: 0, y: 0, width: 4 * side, height: 4 * side)
            guard let sheet = Bitmap(size: whole.size, format: .alpha) else {
                return [UInt8](repeating: 0, count: 2 * side * side)
            }
            let (context, radii) = (
                CGContext(bitmap: sheet, scale: 1), CornerRadii(all: shape.radius, isContinuous: shape.isContinuous)
            )
            if shape.border == 0 {
                context.fill(whole, corners: radii, color: .black)
            } else {
                context.strokeInside(whole, corners: radii, width: CGFloat(shape.border), color: .black)
            }
            return sheet.withUnsafeBytes { bytes in
                (0..<side).flatMap { row in
                    let left = bytes[row * sheet.stride..<row * sheet.stride + side]
                    return Array(left) + left.reversed()
                }
            }
        }
    }
}
