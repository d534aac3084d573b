import OpenButton
import Testing

@MainActor
struct ButtonLookTests {
    @Test func aSystemButtonTintsAPlainImageAndACustomOneDoesNot() {
        let (system, custom) = (makeButton(.system, image: block(20, 22)), makeButton(image: block(20, 22)))
        (system.tintColor, custom.tintColor) = (.green, .green)
        #expect(Snapshot(system)[10, 10].isClose(to: .green) && Snapshot(custom)[10, 10].isClose(to: .red))
        system.setImage(block(20, 22).withRenderingMode(.alwaysOriginal), for: .normal)
        custom.setImage(block(20, 22).withRenderingMode(.alwaysTemplate), for: .normal)
        #expect(Snapshot(system)[10, 10].isClose(to: .red) && Snapshot(custom)[10, 10].isClose(to: .green))
        #expect(custom.currentTitleColor == .white)
    }

    @Test func aSystemTitleFadesOnTopOfItsStateColour() {
        let (system, custom) = (makeButton(.system, title: "HHH"), makeButton(title: "HHH"))
        for button in [system, custom] {
            button.setTitleColor(.white, for: .highlighted)
            button.isHighlighted = true
        }
        #expect(Snapshot(system).strongest.isClose(to: UIColor(white: 1, alpha: 0.2)))
        #expect(abs(system.titleLabel!.alpha - 0.2) < 1e-6 && Snapshot(custom).strongest.isClose(to: .white))
        system.isHighlighted = false
        #expect(system.titleLabel?.alpha == 1)
    }

    @Test func aDisabledSystemTitleIsGreyUnlessAColourWasSet() {
        let button = makeButton(.system, title: "HHH")
        button.backgroundColor = .clear
        button.isEnabled = false
        #expect(Snapshot(button).strongest.isClose(to: UIColor(white: 133 / 255, alpha: 115 / 255)))
        button.setTitleColor(.red, for: .normal)
        #expect(Snapshot(button).strongest.isClose(to: .red))
    }

    @Test func disablingLeavesTheBackgroundColour() {
        let button = makeButton()
        button.backgroundColor = .blue
        button.isEnabled = false
        #expect(Snapshot(button)[5, 5].isClose(to: .blue))
    }

    @Test func imagesAreAdjustedOnlyWhereTheStateHasNoneOfItsOwn() {
        let button = makeButton(image: block(20, 22))
        button.isSelected = true
        button.isHighlighted = true
        #expect(Snapshot(button)[10, 10].isClose(to: UIColor(red: 0.54, green: 0, blue: 0, alpha: 1)))
        button.setImage(block(20, 22, .blue), for: [.selected, .highlighted])
        #expect(Snapshot(button)[10, 10].isClose(to: .blue))
        button.isEnabled = false
        #expect(Snapshot(button)[10, 10].alpha < 0.9)
        button.adjustsImageWhenDisabled = false
        #expect(Snapshot(button)[10, 10].isClose(to: .red))
    }

    @Test func theTitleShadowIsOffsetAndReversed() {
        let button = makeButton(title: "H", size: CGSize(width: 40, height: 40))
        button.setTitleColor(.clear, for: .normal)
        button.setTitleShadowColor(.red, for: .normal)
        #expect(Snapshot(button).extent().isNull)
        button.titleLabel?.shadowOffset = CGSize(width: 0, height: 2)
        button.reversesTitleShadowWhenHighlighted = true
        let resting = Snapshot(button).extent()
        button.isHighlighted = true
        #expect(!resting.isNull && Snapshot(button).extent() == resting.offsetBy(dx: 0, dy: -4))
    }

    @Test func theGlowShowsOnlyWhilePressed() {
        let button = makeButton()
        button.showsTouchWhenHighlighted = true
        #expect(Snapshot(button)[15, 17].alpha == 0)
        button.isHighlighted = true
        #expect(Snapshot(button)[15, 17].isClose(to: .white, within: 0.2))
    }

    @Test func theTitleColourFillsInForAnAttributedTitle() {
        let button = makeButton(size: CGSize(width: 60, height: 30))
        button.setTitleColor(.yellow, for: .normal)
        button.setAttributedTitle(NSAttributedString(string: "HHH"), for: .normal)
        #expect(Snapshot(button).strongest.isClose(to: .yellow))
        button.setAttributedTitle(
            NSAttributedString(string: "HHH", attributes: [.foregroundColor: UIColor.red]), for: .normal)
        #expect(Snapshot(button).strongest.isClose(to: .red))
    }

    @Test func aBakedBackgroundStaysWhenTheAppearanceChangesAndAColourDoesNot() {
        let button = makeButton(size: CGSize(width: 20, height: 20))
        button.backgroundColor = .systemBackground
        button.overrideUserInterfaceStyle = .dark
        #expect(Snapshot(button)[5, 5].isClose(to: .black))
        button.setBackgroundImage(block(1, 1, .systemBackground), for: .normal)
        #expect(Snapshot(button)[5, 5].isClose(to: .white))
    }

    @Test func aResizableBackgroundKeepsItsCaps() {
        let art = UIGraphicsImageRenderer(size: CGSize(width: 9, height: 9)).image { _ in
            block(9, 9).draw(at: .zero)
            block(3, 3, .blue).draw(at: CGPoint(x: 3, y: 3))
        }
        let button = makeButton(size: CGSize(width: 100, height: 40))
        button.setBackgroundImage(art.resizableImage(withCapInsets: edges(3, 3, 3, 3)), for: .normal)
        #expect(Snapshot(button).extent { $0.blue > 0.5 } == box(3, 3, 94, 34))
    }

    @Test func theTintIsInheritedAndDimmed() {
        let (parent, button) = (UIView(), makeButton(.system, title: "HHH"))
        button.layoutIfNeeded()
        parent.tintColor = .red
        parent.addSubview(button)
        #expect(Snapshot(button).strongest.isClose(to: .red))
        parent.tintAdjustmentMode = .dimmed
        let dimmed = Snapshot(button).strongest
        #expect(button.tintAdjustmentMode == .dimmed && abs(dimmed.red - dimmed.blue) < 0.01)
    }

    @Test func theCloseButtonIsADiscWithACross() {
        let picture = Snapshot(UIButton(type: .close))
        #expect(picture[15, 15].alpha > 0.6 && picture[15, 3].isClose(to: .tertiarySystemFill, within: 0.05))
        #expect(picture[1, 1].alpha == 0)
    }
}
