internal import CGraphics
import Foundation

extension Bitmap {
    /// The same pixels as `pngData()` in a larger file, made several times as fast.
    ///
    /// Cairo has no options, and tries every filter on every row.
    package func quickPNGData() -> Data? {
        guard format == .color else { return pngData() }
        var image: png_image = png_image()
        (image.version, image.flags) = (UInt32(PNG_IMAGE_VERSION), UInt32(PNG_IMAGE_FLAG_FAST))
        (image.width, image.height) = (UInt32(width), UInt32(height))
        image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
        // Room for pixels that do not compress at all. Pages that are never written cost nothing.
        var size: Int = byteCount + byteCount / 8 + 2 * height + 1024
        let file: UnsafeMutableRawPointer = .allocate(byteCount: size, alignment: 1)
        defer { file.deallocate() }
        guard png_image_write_to_memory(&image, file, &size, 0, straightPixels, 0, nil) != 0 else { return nil }
        return Data(bytes: file, count: size)
    }

    /// Red, green, blue and alpha in that order of bytes, not premultiplied, and rounded as Cairo rounds them.
    private var straightPixels: [UInt32] {
        withUnsafeBytes { bytes in
            bytes.assumingMemoryBound(to: UInt32.self).map { pixel in
                let alpha: UInt32 = pixel >> 24
                func channel(_ shift: UInt32) -> UInt32 {
                    let value: UInt32 = pixel >> shift & 255
                    return alpha == 255 || alpha == 0 ? value : min(255, (value * 255 + alpha / 2) / alpha)
                }
                return (channel(16) | channel(8) << 8 | channel(0) << 16 | alpha << 24).littleEndian
            }
        }
    }
}
