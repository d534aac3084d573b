import Foundation

/// Whether pixels have alpha, and where.
public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

/// The layout of a pixel: a `CGImageAlphaInfo` and a byte order.
public struct CGBitmapInfo: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
    public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
    public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
    public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)
}

/// Pixels that never change.
public final class CGImage: Hashable, Sendable {
    package let bitmap: Bitmap
    /// Whether it came from a grey context with no alpha, and so masks by brightness.
    private let isGray: Bool

    init(_ bitmap: Bitmap, isGray: Bool) { (self.bitmap, self.isGray) = (bitmap, isGray) }

    /// Nothing may draw to `bitmap` afterwards.
    package convenience init(_ bitmap: Bitmap) { self.init(bitmap, isGray: false) }

    public var width: Int { bitmap.width }
    public var height: Int { bitmap.height }
    public var bitsPerComponent: Int { 8 }
    public var bitsPerPixel: Int { 32 }
    public var bytesPerRow: Int { bitmap.stride }
    public var colorSpace: CGColorSpace? { .rgb }
    public var alphaInfo: CGImageAlphaInfo { .premultipliedFirst }
    public var bitmapInfo: CGBitmapInfo { [CGBitmapInfo(rawValue: alphaInfo.rawValue), .byteOrder32Little] }

    /// The part inside `rect`, in pixels from the top left; nil when that is empty.
    public func cropping(to rect: CGRect) -> CGImage? { bitmap.copy(of: rect).map { CGImage($0, isGray: isGray) } }

    /// A bitmap whose alpha says where the image lets paint through as a mask.
    var coverage: Bitmap {
        guard isGray, let copy = bitmap.copy(of: bitmap.bounds) else { return bitmap }
        copy.withUnsafeMutableBytes { bytes in
            let pixels = bytes.bindMemory(to: UInt32.self)
            for index in pixels.indices { pixels[index] = (pixels[index] >> 8 & 255) << 24 }
        }
        return copy
    }

    public static func == (lhs: CGImage, rhs: CGImage) -> Bool { lhs.bitmap === rhs.bitmap }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(bitmap)) }
}
