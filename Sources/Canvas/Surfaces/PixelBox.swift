import Foundation

/// A rectangle of whole pixels. It is empty unless `left < right` and `top < bottom`.
struct PixelBox {
    var left: Int
    var top: Int
    var right: Int
    var bottom: Int

    var isEmpty: Bool { left >= right || top >= bottom }

    func intersection(_ other: PixelBox) -> PixelBox {
        PixelBox(
            left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
            bottom: min(bottom, other.bottom))
    }
}

extension PixelBox {
    init(x: Int, y: Int, width: Int, height: Int) { self.init(left: x, top: y, right: x + width, bottom: y + height) }

    /// Nil unless every edge lies on a whole pixel.
    init?(exactly rect: CGRect) {
        guard let left = Self.whole(rect.minX), let top = Self.whole(rect.minY), let right = Self.whole(rect.maxX),
            let bottom = Self.whole(rect.maxY)
        else { return nil }
        self.init(left: left, top: top, right: right, bottom: bottom)
    }

    static func whole(_ value: CGFloat) -> Int? {
        guard abs(value) < 1e8 else { return nil }
        let nearest = Int(value < 0 ? value - 0.5 : value + 0.5)
        return abs(value - CGFloat(nearest)) < 1e-3 ? nearest : nil
    }
}
