import OpenButton
import Testing

@MainActor
struct LayerTests {
    func square(_ color: UIColor, _ frame: CGRect = box(0, 0, 40, 40)) -> UIView {
        let view = UIView(frame: frame)
        view.backgroundColor = color
        return view
    }

    @Test func cornersRoundTheBackgroundButClipOnlyWhenMasked() {
        let view = square(.red)
        view.layer.cornerRadius = 12
        view.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMaxYCorner]
        #expect(Snapshot(view)[1, 1].alpha == 0 && Snapshot(view)[39, 1].alpha == 1)
        view.addSubview(square(.blue))
        #expect(Snapshot(view)[1, 1].isClose(to: .blue))
        view.clipsToBounds = true
        #expect(Snapshot(view)[1, 1].alpha == 0)
    }

    @Test func theBorderLiesInsideAndOverTheSublayers() {
        let view = square(.red)
        view.addSubview(square(.blue))
        view.layer.borderWidth = 2
        let picture = Snapshot(view, margin: 5)
        #expect(picture.extent() == view.bounds && picture[1, 20].isClose(to: .black))
        #expect(picture[2, 20].isClose(to: .blue))
    }

    @Test func opacityAppliesToTheGroup() {
        let view = square(.red)
        view.addSubview(square(.blue))
        view.alpha = 0.5
        #expect(Snapshot(view)[20, 20].isClose(to: UIColor.blue.withAlphaComponent(0.5)))
    }

    @Test func aShadowIsCastByTheContentOrThePathAndIsLostToClipping() {
        let view = square(.clear)
        view.addSubview(square(.red, box(0, 0, 10, 10)))
        (view.layer.shadowOpacity, view.layer.shadowRadius) = (1, 0)
        view.layer.shadowOffset = CGSize(width: 45, height: 0)
        func shadow() -> CGRect { Snapshot(view, margin: 60).extent { $0.alpha > 0.5 && $0.red < 0.5 } }
        #expect(shadow() == box(45, 0, 10, 10))
        view.layer.shadowPath = CGPath(rect: view.bounds, transform: nil)
        #expect(shadow() == box(45, 0, 40, 40) && view.layer.paintedBounds.contains(shadow()))
        view.clipsToBounds = true
        #expect(shadow().isNull)
    }

    @Test func aMaskKeepsOnlyWhatItCovers() {
        let (view, mask) = (square(.red), CALayer())
        mask.frame = box(10, 10, 5, 5)
        mask.backgroundColor = UIColor.black.cgColor
        view.layer.mask = mask
        #expect(Snapshot(view).extent() == mask.frame)
    }

    @Test func zPositionReordersPainting() {
        let (view, first) = (square(.clear), square(.red))
        [first, square(.blue)].forEach(view.addSubview)
        first.layer.zPosition = 1
        #expect(Snapshot(view)[5, 5].isClose(to: .red))
    }
}
