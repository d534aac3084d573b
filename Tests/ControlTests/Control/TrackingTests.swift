import OpenButtonTesting
import Testing

@MainActor
struct TrackingTests {
    private final class Spy: UIButton {
        var note: (String) -> Void = { _ in }
        var (begins, continues) = (true, true)

        override var isHighlighted: Bool { didSet { note("highlighted \(isHighlighted)") } }

        override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
            note("begin \(Int(touch.location(in: self).x))")
            return begins
        }

        override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { continues }
        override func endTracking(_ touch: UITouch?, with event: UIEvent?) { note("end") }

        override func cancelTracking(with event: UIEvent?) {
            note("cancelTracking")
            super.cancelTracking(with: event)
        }
    }

    let stage = Stage()
    var screen: TestScreen { stage.screen }

    private func spy() -> Spy {
        let spy = stage.add(Spy())
        spy.note = { [weak stage] in stage?.log.append($0) }
        return spy
    }

    /// The order in a published log of `setHighlighted:` on iOS 8.
    @Test func highlightIsAssignedOnEveryMoveAndClearsAfterTheAction() {
        _ = spy()
        screen.touchDown(at: at(110, 110))
        #expect(stage.take() == ["begin 10", "highlighted true", "down"])
        for x: CGFloat in [111, 112] {
            screen.touchMove(to: at(x, 110))
            #expect(stage.take() == ["highlighted true", "dragInside"])
        }
        screen.touchUp()
        #expect(stage.take() == ["end", "upInside", "primary", "highlighted false"])
    }

    @Test(arguments: [
        (269, 120, true), (271, 120, false), (31, 120, true), (29, 120, false), (150, 31, true),
        (150, 29, false), (150, 209, true), (150, 211, false),
    ])
    func slopIs70Points(x: Int, y: Int, isInside: Bool) {
        let button = stage.add()
        screen.touchDown(at: at(150, 120))
        screen.touchMove(to: CGPoint(x: x, y: y))
        #expect(button.isTracking && button.isHighlighted == isInside && button.isTouchInside == isInside)
        screen.touchUp()
        #expect(stage.log.contains(isInside ? "upInside" : "upOutside") && stage.log.contains("primary") == isInside)
    }

    @Test func eachCrossingIsSentOnce() {
        stage.add()
        screen.touchDown(at: at(150, 120))
        for y: CGFloat in [300, 310, 120] { screen.touchMove(to: at(150, y)) }
        screen.touchCancel()
        #expect(stage.log == ["down", "exit", "dragOutside", "dragOutside", "enter", "dragInside", "cancel"])
    }

    @Test func onlyAQuickSecondTapRepeats() throws {
        let button = stage.add()
        for (pause, repeats) in [(0, false), (0.1, true), (2, false)] {
            screen.advance(by: pause)
            try screen.tap(button)
            #expect(stage.take() == ["down"] + (repeats ? ["repeat"] : []) + ["upInside", "primary"])
        }
    }

    @Test func twoFingersPressTwoButtonsButNotOneTwice() {
        let (one, other) = (stage.add(title: "A"), stage.add(UIButton(), box(100, 300, 100, 40), title: "B"))
        for (finger, point) in [at(110, 110), at(110, 310), at(190, 110)].enumerated() {
            screen.touchDown(at: point, finger: finger)
        }
        #expect(one.isHighlighted && other.isHighlighted)
        for finger in [2, 1, 0] { screen.touchUp(finger: finger) }
        #expect(stage.log == ["A down", "B down", "B upInside", "B primary", "A upInside", "A primary"])
    }

    @Test func anExclusiveTouchShutsOthersOut() {
        stage.add(title: "A").isExclusiveTouch = true
        stage.add(UIButton(), box(100, 300, 100, 40), title: "B")
        screen.touchDown(at: at(110, 110))
        screen.touchDown(at: at(110, 310), finger: 1)
        #expect(stage.log == ["A down"])
    }

    @Test(arguments: ["disable", "hide", "remove", "hide window"])
    func aButtonThatGoesInMidTouchEndsCleanly(how: String) {
        let button = spy()
        screen.touchDown(at: at(110, 110))
        stage.log = []
        switch how {
        case "disable": button.isEnabled = false
        case "hide": button.isHidden = true
        case "remove": button.removeFromSuperview()
        default: screen.window.isHidden = true
        }
        #expect(!button.isHighlighted && !button.isTracking)
        (button.isEnabled, button.isHidden, screen.window.isHidden) = (true, false, false)
        screen.window.addSubview(button)
        screen.touchUp()
        #expect(stage.log == ["cancelTracking", "cancel", "highlighted false"])
    }

    @Test func hooksCanRefuseATouch() {
        let button = spy()
        button.begins = false
        screen.touchDown(at: at(110, 110))
        screen.touchUp()
        #expect(stage.take() == ["begin 10"])
        (button.begins, button.continues) = (true, false)
        screen.touchDown(at: at(190, 110))
        screen.touchMove(to: at(191, 110))
        screen.touchUp()
        #expect(!stage.log.contains("upInside") && !button.isHighlighted)
    }

    @Test func swallowingOneEndDoesNotKillTheButton() throws {
        final class Swallower: UIButton {
            var swallows = true
            override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
                if !swallows { super.touchesEnded(touches, with: event) }
            }
        }
        let button = stage.add(Swallower())
        try screen.tap(button)
        button.swallows = false
        screen.advance(by: 1)
        try screen.tap(button)
        #expect(stage.log == ["down", "down", "upInside", "primary"])
    }

    @Test func aDisabledButtonLetsTheTouchThrough() {
        stage.add(title: "Back")
        stage.add(title: "Front").isEnabled = false
        screen.touchDown(at: at(110, 110))
        #expect(stage.log == ["Back down"])
    }

    @Test func anInteractiveSubviewKeepsTheTouch() {
        let subview = UIView(frame: box(0, 0, 50, 40))
        stage.add().addSubview(subview)
        screen.touchDown(at: at(110, 110))
        #expect(stage.log.isEmpty)
        subview.isUserInteractionEnabled = false
        screen.touchDown(at: at(110, 110))
        #expect(stage.log == ["down"])
    }

    /// material-components-ios and mullvadvpn-app pull 4693.
    @Test func onlyAnOverrideWidensASmallButton() {
        final class Wide: UIButton {
            override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
                bounds.insetBy(dx: -17, dy: -17).contains(point)
            }
        }
        stage.add(UIButton(), box(100, 100, 10, 10), title: "Plain")
        stage.add(Wide(), box(200, 100, 10, 10), title: "Wide")
        screen.touchDown(at: at(110, 105))
        screen.touchDown(at: at(225, 105))
        #expect(stage.log == ["Wide down"])
    }

    /// Apple's forum thread 694625, and Localize issue 47.
    @Test func aPressShowsTheContentOfItsExactState() {
        let (button, normal) = (stage.add(title: "New"), swatch(.red))
        button.setImage(normal, for: .normal)
        button.setImage(swatch(.blue), for: .selected)
        button.setTitle("Old", for: .highlighted)
        screen.touchDown(at: at(110, 110))
        #expect(button.currentTitle == "Old")
        button.isSelected = true
        #expect(button.currentImage === normal)
    }

    @Test(arguments: [UIButton.ButtonType.system, .custom])
    func onlyTheSystemTypeFadesAHighlightedTitle(type: UIButton.ButtonType) {
        let button = stage.add(UIButton(type: type), title: "Pay")
        button.setTitleColor(.white, for: .highlighted)
        screen.touchDown(at: at(110, 110))
        screen.update()
        #expect((button.titleLabel!.alpha < 1) == (type == .system))
    }
}
