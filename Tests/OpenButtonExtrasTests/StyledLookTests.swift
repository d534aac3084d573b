import OpenButtonExtras
import Testing

@MainActor
struct StyledLookTests {
    @Test func theFallbackIsExactThenDisabledHighlightedSelectedFocusedThenNormal() {
        let button = StyledButton()
        let order: [UIControl.State] = [
            [.highlighted, .selected, .focused], .highlighted, .selected, .focused, .normal,
        ]
        for state in order { button.setTitle("\(state.rawValue)", for: state) }
        button.setTitle("off", for: .disabled)
        #expect(button.title(for: [.disabled, .selected, .focused]) == "off")
        for state in order {
            #expect(button.title(for: order[0]) == "\(state.rawValue)")
            button.setTitle(nil, for: state)
        }
    }

    @Test func aPressedSelectedButtonKeepsItsSelectedLookAndIsStillDimmed() {
        let (button, selected) = (styled(), block(24, 24, .blue))
        button.setImage(selected, for: .selected)
        button.setTitleColor(.green, for: .selected)
        button.sizeToFit()
        (button.isSelected, button.isHighlighted) = (true, true)
        #expect(button.currentImage === selected && button.currentTitleColor == .green)
        #expect(button.pixel(at: CGPoint(x: 5, y: 5)) == [0, 0, 138, 255])
        button.setImage(selected, for: .highlighted)
        #expect(button.pixel(at: CGPoint(x: 5, y: 5)) == [0, 0, 255, 255])
        #expect(button.titleColor(for: .normal) == .white && button.image(for: .normal) !== selected)
    }

    @Test func backgroundColourIsTheNormalOneWhenSetAndTheShownOneWhenRead() {
        let button = StyledButton()
        button.isEnabled = false
        button.setBackgroundColor(.gray, for: .disabled)
        button.backgroundColor = .green
        #expect(button.backgroundColor == .gray && button.backgroundColor(for: [.selected, .highlighted]) == .green)
        button.isEnabled = true
        #expect(button.backgroundColor == .green)
    }

    @Test func theOrderOfSettersDoesNotMatter() {
        let steps: [(StyledButton) -> Void] = [
            { $0.isSelected = true }, { $0.isHighlighted = true }, { $0.backgroundColor = .white },
            { $0.setBackgroundColor(.blue, for: [.selected, .highlighted]) }, { $0.setBorderWidth(2, for: .selected) },
            { $0.setBorderColor(.label, for: .highlighted) }, { $0.setImageTintColor(.green, for: .highlighted) },
            { $0.setTitleFont(.boldSystemFont(ofSize: 20), for: .selected) }, { $0.overrideUserInterfaceStyle = .dark },
            { $0.titleLabel?.font = .systemFont(ofSize: 11) }, { $0.layoutIfNeeded() },
        ]
        var dice = Seeded(state: 1)
        for _ in 0..<30 {
            let button = styled()
            button.frame.size = CGSize(width: 200, height: 40)
            for step in steps.shuffled(using: &dice) { step(button) }
            let icon = button.parts.image
            #expect(button.pixel(at: CGPoint(x: 0, y: 20)) == [255, 255, 255, 255])
            #expect(button.pixel(at: CGPoint(x: 3, y: 20)) == [0, 0, 255, 255])
            #expect(button.pixel(at: CGPoint(x: icon.midX, y: icon.midY)) == [0, 255, 0, 255])
            #expect(button.titleLabel?.font.pointSize == 20)
            (button.isSelected, button.isHighlighted) = (false, false)
            #expect(button.titleLabel?.font.pointSize == 11 && button.layer.borderWidth == 0)
            #expect(button.pixel(at: CGPoint(x: button.parts.image.midX, y: 20)) == [255, 0, 0, 255])
        }
    }

    @Test func dynamicColoursFollowDarkMode() {
        let button = StyledButton(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
        button.setBackgroundColor(.systemBackground, for: .selected)
        button.isSelected = true
        button.overrideUserInterfaceStyle = .dark
        #expect(button.pixel(at: .zero) == [0, 0, 0, 255])
    }

    @Test func aCapsuleFollowsItsSizeAndASmallButtonTakesNearbyTouches() {
        let button = StyledButton(frame: CGRect(x: 0, y: 0, width: 60, height: 18.5))
        button.isCapsule = true
        button.minimumHitSize = CGSize(width: 44, height: 44)
        button.layoutIfNeeded()
        #expect(button.layer.cornerRadius == 9.25)
        let inside = [(30, -12), (30, -13), (-1, 5)].map { button.point(inside: CGPoint(x: $0, y: $1), with: nil) }
        #expect(inside == [true, false, false])
    }

    @Test func aBackgroundEffectLiesBehindTheContentWithTheButtonsCorners() throws {
        let button = StyledButton(frame: CGRect(x: 0, y: 0, width: 100, height: 40))
        button.setTitle("Play", for: .normal)
        button.isCapsule = true
        button.backgroundEffect = UIGlassEffect()
        button.layoutIfNeeded()
        let effectView = try #require(button.subviews.first as? UIVisualEffectView)
        #expect(effectView.frame == button.bounds && effectView.layer.cornerRadius == 20)
        button.backgroundEffect = nil
        #expect(effectView.superview == nil)
    }

    @Test func repeatedTapsAreIgnoredWhateverMakesThem() {
        let (window, button) = (UIWindow(), StyledButton(frame: CGRect(x: 0, y: 0, width: 50, height: 50)))
        var taps = 0
        button.addAction(UIAction { _ in taps += 1 }, for: .touchUpInside)
        button.minimumTapInterval = 1
        window.clock = .manual()
        window.addSubview(button)
        window.isHidden = false
        window.input.keyDown(.keyboardTab)
        let ways: [() -> Void] = [
            {
                window.input.touchDown(finger: 0, at: CGPoint(x: 5, y: 5))
                window.input.touchUp(finger: 0)
            },
            {
                window.input.keyDown(.keyboardSpacebar)
                window.input.keyUp(.keyboardSpacebar)
            }, { _ = button.accessibilityActivate() }, { button.sendActions(for: .touchUpInside) },
        ]
        for (index, first) in ways.enumerated() {
            first()
            window.clock.advance(by: 0.9)
            for again in ways { again() }
            #expect(taps == index + 1 && !button.isHighlighted)
            window.clock.advance(by: 0.1)
        }
    }
}
