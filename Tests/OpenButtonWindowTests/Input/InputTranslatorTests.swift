import OpenButton
import Testing

@testable import OpenButtonWindow

@MainActor
struct InputTranslatorTests {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 400, height: 100))
    let buttons = [0, 300].map { UIButton(frame: CGRect(x: $0, y: 0, width: 100, height: 100)) }

    init() {
        window.isHidden = false
        for button in buttons {
            button.changesSelectionAsPrimaryAction = true
            window.addSubview(button)
        }
    }

    func send(_ inputs: NativeEvent.Input...) {
        var translator = InputTranslator(router: window.input, ignoresMouse: false)
        for input in inputs { translator.send(input, bounds: window.bounds, zoom: 2) }
    }

    @Test func fingersOfTwoDevicesStayApart() {
        let (left, right) = (CGPoint(x: 0.1, y: 0.5), CGPoint(x: 0.9, y: 0.5))
        send(
            .finger(.down, device: 1, id: 7, left), .finger(.down, device: 2, id: 7, right),
            .finger(.up, device: 1, id: 7, left))
        #expect(buttons.map(\.isSelected) == [true, false])
        #expect(buttons.map(\.isHighlighted) == [false, true])
    }

    @Test func aReleaseCountsWhereItHappens() {
        send(.mouse(.down, CGPoint(x: 700, y: 100)), .mouse(.up, CGPoint(x: 100, y: 100)))
        #expect(buttons.map(\.isSelected) == [false, false])
        send(.mouse(.down, CGPoint(x: 700, y: 100)), .mouse(.up, CGPoint(x: 690, y: 100)))
        #expect(buttons.map(\.isSelected) == [false, true])
    }

    @Test func aHeldReturnPressesThePrimaryButtonOnce() {
        buttons[0].role = .primary
        send(
            .keyDown(.keyboardReturnOrEnter, [], isRepeat: false), .keyDown(.keyboardReturnOrEnter, [], isRepeat: true))
        #expect(buttons[0].isSelected)
    }
}
