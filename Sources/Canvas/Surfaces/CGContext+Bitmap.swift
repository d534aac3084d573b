import Foundation

extension CGContext {
    /// A bitmap context in pixels with y pointing up.
    ///
    /// It takes 8 bits a component: RGB with premultiplied or skipped alpha, plain grey, or alpha alone.
    /// Any other layout gives nil.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        guard bitsPerComponent == 8, let layout = ClientPixels.Layout(space: space, bitmapInfo: bitmapInfo),
            let bitmap = Bitmap(width: width, height: height)
        else { return nil }
        let rowLength = bytesPerRow == 0 && data == nil ? width * layout.size : bytesPerRow
        guard rowLength >= width * layout.size else { return nil }
        self.init(bitmap: bitmap, base: CGAffineTransform(1, 0, 0, -1, 0, CGFloat(height)), deviceScale: 1)
        if layout.alpha == nil { fill(bitmap.bounds) }
        clientPixels = ClientPixels(bitmap: bitmap, layout: layout, bytesPerRow: rowLength, data: data)
    }

    /// The width in pixels; 0 if this is not a bitmap context.
    public var width: Int { bitmap?.width ?? 0 }
    /// The height in pixels; 0 if this is not a bitmap context.
    public var height: Int { bitmap?.height ?? 0 }
    public var bytesPerRow: Int { clientPixels?.bytesPerRow ?? bitmap?.stride ?? 0 }

    /// The pixels, top row first. A context that UIKit made has blue, green, red and alpha, premultiplied.
    public var data: UnsafeMutableRawPointer? {
        clientPixels?.data ?? bitmap?.withUnsafeMutableBytes(\.baseAddress)
    }

    /// A copy of what has been drawn so far; nil if this is not a bitmap context.
    public func makeImage() -> CGImage? {
        clientPixels?.load()
        guard let bitmap, let copy = bitmap.copy(of: bitmap.bounds) else { return nil }
        return CGImage(copy, isGray: clientPixels?.layout.isGray ?? false)
    }
}
