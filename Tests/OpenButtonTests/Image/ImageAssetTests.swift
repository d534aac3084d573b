import OpenButton
import Testing

/// Expected values are from Apple's "Providing images for different appearances".
@MainActor
struct ImageAssetTests {
    let light = UITraitCollection(userInterfaceStyle: .light)
    let dark = UITraitCollection(userInterfaceStyle: .dark)

    @Test func aButtonShowsTheVariantForItsAppearance() {
        let image = block(10, 10, .red)
        image.imageAsset?.register(block(10, 10, .blue), with: dark)
        for shown in [image, image.withRenderingMode(.alwaysOriginal)] {
            let button = makeButton(image: shown, size: CGSize(width: 10, height: 10))
            #expect(Snapshot(button)[5, 5].isClose(to: .red))
            button.overrideUserInterfaceStyle = .dark
            #expect(Snapshot(button)[5, 5].isClose(to: .blue))
        }
    }

    @Test func anAssetGivesTheVariantThatAsksForMost() {
        let asset = UIImageAsset()
        asset.register(Stripes.image("b"), with: dark)
        asset.register(Stripes.image("r"), with: UITraitCollection())
        #expect(Stripes.rows(of: asset.image(with: light)) == ["r"])
        #expect(Stripes.rows(of: asset.image(with: dark)) == ["b"])
        #expect(asset.image(with: dark).imageAsset === asset)
        asset.unregister(imageWith: dark)
        #expect(Stripes.rows(of: asset.image(with: dark)) == ["r"])
    }
}
