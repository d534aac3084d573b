import Foundation

/// A bitmap context's pixels in the layout that its creator asked for, copied to and from Cairo's own.
final class ClientPixels {
    /// Where each channel sits in a pixel.
    struct Layout {
        var size: Int
        var color: (red: Int, green: Int, blue: Int)?
        var alpha: Int?

        init?(space: CGColorSpace, bitmapInfo: UInt32) {
            let info = CGImageAlphaInfo(rawValue: bitmapInfo & ~CGBitmapInfo.byteOrderMask.rawValue)
            let isLittle = CGBitmapInfo(rawValue: bitmapInfo).intersection(.byteOrderMask) == .byteOrder32Little
            func at(_ index: Int) -> Int { isLittle ? 3 - index : index }
            switch (space.model, info) {
            case (_, .alphaOnly): (size, color, alpha) = (1, nil, 0)
            case (.monochrome, .some(.none)): (size, color, alpha) = (1, (0, 0, 0), nil)
            case (.rgb, .premultipliedLast), (.rgb, .noneSkipLast):
                (size, color, alpha) = (4, (at(0), at(1), at(2)), info == .noneSkipLast ? nil : at(3))
            case (.rgb, .premultipliedFirst), (.rgb, .noneSkipFirst):
                (size, color, alpha) = (4, (at(1), at(2), at(3)), info == .noneSkipFirst ? nil : at(0))
            default: return nil
            }
        }

        var isGray: Bool { size == 1 && color != nil }
    }

    let layout: Layout
    let bytesPerRow: Int
    private let bitmap: Bitmap
    private let ownsBuffer: Bool
    /// Nil until the client can see it, so that a context nobody peeks into copies nothing.
    private var buffer: UnsafeMutablePointer<UInt8>?

    init(bitmap: Bitmap, layout: Layout, bytesPerRow: Int, data: UnsafeMutableRawPointer?) {
        (self.bitmap, self.layout, self.bytesPerRow) = (bitmap, layout, bytesPerRow)
        buffer = data?.assumingMemoryBound(to: UInt8.self)
        ownsBuffer = data == nil
    }

    deinit { if ownsBuffer { free(buffer) } }

    var data: UnsafeMutableRawPointer? {
        if buffer == nil {
            buffer = calloc(bitmap.height, bytesPerRow)?.assumingMemoryBound(to: UInt8.self)
            store()
        }
        return UnsafeMutableRawPointer(buffer)
    }

    /// Takes over whatever the client wrote.
    func load() {
        forEachPixel { bytes, pixel in
            pixel = UInt32(layout.alpha.map { bytes[$0] } ?? 255) << 24
            guard let (red, green, blue) = layout.color else { return }
            pixel |= UInt32(bytes[red]) << 16 | UInt32(bytes[green]) << 8 | UInt32(bytes[blue])
        }
    }

    /// Shows the client what was drawn.
    func store() {
        forEachPixel { bytes, pixel in
            if let alpha = layout.alpha { bytes[alpha] = UInt8(pixel >> 24) }
            guard let (red, green, blue) = layout.color else { return }
            let (r, g, b) = (pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255)
            if layout.isGray {
                bytes[0] = UInt8((77 * r + 150 * g + 29 * b) >> 8)
            } else {
                (bytes[red], bytes[green], bytes[blue]) = (UInt8(r), UInt8(g), UInt8(b))
            }
        }
    }

    private func forEachPixel(_ body: (UnsafeMutablePointer<UInt8>, inout UInt32) -> Void) {
        guard let buffer else { return }
        bitmap.withUnsafeMutableBytes { bytes in
            let (pixels, width) = (bytes.bindMemory(to: UInt32.self), bitmap.width)
            for y in 0..<bitmap.height {
                for x in 0..<width { body(buffer + y * bytesPerRow + x * layout.size, &pixels[y * width + x]) }
            }
        }
    }
}
