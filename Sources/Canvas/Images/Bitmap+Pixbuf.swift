internal import CGraphics
import Foundation

extension Bitmap {
    convenience init?(pixbuf: OpaquePointer) {
        self.init(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf)))
        guard let rows = gdk_pixbuf_read_pixels(pixbuf) else { return nil }
        let (rowLength, channels) = (Int(gdk_pixbuf_get_rowstride(pixbuf)), Int(gdk_pixbuf_get_n_channels(pixbuf)))
        withUnsafeMutableBytes { bytes in
            guard var target = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return }
            for y in 0..<height {
                var source = rows + y * rowLength
                let end = source + width * channels
                while source != end {
                    let alpha = channels == 4 ? UInt32(source[3]) : 255
                    let red = (UInt32(source[0]) &* alpha &+ 127) / 255
                    let green = (UInt32(source[1]) &* alpha &+ 127) / 255
                    let blue = (UInt32(source[2]) &* alpha &+ 127) / 255
                    target.pointee = alpha &<< 24 | red &<< 16 | green &<< 8 | blue
                    source += channels
                    target += 1
                }
            }
        }
    }

    /// The bitmap over white, as a JPEG of a quality from 0 to 1.
    package func jpegData(quality: Double) -> Data? {
        guard let pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, Int32(width), Int32(height)) else { return nil }
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        guard let rows = gdk_pixbuf_get_pixels(pixbuf) else { return nil }
        let rowLength = Int(gdk_pixbuf_get_rowstride(pixbuf))
        withUnsafeBytes { bytes in
            for (index, pixel) in bytes.bindMemory(to: UInt32.self).enumerated() {
                let (target, white) = (rows + index / width * rowLength + index % width * 3, 255 - pixel >> 24)
                target[0] = UInt8(clamping: pixel >> 16 & 255 + white)
                target[1] = UInt8(clamping: pixel >> 8 & 255 + white)
                target[2] = UInt8(clamping: pixel & 255 + white)
            }
        }
        var keys = [strdup("quality"), nil]
        var values = [strdup(String(Int(quality.limited(0, 1) * 100))), nil]
        var (buffer, count): (UnsafeMutablePointer<gchar>?, gsize) = (nil, 0)
        defer {
            free(keys[0])
            free(values[0])
            g_free(buffer)
        }
        guard gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &count, "jpeg", &keys, &values, nil) != 0 else { return nil }
        return buffer.map { Data(bytes: $0, count: Int(count)) }
    }
}
