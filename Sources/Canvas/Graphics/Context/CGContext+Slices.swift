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
