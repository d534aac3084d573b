import OpenButtonExtras
import Testing

/// `StyledButton` with what a window brings: appearance, default buttons and tints.
@MainActor
struct StyledHostingTests {
    /// Its own class, so that its appearance reaches no other test.
    final class Themed: StyledButton {}

    @Test(arguments: [false, true])
    func appearanceFillsInWhatTheButtonLacksWhateverItsState(isSelected: Bool) {
        Themed.appearance().setTitleColor(.red, for: .normal)
        Themed.appearance().setTitleColor(.green, for: .selected)
        Themed.appearance().backgroundColor = .yellow
        let (window, bare, own) = (UIWindow(), Themed(), Themed())
        own.setTitleColor(.blue, for: .normal)
        for button in [bare, own] {
            button.isSelected = isSelected
            window.addSubview(button)
            #expect(button.titleColor(for: [.selected, .highlighted]) == .green)
            #expect(button.backgroundColor(for: .disabled) == .yellow)
        }
        #expect(bare.titleColor(for: .normal) == .red && own.titleColor(for: .normal) == .blue)
    }

    @Test(arguments: [(UIButton.Role.primary, UIKeyboardHIDUsage.keyboardReturnOrEnter), (.cancel, .keyboardEscape)])
    func theKeyOfARoleIsGuardedToo(role: UIButton.Role, key: UIKeyboardHIDUsage) {
        let (window, button) = (UIWindow(), StyledButton(frame: CGRect(x: 0, y: 0, width: 50, height: 50)))
        var taps = 0
        button.addAction(UIAction { _ in taps += 1 }, for: .touchUpInside)
        (button.role, button.minimumTapInterval, window.clock) = (role, 1, .manual())
        window.addSubview(button)
        window.isHidden = false
        for expected in [1, 1, 2] {
            window.input.keyDown(key)
            window.input.keyUp(key)
            #expect(taps == expected)
            window.clock.advance(by: 0.5)
        }
    }

    @Test func aTapMayPassItselfOnAsAnotherEvent() {
        let button = StyledButton()
        var changes = 0
        button.minimumTapInterval = 1000
        button.addAction(UIAction { [unowned button] _ in button.sendActions(for: .valueChanged) }, for: .touchUpInside)
        button.addAction(UIAction { _ in changes += 1 }, for: .valueChanged)
        for _ in 0..<2 { button.sendActions(for: .touchUpInside) }
        #expect(changes == 1)
    }

    @Test func aBorderAndAnImageInTheTintFollowIt() {
        let button = styled()
        button.frame.size = CGSize(width: 100, height: 40)
        button.setBorderWidth(2, for: .normal)
        button.setBorderColor(.tintColor, for: .normal)
        button.setImageTintColor(.tintColor, for: .normal)
        button.layoutIfNeeded()
        button.tintColor = .green
        #expect(button.pixel(at: CGPoint(x: button.parts.image.midX, y: 20)) == [0, 255, 0, 255])
        #expect(button.pixel(at: .zero) == [0, 255, 0, 255])
    }
}
