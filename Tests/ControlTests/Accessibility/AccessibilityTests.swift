import OpenButtonTesting
import Testing

@MainActor
struct AccessibilityTests {
    let stage = Stage()

    @Test func anExplicitLabelBeatsTheTitle() {
        let button = stage.add(title: "More")
        #expect(stage.screen.speech == ["More. Button."])
        (button.accessibilityLabel, button.accessibilityHint) = ("Options", "Shows additional camera options.")
        button.accessibilityIdentifier = "more"
        #expect(stage.screen.speech == ["Options. Button. Shows additional camera options."])
        (button.accessibilityLabel, button.accessibilityHint, button.accessibilityValue) = (nil, nil, "3")
        (button.isSelected, button.isEnabled) = (true, false)
        #expect(stage.screen.speech == ["Selected. More. 3. Dimmed. Button."])
        button.isHidden = true
        #expect(stage.screen.speech.isEmpty)
    }

    @Test func traitsGoOnFollowingTheState() {
        let button = stage.add()
        (button.isSelected, button.isEnabled) = (true, false)
        button.accessibilityTraits.insert(.header)
        #expect(button.accessibilityTraits == [.button, .header, .selected, .notEnabled])
        (button.isSelected, button.isEnabled) = (false, true)
        #expect(button.accessibilityTraits == [.button, .header])
    }

    @Test func activatingIsATapOnAUsableButton() {
        let button = stage.add()
        #expect(button.accessibilityActivate() && stage.take() == ["down", "upInside", "primary"])
        button.isEnabled = false
        #expect(!button.accessibilityActivate())
        (button.isEnabled, button.isUserInteractionEnabled) = (true, false)
        #expect(!button.accessibilityActivate() && stage.log.isEmpty)
        button.isUserInteractionEnabled = true
        button.addAction(UIAction { ($0.sender as? UIView)?.removeFromSuperview() }, for: .touchDown)
        #expect(!button.accessibilityActivate() && stage.log == ["down", "cancel"] && !button.isHighlighted)
    }
}
