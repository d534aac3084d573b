internal import CGraphics
import Foundation

/// A PNG, JPEG, GIF, TIFF, WebP or HEIC whose size is known and whose pixels are decoded on request.
struct RasterFile: Sendable {
    /// More than an 8K screen has. Decoding takes up to eight bytes for each.
    static let pixelLimit: Int = 1 << 25

    let data: Data
    private let type: String
    private(set) var width: Int = 0
    private(set) var height: Int = 0

    /// gdk-pixbuf's name for the format. Naming it keeps other loaders, which may start programs, out of reach.
    static func type(of data: Data) -> String? {
        if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return "png" }
        if data.starts(with: [0xFF, 0xD8]) { return "jpeg" }
        if data.starts(with: "II*\0".utf8) || data.starts(with: "MM\0*".utf8) { return "tiff" }
        if data.starts(with: "RIFF".utf8), data.dropFirst(8).starts(with: "WEBP".utf8) { return "webp" }
        if ["ftyphei", "ftypmif1"].contains(where: { data.dropFirst(4).starts(with: $0.utf8) }) { return "heif/avif" }
        return data.starts(with: "GIF8".utf8) ? "gif" : nil
    }

    init(data: Data, type: String) throws(ImageError) {
        (self.data, self.type) = (data, type)
        // Xcode's own form of PNG has a chunk of 16 bytes before the header. Only its size can be read.
        let header = Array(data.dropFirst(data.dropFirst(12).starts(with: "CgBI".utf8) ? 16 : 0).prefix(24))
        if type == "png", header.count == 24, header[12..<16].elementsEqual("IHDR".utf8) {
            width = header[16..<20].reduce(0) { $0 << 8 | Int($1) }
            height = header[20..<24].reduce(0) { $0 << 8 | Int($1) }
            try Self.check(width: width, height: height)
        } else {
            let pixbuf = try load(headerOnly: true)
            defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
            (width, height) = (Int(gdk_pixbuf_get_width(pixbuf)), Int(gdk_pixbuf_get_height(pixbuf)))
            // EXIF orientations from 5 up turn the picture on its side.
            if let orientation = gdk_pixbuf_get_option(pixbuf, "orientation"), atoi(orientation) >= 5 {
                swap(&width, &height)
            }
        }
    }

    private static func allows(width: Int, height: Int) -> Bool {
        Bitmap.allows(width: width, height: height) && width * height <= pixelLimit
    }

    private static func check(width: Int, height: Int) throws(ImageError) {
        guard !allows(width: width, height: height) else { return }
        throw ImageError(
            "is \(width) x \(height) pixels; the limits are 1 to \(Bitmap.sideLimit) a side "
                + "and \(pixelLimit) in all")
    }

    func decode() throws(ImageError) -> Bitmap {
        // gdk-pixbuf takes the end of the data for the end of a PNG, and leaves the remaining rows as they come.
        guard type != "png" || data.range(of: Data("IEND".utf8), options: .backwards) != nil else {
            throw ImageError("is not a valid PNG file: it is cut off")
        }
        let loaded = try load(headerOnly: false)
        defer { g_object_unref(UnsafeMutableRawPointer(loaded)) }
        guard let pixbuf = gdk_pixbuf_apply_embedded_orientation(loaded) else { throw ImageError("is too large") }
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        guard let bitmap = Bitmap(pixbuf: pixbuf) else { throw ImageError("is too large") }
        return bitmap
    }

    /// A pixbuf that the caller owns.
    private func load(headerOnly: Bool) throws(ImageError) -> OpaquePointer {
        var error: UnsafeMutablePointer<GError>?
        let failure = "is not a valid \(type.uppercased()) file"
        guard let loader = gdk_pixbuf_loader_new_with_type(type, &error) else {
            throw ImageError("cannot be decoded", consuming: error)
        }
        let claimed = UnsafeMutablePointer<(Int, Int)>.allocate(capacity: 1)
        claimed.initialize(to: (1, 1))
        defer {
            gdk_pixbuf_loader_close(loader, nil)
            g_object_unref(loader)
            claimed.deallocate()
        }
        // Asking for no pixels stops the loader before it allocates what a huge header claims.
        typealias Handler = @convention(c) (UnsafeMutableRawPointer, Int32, Int32, UnsafeMutableRawPointer) -> Void
        let onSize: Handler = { loader, width, height, claimed in
            claimed.assumingMemoryBound(to: (Int, Int).self).pointee = (Int(width), Int(height))
            if RasterFile.allows(width: Int(width), height: Int(height)) { return }
            gdk_pixbuf_loader_set_size(loader.assumingMemoryBound(to: GdkPixbufLoader.self), 0, 0)
        }
        g_signal_connect_data(
            loader, "size-prepared", unsafeBitCast(onSize, to: GCallback.self), claimed, nil, GConnectFlags(0))

        var isSound = data.withUnsafeBytes { bytes in
            guard let start = bytes.bindMemory(to: UInt8.self).baseAddress else { return false }
            let step = headerOnly ? 1024 : bytes.count
            for offset in stride(from: 0, to: bytes.count, by: step) {
                let count = gsize(min(step, bytes.count - offset))
                if gdk_pixbuf_loader_write(loader, start + offset, count, &error) == 0 { return false }
                if headerOnly, gdk_pixbuf_loader_get_pixbuf(loader) != nil { break }
            }
            return true
        }
        if isSound, !headerOnly { isSound = gdk_pixbuf_loader_close(loader, &error) != 0 }
        guard isSound, let pixbuf = gdk_pixbuf_loader_get_pixbuf(loader) else {
            let cause = ImageError(failure, consuming: error)
            try Self.check(width: claimed.pointee.0, height: claimed.pointee.1)
            throw cause
        }
        g_object_ref(UnsafeMutableRawPointer(pixbuf))
        return pixbuf
    }
}
