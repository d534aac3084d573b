import Foundation
import Testing

@testable import Canvas

struct SliceTests {
    /// Cairo's own filling, which a transparency layer forces, is the reference.
    @Test(arguments: [0, 4, 7.3, 20], [0, 1, 5])
    func shapesOnWholePixelsComeOutAsCairoDrawsThem(radius: Double, border: Double) {
        let pictures = [false, true].map { isGrouped in
            let bitmap = Bitmap(width: 140, height: 100)!
            let context = CGContext(bitmap: bitmap, scale: 2)
            let (rect, corners) = (
                CGRect(x: -3, y: 2.5, width: 60, height: 44), CornerRadii(all: radius, isContinuous: radius == 4)
            )
            let color = RGBA(red: 0.2, green: 0.5, blue: 0.9, alpha: border == 1 ? 1 : 0.6)
            context.clip(to: CGRect(x: 0, y: 0, width: 56, height: 45))
            if isGrouped { context.beginTransparencyLayer(auxiliaryInfo: nil) }
            if border == 0 { context.fill(rect, corners: corners, color: color) }
            context.strokeInside(rect, corners: corners, width: border, color: color)
            if isGrouped { context.endTransparencyLayer() }
            return bitmap.withUnsafeBytes { $0.map(Int.init) }
        }
        let errors = zip(pictures[0], pictures[1]).map { abs($0 - $1) }
        // Cairo's antialiasing is not quite symmetrical, and the slices mirror one corner.
        #expect(errors.max()! < 32 && errors.count { $0 > 1 } < 1200 && pictures[0].contains { $0 > 100 })
    }
}
