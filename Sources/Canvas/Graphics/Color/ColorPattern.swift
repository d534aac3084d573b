import Foundation

/// The picture that a pattern colour repeats.
package final class ColorPattern: Sendable {
    private let picture: Picture
    /// In points.
    private let size: CGSize

    init(_ bitmap: Bitmap, size: CGSize) {
        picture = Picture(bitmap)
        self.size = size
    }

    /// The tiles start at the origin.
    package func fill(_ rect: CGRect, corners: CornerRadii, in context: CGContext) {
        context.saveGState()
        context.clip(to: rect, corners: corners)
        picture.draw(picture.bounds, in: rect, tile: CGRect(origin: .zero, size: size), context: context, tint: nil)
        context.restoreGState()
    }
}

extension CGColor {
    /// Its components are the mean of the pixels, so it is opaque only if they all are.
    package convenience init(tiling bitmap: Bitmap, size: CGSize) {
        var sum: SIMD4<Double> = .zero
        bitmap.withUnsafeBytes { bytes in
            for pixel in bytes.assumingMemoryBound(to: SIMD4<UInt8>.self) { sum += SIMD4<Double>(pixel) }
        }
        let weight: Double = max(sum.w, 1)
        let mean = RGBA(
            red: sum.z / weight, green: sum.y / weight, blue: sum.x / weight,
            alpha: sum.w / Double(255 * bitmap.width * bitmap.height))
        self.init(mean, isGray: false, pattern: ColorPattern(bitmap, size: size))
    }
}
