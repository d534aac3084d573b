import Foundation
internal import PixelLoops

/// A bitmap's pixels, lent for drawing that needs no rasteriser. Everything is cut to `clip`.
struct PixelTarget {
    let pixels: UnsafeMutablePointer<UInt32>
    /// In pixels.
    let stride: Int
    /// Lies inside the bitmap.
    let clip: PixelBox

    func fill(_ box: PixelBox, with ink: UInt32) {
        if let (area, _, _) = area(of: box) { pixels_fill(area, ink) }
    }

    /// `coverage` is the byte for the box's top left corner.
    func stencil(_ box: PixelBox, through coverage: UnsafePointer<UInt8>, stride: Int, with ink: UInt32) {
        if let (area, x, y) = area(of: box) { pixels_stencil(area, coverage + y * stride + x, stride, ink) }
    }

    /// The bitmap's format must be `color`. A tint replaces its colours and keeps its alpha.
    func draw(_ bitmap: Bitmap, x: Int, y: Int, opacity: Double, tint: RGBA?) {
        guard let (area, x, y) = area(of: PixelBox(x: x, y: y, width: bitmap.width, height: bitmap.height)) else {
            return
        }
        let stride = bitmap.stride / 4
        bitmap.withUnsafeBytes { bytes in
            guard let first = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return }
            if let tint {
                pixels_tint(area, first + y * stride + x, stride, tint.pixel(opacity: opacity))
            } else {
                pixels_blend(area, first + y * stride + x, stride, RGBA.black.pixel(opacity: opacity) >> 24)
            }
        }
    }

    /// What the clip leaves of the box, and how far into the box that starts.
    private func area(of box: PixelBox) -> (area: PixelArea, x: Int, y: Int)? {
        let part = box.intersection(clip)
        guard !part.isEmpty else { return nil }
        let area = PixelArea(
            first: pixels + part.top * stride + part.left, stride: stride, width: part.right - part.left,
            height: part.bottom - part.top)
        return (area, part.left - box.left, part.top - box.top)
    }
}

extension RGBA {
    /// Premultiplied, and rounded as Cairo rounds it.
    func pixel(opacity: Double) -> UInt32 {
        let alpha = (alpha * opacity).limited(0, 1)
        func byte(_ value: Double) -> UInt32 { UInt32(value.limited(0, 1) * alpha * 65535 + 0.5) >> 8 }
        return byte(1) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
    }
}
