import OpenButtonTesting
import Testing

/// The rules are those of Apple's Event Handling Guide for iOS, and of UIGestureRecognizer's documentation.
@MainActor
struct GestureTests {
    let stage = Stage()
    var screen: TestScreen { stage.screen }

    @discardableResult
    func watch<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, on view: UIView, as name: String)
        -> Recognizer
    {
        recognizer.addTarget(
            stage,
            action: Selector.calling { [unowned stage, unowned recognizer] in
                stage.log.append("\(name) \(recognizer.state)")
            })
        view.addGestureRecognizer(recognizer)
        return recognizer
    }

    @Test func aButtonKeepsItsTapFromTheViewsAroundIt() throws {
        let button = stage.add()
        watch(UITapGestureRecognizer(), on: screen.window, as: "outer")
        try screen.tap(button)
        #expect(stage.take() == ["down", "upInside", "primary"])
        screen.touchDown(at: at(5, 5))
        screen.touchUp()
        #expect(stage.take() == ["outer ended"])
    }

    @Test func itsOwnRecognizerTakesTheTapUnlessItDoesNotCancel() throws {
        let button = stage.add()
        let tap = watch(UITapGestureRecognizer(), on: button, as: "own")
        try screen.tap(button)
        #expect(stage.take() == ["down", "own ended", "cancel"])
        screen.advance(by: 1)
        tap.cancelsTouchesInView = false
        try screen.tap(button)
        #expect(stage.take() == ["down", "own ended", "upInside", "primary"])
    }

    @Test func aLongPressCancelsTheButtonAndAShortOneDoesNot() throws {
        let button = stage.add()
        watch(UILongPressGestureRecognizer(), on: button, as: "hold")
        try screen.longPress(button, duration: 0.4)
        #expect(stage.take() == ["down", "upInside", "primary"])
        screen.advance(by: 1)
        try screen.longPress(button, duration: 0.6)
        #expect(stage.take() == ["down", "hold began", "cancel", "hold ended"] && !button.isHighlighted)
    }

    @Test func aPanAroundAButtonTakesADrag() {
        stage.add()
        let pan = watch(UIPanGestureRecognizer(), on: screen.window, as: "pan")
        screen.touchDown(at: at(110, 110))
        for x in [115.0, 130, 150] { screen.touchMove(to: at(x, 110)) }
        #expect(pan.translation(in: nil) == at(40, 0))
        screen.touchUp()
        #expect(stage.take() == ["down", "dragInside", "pan began", "cancel", "pan changed", "pan ended"])
    }

    @Test func aSingleTapWaitsForADoubleToFail() throws {
        let view = UIView(frame: box(0, 0, 50, 50))
        screen.window.addSubview(view)
        let (single, double) = (
            watch(UITapGestureRecognizer(), on: view, as: "one"), watch(UITapGestureRecognizer(), on: view, as: "two")
        )
        double.numberOfTapsRequired = 2
        single.require(toFail: double)
        for taps in [2, 1] {
            for _ in 0..<taps {
                screen.touchDown(at: at(5, 5))
                screen.touchUp()
            }
            screen.advance(by: 1)
        }
        #expect(stage.take() == ["two ended", "one ended"])
    }

    @Test func aDelegateMayRefuseTheTouch() throws {
        final class Refusing: UIGestureRecognizerDelegate {
            func gestureRecognizer(_: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
                !(touch.view is UIControl)
            }
        }
        let (button, delegate) = (stage.add(), Refusing())
        watch(UILongPressGestureRecognizer(), on: screen.window, as: "hold").delegate = delegate
        try withExtendedLifetime(delegate) { try screen.longPress(button) }
        #expect(stage.take() == ["down", "upInside", "primary"])
    }
}
