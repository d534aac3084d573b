internal import CGraphics
import Foundation
internal import PixelLoops

extension Bitmap {
    /// The same pixels as `pngData()` in a larger file, made many times as fast.
    ///
    /// Cairo and libpng compress with zlib, which takes several times as long as libdeflate.
    package func quickPNGData() -> Data? {
        guard format == .color else { return pngData() }
        guard let pixels = compressedRows() else { return nil }
        // 8 bits each of red, green, blue and alpha, and no interlacing.
        let header: [UInt8] = Self.bytes(of: width) + Self.bytes(of: height) + [8, 6, 0, 0, 0]
        return Data(
            [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A] + Self.chunk("IHDR", header) + Self.chunk("IDAT", pixels)
                + Self.chunk("IEND", []))
    }

    private func compressedRows() -> [UInt8]? {
        guard let compressor = libdeflate_alloc_compressor(1) else { return nil }
        defer { libdeflate_free_compressor(compressor) }
        let size: Int = height * (1 + 4 * width)
        let rows: UnsafeMutablePointer<UInt8> = .allocate(capacity: size)
        defer { rows.deallocate() }
        withUnsafeBytes { bytes in
            guard let first = bytes.assumingMemoryBound(to: UInt32.self).baseAddress else { return }
            pixels_to_png_rows(rows, first, width, height)
        }
        let room: Int = libdeflate_zlib_compress_bound(compressor, size)
        return [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
            count = libdeflate_zlib_compress(compressor, rows, size, buffer.baseAddress, room)
        }
    }

    private static func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
        let named: [UInt8] = Array(name.utf8) + content
        return bytes(of: content.count) + named + bytes(of: Int(libdeflate_crc32(0, named, named.count)))
    }

    private static func bytes(of number: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
    }
}
