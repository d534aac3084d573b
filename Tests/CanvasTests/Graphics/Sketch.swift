import Foundation

@testable import Canvas

/// A small bitmap to draw on and look at.
struct Sketch {
    let bitmap: Bitmap
    let context: CGContext

    init(_ width: Int = 20, _ height: Int = 20, scale: CGFloat = 1, draw: (CGContext) -> Void = { _ in }) {
        bitmap = Bitmap(width: width, height: height)!
        context = CGContext(bitmap: bitmap, scale: scale)
        draw(context)
    }

    subscript(x: Int, y: Int) -> RGBA { bitmap.pixel(x: x, y: y) }

    /// The area painted, in pixels.
    var coverage: Double {
        (0..<bitmap.height).reduce(0) { sum, y in (0..<bitmap.width).reduce(sum) { $0 + self[$1, y].alpha } }
    }

    static let red = RGBA(red: 1, green: 0, blue: 0, alpha: 1)
    static let blue = RGBA(red: 0, green: 0, blue: 1, alpha: 1)
}

extension RGBA {
    func isNear(_ red: Double, _ green: Double, _ blue: Double, _ alpha: Double, within: Double = 0.01) -> Bool {
        [self.red - red, self.green - green, self.blue - blue, self.alpha - alpha].allSatisfy { abs($0) <= within }
    }
}
