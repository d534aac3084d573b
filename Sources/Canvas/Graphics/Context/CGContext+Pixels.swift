internal import CGraphics
import Foundation

extension CGContext {
    /// Lends the pixels to `draw`, if nothing in the state needs Cairo. Returns whether it did.
    func withPixels(_ draw: (PixelTarget) -> Void) -> Bool {
        guard let bitmap, bitmap.format == .color, clientPixels == nil, state.isDrawable, state.blendMode == .normal,
            state.shadow == nil, state.mask == nil, cairo_get_group_target(cairo) == bitmap.surface,
            let clip = wholePixelClip(in: bitmap)
        else { return false }
        bitmap.withUnsafeMutableBytes { bytes in
            guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return }
            draw(PixelTarget(pixels: pixels, stride: bitmap.stride / 4, clip: clip))
        }
        return true
    }

    /// Nil unless the rectangle lies on whole pixels, under an even scale and the usual antialiasing.
    func wholePixels(of rect: CGRect) -> PixelBox? {
        let t = state.transform
        guard t.b == 0, t.c == 0, t.a > 0, t.a == t.d, antialias == CAIRO_ANTIALIAS_DEFAULT else { return nil }
        return PixelBox(exactly: rect.applying(t))
    }

    /// Nil unless the clip is one rectangle of whole pixels.
    private func wholePixelClip(in bitmap: Bitmap) -> PixelBox? {
        let all = PixelBox(x: 0, y: 0, width: bitmap.width, height: bitmap.height)
        guard state.isClipped else { return all }
        guard state.transform.b == 0, state.transform.c == 0, let list = cairo_copy_clip_rectangle_list(cairo) else {
            return nil
        }
        defer { cairo_rectangle_list_destroy(list) }
        guard list.pointee.status == CAIRO_STATUS_SUCCESS, list.pointee.num_rectangles == 1 else { return nil }
        let box = list.pointee.rectangles.pointee
        let rect = CGRect(x: box.x, y: box.y, width: box.width, height: box.height)
        return PixelBox(exactly: rect.applying(state.transform))?.intersection(all)
    }
}
