import OpenButton
import Testing

struct UIImageTests {
    let caps = UIEdgeInsets(top: 0, left: 1, bottom: 0, right: 1)

    @Test func sizeIsInPoints() throws {
        let image = try #require(UIImage(data: Stripes.image("rrbb", "rrbb").pngData()!, scale: 2))
        #expect(image.size == CGSize(width: 2, height: 1))
        #expect(UIImage(data: Data("no image".utf8)) == nil)
        #expect(UIImage().size == .zero && UIImage().pngData() == nil)
    }

    @Test func capsKeepTheirSize() {
        let image = Stripes.image("rgr", "gbg", "rgr").stretchableImage(withLeftCapWidth: 1, topCapHeight: 1)
        #expect(Stripes.rows(drawing: image, 5, 4) == ["rgggr", "gbbbg", "gbbbg", "rgggr"])
        #expect(image.capInsets == UIEdgeInsets(top: 1, left: 1, bottom: 1, right: 1))
    }

    @Test func theCentreIsTiledByDefault() {
        #expect(Stripes.rows(drawing: Stripes.image("rgbk").resizableImage(withCapInsets: caps), 7, 1) == ["rgbgbgk"])
    }

    @Test func capsThatMeetStillFill() {
        #expect(Stripes.rows(drawing: Stripes.image("rr").resizableImage(withCapInsets: caps), 5, 1) == ["rrrrr"])
    }

    @Test(arguments: [CGFloat.nan, .infinity, -3, 1e300]) func oddCapsStillFill(odd: CGFloat) {
        let image = Stripes.image("rr").resizableImage(
            withCapInsets: .init(top: odd, left: odd, bottom: odd, right: odd))
        #expect(Stripes.rows(drawing: image, 5, 2) == ["rrrrr", "rrrrr"])
    }

    @Test func tintsKeepTheShape() {
        #expect(Stripes.rows(drawing: Stripes.image("r.g").withTintColor(.blue), 3, 1) == ["b.b"])
        let template = Stripes.image("r.g").withRenderingMode(.alwaysTemplate)
        let filled = Stripes.render(3, 1) { _ in
            UIColor.green.set()
            template.draw(at: .zero)
        }
        #expect(Stripes.rows(of: filled) == ["g.g"])
    }

    // EXIF 6 is UIKit's `right`, 8 its `left`, and 5 its `leftMirrored`.
    @Test func orientationsAreThoseOfEXIF() {
        func rows(_ orientation: UIImage.Orientation) -> [String] {
            let pixels = Stripes.image("rg", "bk").cgImage!
            return Stripes.rows(drawing: UIImage(cgImage: pixels, scale: 1, orientation: orientation), 2, 2)
        }
        #expect(rows(.right) == ["br", "kg"])
        #expect(rows(.left) == ["gk", "rb"])
        #expect(rows(.leftMirrored) == ["rb", "gk"])
        #expect(rows(.down) == ["kb", "gr"])
    }

    @Test func onlyAFlippingImageMirrors() {
        let (image, traits) = (Stripes.image("rb"), UITraitCollection(layoutDirection: .rightToLeft))
        #expect(image.resolved(for: traits) === image)
        let flipping = image.imageFlippedForRightToLeftLayoutDirection()
        #expect(Stripes.rows(drawing: flipping, 2, 1) == ["rb"])
        traits.performAsCurrent { #expect(Stripes.rows(drawing: flipping, 2, 1) == ["br"]) }
    }
}
