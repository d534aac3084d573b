import Foundation
import Testing

@testable import Canvas

/// Drawing on whole pixels bypasses Cairo, except inside a transparency layer, which so gives the reference.
struct WholePixelTests {
    let ink = RGBA(red: 0.9, green: 0.3, blue: 0.1, alpha: 0.7)

    /// Every alpha, in a width that leaves a remainder for any size of register.
    let picture: Bitmap = {
        let bitmap = Bitmap(width: 19, height: 14)!
        bitmap.withUnsafeMutableBytes { bytes in
            for index in 0..<19 * 14 {
                let alpha = UInt32(index % 256)
                bytes.storeBytes(
                    of: alpha << 24 | alpha << 16 | alpha / 3 << 8 | alpha / 7, toByteOffset: 4 * index, as: UInt32.self
                )
            }
        }
        return bitmap
    }()

    func pixels(throughCairo: Bool = false, _ draw: (CGContext) -> Void) -> Data {
        let bitmap = Bitmap(width: 70, height: 40)!
        let context = CGContext(bitmap: bitmap, scale: 1)
        if throughCairo { context.beginTransparencyLayer(auxiliaryInfo: nil) }
        context.fill(bitmap.bounds, corners: .zero, color: RGBA(red: 0.2, green: 0.6, blue: 0.4, alpha: 0.8))
        draw(context)
        if throughCairo { context.endTransparencyLayer() }
        return bitmap.withUnsafeBytes { Data($0) }
    }

    func expectAsCairo(alpha: Double, isClipped: Bool, _ draw: (CGContext) -> Void) {
        let both = [false, true].map {
            pixels(throughCairo: $0) { context in
                if isClipped { context.clip(to: CGRect(x: 5, y: 7, width: 56, height: 26)) }
                context.setAlpha(alpha)
                draw(context)
            }
        }
        #expect(both[0] == both[1] && both[0] != pixels { _ in })
    }

    @Test(arguments: [1, 0.2], [false, true])
    func imagesComeOutAsCairoDrawsThem(alpha: Double, isClipped: Bool) {
        expectAsCairo(alpha: alpha, isClipped: isClipped) { context in
            for (x, y, tint) in [(-4.0, -3.0, nil), (20, 10, nil), (58, 30, nil), (-2, 28, ink), (40, 9, ink)] {
                context.draw(picture, in: picture.bounds.offsetBy(dx: x, dy: y), tint: tint)
            }
        }
    }

    @Test(arguments: [1, 0.2], [false, true])
    func textComesOutAsCairoDrawsIt(alpha: Double, isClipped: Bool) {
        let text = TextLayout(StyledText("Wavy jiff, WAVY", style: TextStyle(font: Font(size: 22))))
        expectAsCairo(alpha: alpha, isClipped: isClipped) { context in
            for y in [-9.0, 8, 25] {
                text.draw(
                    in: CGRect(x: -6.3, y: y, width: 200, height: 30), context: context, inks: [TextInk(color: ink)])
            }
        }
    }

    @Test(arguments: 1...4, [1, 0.5])
    func leavingOutWhatWillBeCoveredChangesNoPixel(count: Int, alpha: Double) {
        let covers = [
            CGRect(x: 10, y: 5, width: 20, height: 10), CGRect(x: 25, y: 12, width: 80, height: 9),
            CGRect(x: 3.5, y: 25, width: 20, height: 10), CGRect(x: 200, y: 0, width: 5, height: 5),
        ].prefix(count)
        let both = [Array(covers), []].map { told in
            pixels { context in
                context.setAlpha(alpha)
                context.fill(CGRect(x: 2, y: 2, width: 60, height: 36), color: ink, under: told)
                for cover in covers { context.fill(cover, corners: .zero, color: .black) }
            }
        }
        #expect(both[0] == both[1])
    }
}
