internal import CGraphics
import Foundation

/// Pixels in a Cairo image surface. Threads may share one once nothing draws to it any more.
package final class Bitmap: @unchecked Sendable {
    enum Format {
        /// 32 bits in the machine's order, alpha highest, premultiplied.
        case color
        /// One byte of coverage.
        case alpha
    }

    /// The most pixels in one bitmap: 256 MB of them.
    package static let pixelLimit: Int = 1 << 26
    /// Cairo's limit on either side.
    package static let sideLimit: Int = 32_767

    let surface: OpaquePointer
    let format: Format
    package let width: Int
    package let height: Int
    /// Bytes from one row to the next.
    package let stride: Int

    init?(width: Int, height: Int, format: Format) {
        guard Self.allows(width: width, height: height) else { return nil }
        let surface: OpaquePointer = cairo_image_surface_create(
            format == .color ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8, Int32(width), Int32(height))
        guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else { return nil }
        (self.surface, self.format, self.width, self.height) = (surface, format, width, height)
        stride = Int(cairo_image_surface_get_stride(surface))
    }

    /// A transparent bitmap; nil when it would be empty or past the limits.
    package convenience init?(width: Int, height: Int) { self.init(width: width, height: height, format: .color) }

    convenience init?(size: CGSize, format: Format) {
        func pixels(_ length: CGFloat) -> Int { Int((length - 1e-4).rounded(.up).limited(0, 1e9)) }
        self.init(width: pixels(size.width), height: pixels(size.height), format: format)
    }

    /// A transparent bitmap that covers `size` points.
    package convenience init?(size: CGSize, scale: CGFloat) {
        self.init(size: CGSize(width: size.width * scale, height: size.height * scale), format: .color)
    }

    deinit { cairo_surface_destroy(surface) }

    static func allows(width: Int, height: Int) -> Bool {
        (1...sideLimit).contains(width) && (1...sideLimit).contains(height) && width * height <= pixelLimit
    }

    package var byteCount: Int { stride * height }
    package var bounds: CGRect { CGRect(x: 0, y: 0, width: width, height: height) }

    /// The rows from the top, each pixel a premultiplied `0xAARRGGBB` in the machine's byte order.
    package func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try body(UnsafeRawBufferPointer(start: cairo_image_surface_get_data(surface), count: byteCount))
    }

    package func withUnsafeMutableBytes<Result>(_ body: (UnsafeMutableRawBufferPointer) throws -> Result) rethrows
        -> Result
    {
        cairo_surface_flush(surface)
        defer { cairo_surface_mark_dirty(surface) }
        return try body(UnsafeMutableRawBufferPointer(start: cairo_image_surface_get_data(surface), count: byteCount))
    }

    /// The colour of one pixel, counted from the top left; clear outside the bitmap.
    package func pixel(x: Int, y: Int) -> RGBA {
        guard x >= 0, x < width, y >= 0, y < height else { return .clear }
        let value: UInt32 = withUnsafeBytes {
            format == .alpha
                ? UInt32($0[y * stride + x]) << 24 : $0.load(fromByteOffset: y * stride + 4 * x, as: UInt32.self)
        }
        let alpha = Double(value >> 24)
        guard alpha > 0 else { return .clear }
        func channel(_ shift: UInt32) -> Double { Double(value >> shift & 255) / alpha }
        return RGBA(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha / 255)
    }

    /// A copy of the whole pixels that `rect` touches; nil when there are none.
    package func copy(of rect: CGRect) -> Bitmap? {
        guard rect.isReal else { return nil }
        let area = rect.integral.intersection(bounds)
        guard let copy = Bitmap(size: area.size, format: format) else { return nil }
        let pixelSize = format == .color ? 4 : 1
        let (from, to, start) = (stride, copy.stride, Int(area.minY) * stride + Int(area.minX) * pixelSize)
        withUnsafeBytes { source in
            copy.withUnsafeMutableBytes { target in
                guard let source = source.baseAddress, let target = target.baseAddress else { return }
                for row in 0..<copy.height {
                    (target + row * to).copyMemory(from: source + start + row * from, byteCount: copy.width * pixelSize)
                }
            }
        }
        return copy
    }

    package func pngData() -> Data? {
        let sink = ByteSink()
        let status = cairo_surface_write_to_png_stream(surface, ByteSink.write, sink.pointer)
        return status == CAIRO_STATUS_SUCCESS ? sink.data : nil
    }
}

/// Collects what Cairo writes to a stream.
final class ByteSink {
    private(set) var data: Data = Data()

    var pointer: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let write: cairo_write_func_t = { sink, bytes, count in
        guard let sink, let bytes else { return CAIRO_STATUS_SUCCESS }
        Unmanaged<ByteSink>.fromOpaque(sink).takeUnretainedValue().data.append(bytes, count: Int(count))
        return CAIRO_STATUS_SUCCESS
    }
}
