import OpenButtonTesting
import Testing

@MainActor
struct FocusTests {
    let stage = Stage()
    let buttons: [UIButton]
    var screen: TestScreen { stage.screen }
    var focused: String? { screen.focusedView?.accessibilityLabel }

    /// A B over C D, added backwards.
    init() {
        buttons = [("D", 200, 200), ("C", 20, 200), ("B", 200, 20), ("A", 20, 20)].map { [stage] in
            stage.add(UIButton(), box($0.1, $0.2, 100, 40), title: $0.0)
        }.reversed()
    }

    @Test func tabGoesRoundInReadingOrderPastDisabledButtons() {
        buttons[2].isEnabled = false
        let order = [[], [], [], [], UIKeyModifierFlags.shift].map {
            screen.press(.keyboardTab, modifiers: $0)
            return focused
        }
        #expect(order == ["A", "B", "D", "A", "D"])
        #expect(buttons.map(\.state) == [.normal, .normal, .disabled, .focused])
    }

    @Test func arrowsMoveByPlace() {
        let keys: [UIKeyboardHIDUsage] = [
            .keyboardTab, .keyboardDownArrow, .keyboardRightArrow, .keyboardRightArrow, .keyboardUpArrow,
            .keyboardLeftArrow,
        ]
        let order = keys.map {
            screen.press($0)
            return focused
        }
        #expect(order == ["A", "C", "D", "D", "B", "A"])
    }

    @Test(arguments: [UIKeyboardHIDUsage.keyboardSpacebar, .keyboardReturnOrEnter])
    func aHeldKeyPressesOnce(key: UIKeyboardHIDUsage) {
        screen.press(.keyboardTab)
        for _ in 0..<3 { screen.keyDown(key) }
        #expect(buttons[0].state == [.focused, .highlighted])
        screen.keyUp(key)
        #expect(stage.log == ["A down", "A upInside", "A primary"])
    }

    @Test(arguments: [UIKeyboardHIDUsage.keyboardTab, .keyboardEscape])
    func aCancelledKeyStaysCancelledThroughItsRepeats(key: UIKeyboardHIDUsage) {
        screen.press(.keyboardTab)
        screen.keyDown(.keyboardSpacebar)
        screen.press(key)
        screen.keyDown(.keyboardSpacebar)
        screen.keyUp(.keyboardSpacebar)
        #expect(stage.log == ["A down", "A cancel"])
    }

    @Test func returnAndEscapePressTheirRolesOnce() {
        (buttons[1].role, buttons[2].role) = (.primary, .cancel)
        for key in [UIKeyboardHIDUsage.keyboardReturnOrEnter, .keyboardEscape] {
            for _ in 0..<2 { screen.keyDown(key) }
            screen.keyUp(key)
        }
        #expect(stage.log.filter { $0.hasSuffix("primary") } == ["B primary", "C primary"])
    }

    @Test(arguments: 0..<4)
    func focusLeavesAButtonThatCannotBeUsed(how: Int) {
        screen.press(.keyboardTab)
        screen.keyDown(.keyboardSpacebar)
        switch how {
        case 0: buttons[0].isEnabled = false
        case 1: buttons[0].isHidden = true
        case 2: buttons[0].alpha = 0
        default: buttons[0].removeFromSuperview()
        }
        screen.keyUp(.keyboardSpacebar)
        #expect(focused == nil && !buttons[0].isFocused && stage.log == ["A down", "A cancel"])
    }

    @Test func theRingShowsAndFollowsTheCorners() {
        #expect(stage.pixel(18, 40).alpha == 0)
        screen.press(.keyboardTab)
        #expect(stage.pixel(18, 40).alpha > 0.5 && stage.pixel(19, 19).alpha > 0.5)
        buttons[0].layer.cornerRadius = 20
        #expect(stage.pixel(19, 19).alpha == 0)
        buttons[0].focusEffect = nil
        #expect(stage.pixel(18, 40).alpha == 0)
    }
}
