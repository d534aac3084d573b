internal import CGraphics
import Foundation

// Most backgrounds and borders lie on whole pixels. Cairo then needs to rasterise only their corners, and only once;
// the rest is rows of one colour.
extension CGContext {
    private struct Shape: Hashable, Sendable {
        let radius: CGFloat
        let isContinuous: Bool
        /// Zero for a fill.
        let border: Int
    }

    /// The coverage of the top left corner, row by row.
    private static let corners: BoundedCache<Shape, [UInt8]> = BoundedCache(limit: 2 << 20) { $1.count }

    /// Returns false, having drawn nothing, unless the shape and the state of the context are plain enough.
    func drawInSlices(_ rect: CGRect, corners: CornerRadii, border: CGFloat, color: RGBA) -> Bool {
        let t = state.transform
        guard let bitmap, bitmap.format == .color, clientPixels == nil, state.isDrawable, state.blendMode == .normal,
            state.shadow == nil, state.mask == nil, antialias == CAIRO_ANTIALIAS_DEFAULT, t.b == 0, t.c == 0, t.a > 0,
            t.a == t.d, corners.topLeft == corners.topRight, corners.topLeft == corners.bottomLeft,
            corners.topLeft == corners.bottomRight, cairo_get_group_target(cairo) == bitmap.surface,
            let left = Self.whole(rect.minX * t.a + t.tx), let right = Self.whole(rect.maxX * t.a + t.tx),
            let top = Self.whole(rect.minY * t.a + t.ty), let bottom = Self.whole(rect.maxY * t.a + t.ty),
            let width = Self.whole(border * t.a), width > 0 || border == 0
        else { return false }
        let shape = Shape(
            radius: corners.topLeft > 0 ? corners.topLeft * t.a : 0, isContinuous: corners.isContinuous, border: width)
        // A continuous corner starts to curve at about 1.53 radii.
        let side = max(width, Int((min(shape.radius, 1e4) * (shape.isContinuous ? 1.6 : 1)).rounded(.up)))
        guard side <= 128, 2 * side <= min(right - left, bottom - top), let clip = wholePixelClip(in: bitmap) else {
            return false
        }
        let coverage = side == 0 ? [] : Self.corner(of: shape, side: side)
        let ink = Self.pixel(of: color.withAlpha(color.alpha * state.alpha))
        let stride = bitmap.stride / 4

        bitmap.withUnsafeMutableBytes { bytes in
            guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return }
            var y = max(top, clip.top)
            while y < min(bottom, clip.bottom) {
                let (row, depth) = (pixels + y * stride, min(y - top, bottom - 1 - y))
                func span(_ from: Int, _ to: Int) {
                    Self.blend(ink, over: row, from: max(from, clip.left), to: min(to, clip.right))
                }
                let inset = depth < side ? side : 0
                if width == 0 || depth < width {
                    span(left + inset, right - inset)
                } else if inset == 0 {
                    span(left, left + width)
                    span(right - width, right)
                }
                for column in 0..<inset {
                    let share = UInt32(coverage[depth * side + column])
                    guard share > 0 else { continue }
                    let faded = Self.scaled(ink, by: share)
                    func plot(_ x: Int) {
                        if x >= clip.left, x < clip.right { row[x] = faded &+ Self.scaled(row[x], by: ~faded >> 24) }
                    }
                    plot(left + column)
                    plot(right - 1 - column)
                }
                y += 1
            }
        }
        return true
    }

    private static func whole(_ value: CGFloat) -> Int? {
        abs(value) < 1e8 && abs(value - value.rounded()) < 1e-3 ? Int(value.rounded()) : nil
    }

    /// Nil unless the clip is one rectangle of whole pixels.
    private func wholePixelClip(in bitmap: Bitmap) -> (left: Int, top: Int, right: Int, bottom: Int)? {
        guard let list = cairo_copy_clip_rectangle_list(cairo) else { return nil }
        defer { cairo_rectangle_list_destroy(list) }
        guard list.pointee.status == CAIRO_STATUS_SUCCESS, list.pointee.num_rectangles == 1 else { return nil }
        let (box, t) = (list.pointee.rectangles.pointee, state.transform)
        guard let left = Self.whole(box.x * t.a + t.tx), let top = Self.whole(box.y * t.a + t.ty),
            let width = Self.whole(box.width * t.a), let height = Self.whole(box.height * t.a)
        else { return nil }
        return (max(0, left), max(0, top), min(bitmap.width, left + width), min(bitmap.height, top + height))
    }

    private static func corner(of shape: Shape, side: Int) -> [UInt8] {
        corners.value(for: shape) {
            // Large enough that the corner has all the room that it wants.
            let whole = CGRect(x: 0, y: 0, width: 4 * side, height: 4 * side)
            guard let sheet = Bitmap(size: whole.size, format: .alpha) else {
                return [UInt8](repeating: 0, count: side * side)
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
                (0..<side * side).map { bytes[$0 / side * sheet.stride + $0 % side] }
            }
        }
    }

    /// Premultiplied, and rounded as Cairo rounds it.
    private static func pixel(of color: RGBA) -> UInt32 {
        let alpha = color.alpha.limited(0, 1)
        func byte(_ value: Double) -> UInt32 { UInt32(value.limited(0, 1) * alpha * 65535 + 0.5) >> 8 }
        return byte(1) << 24 | byte(color.red) << 16 | byte(color.green) << 8 | byte(color.blue)
    }

    /// Each channel times `share` / 255, two channels at a time.
    @inline(__always)
    private static func scaled(_ pixel: UInt32, by share: UInt32) -> UInt32 {
        let even = (pixel & 0x00FF_00FF) &* share &+ 0x0080_0080
        let odd = (pixel >> 8 & 0x00FF_00FF) &* share &+ 0x0080_0080
        return (even &+ (even >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF | (odd &+ (odd >> 8 & 0x00FF_00FF)) & 0xFF00_FF00
    }

    @inline(__always)
    private static func blend(_ ink: UInt32, over row: UnsafeMutablePointer<UInt32>, from: Int, to: Int) {
        guard from < to else { return }
        guard ink >> 24 < 255 else {
            // The C library's fill uses the widest stores that the processor has.
            (row + from).withMemoryRebound(to: wchar_t.self, capacity: to - from) {
                _ = wmemset($0, wchar_t(truncatingIfNeeded: ink), to - from)
            }
            return
        }
        for x in from..<to { row[x] = ink &+ scaled(row[x], by: ~ink >> 24) }
    }
}
