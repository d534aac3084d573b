import OpenButtonTesting
import Testing

@MainActor
struct TestScreenTests {
    let screen = TestScreen(size: CGSize(width: 100, height: 80), scale: 3)

    @Test(arguments: [
        (TapError.Reason.notInWindow, "not in this screen"), (.hidden, "which is hidden"), (.disabled, "is disabled"),
        (.interactionOff, "isUserInteractionEnabled"), (.noArea, "no area"), (.offScreen, "off screen"),
        (.outsideParent, "outside its parent, UIView"), (.covered, "covered by UIButton \"Veil\""),
        (.busy, "still down"),
    ])
    func aTapThatCannotLandSaysWhy(reason: TapError.Reason, words: String) throws {
        let parent = UIView(frame: CGRect(x: 0, y: 0, width: 50, height: 40))
        screen.window.addSubview(parent)
        let button = makeButton(in: parent)
        var taps = 0
        button.addAction(UIAction { _ in taps += 1 }, for: .touchUpInside)
        try screen.tap(button)
        switch reason {
        case .notInWindow: parent.removeFromSuperview()
        case .hidden: parent.isHidden = true
        case .disabled: button.isEnabled = false
        case .interactionOff: parent.isUserInteractionEnabled = false
        case .noArea: button.frame.size.width = 0
        case .offScreen: parent.frame.origin.x = 200
        case .outsideParent: button.frame.origin.y = 45
        case .covered: _ = makeButton("Veil", in: screen.window)
        default: screen.touchDown(at: button.center)
        }
        let error = try #require(throws: TapError.self) { try screen.tap(button) }
        #expect(error.reason == reason && error.description.contains(words) && taps == 1)
    }

    @Test func aButtonHalfOffScreenIsTappedWhereItShows() throws {
        let button = makeButton(in: screen.window)
        (button.frame.origin.x, button.changesSelectionAsPrimaryAction) = (95, true)
        try screen.tap(button)
        #expect(button.isSelected)
    }

    @Test func aFailedLookupListsTheLabels() throws {
        let buttons = ["Pay", "Back", "Back", "Gone"].map { makeButton($0, in: screen.window) }
        for (index, button) in buttons.enumerated() { button.frame.origin.y = CGFloat(index) * 30 }
        buttons[3].isHidden = true
        #expect(try screen.button(labelled: "Pay") === buttons[0])
        let error = #expect(throws: LookupError.self) { try screen.button(labelled: "Gone") }
        #expect(error?.description == #"No button on show is labelled "Gone". The labels are: "Pay", "Back", "Back"."#)
        #expect(#expect(throws: LookupError.self) { try screen.button(labelled: "Back") }?.matchCount == 2)
    }

    @Test func anImageOutlastsLaterUpdates() {
        // Made here, since other tests may take the key window between the initializer and the test.
        let screen = TestScreen(size: CGSize(width: 100, height: 80), scale: 3)
        #expect(screen.window.isKeyWindow && !screen.window.isHidden)
        screen.window.backgroundColor = .red
        let red = screen.image
        screen.window.backgroundColor = .blue
        screen.update()
        #expect(red.size == CGSize(width: 100, height: 80) && red.scale == 3)
        #expect(red.cgImage?.bitmap.pixel(x: 299, y: 239).red == 1)
        #expect(screen.image.cgImage?.bitmap.pixel(x: 299, y: 239).blue == 1)
    }

    @Test func theClockMovesOnlyByHand() {
        for step in [1.5, -4, .nan] { screen.advance(by: step) }
        #expect(screen.time == 1.5 && CACurrentMediaTime() == 1.5)
    }

    @Test(arguments: [0, .nan, .infinity, 1e7] as [CGFloat])
    func anImpossibleScreenIsEmpty(side: CGFloat) {
        let screen = TestScreen(size: CGSize(width: side, height: side), scale: side)
        _ = makeButton(in: screen.window)
        screen.touchDown(at: CGPoint(x: 1, y: 1))
        screen.touchMove(to: CGPoint(x: side, y: -side))
        screen.touchUp()
        screen.update()
        #expect(screen.image.size == .zero)
    }
}
