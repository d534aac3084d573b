import OpenButtonTesting
import Testing

/// What the buttons in iOS/ show. They are compiled as they are, through the source plugin.
@MainActor
struct AppButtonTests {
    let screen = TestScreen(size: CGSize(width: 200, height: 200), scale: 1)

    /// Puts the button at (50, 50).
    @discardableResult
    func show<Button: UIButton>(_ button: Button, _ width: CGFloat = 100, _ height: CGFloat = 40) -> Button {
        button.frame = CGRect(x: 50, y: 50, width: width, height: height)
        screen.window.addSubview(button)
        screen.update()
        return button
    }

    /// Whether the pixel at a point of that button has the colour.
    func shows(_ color: UIColor, _ x: Int, _ y: Int, within tolerance: Double = 0.04) -> Bool {
        screen.update()
        let (got, wanted) = (screen.image.cgImage!.bitmap.pixel(x: 50 + x, y: 50 + y), color.rgba(for: .standard))
        return [got.red - wanted.red, got.green - wanted.green, got.blue - wanted.blue, got.alpha - wanted.alpha]
            .allSatisfy { abs($0) <= tolerance }
    }

    func press() { screen.touchDown(at: CGPoint(x: 70, y: 70)) }

    @Test func gradient() {
        show(GradientButton()).endColor = .green
        #expect(
            shows(.red, 0, 5) && shows(.green, 99, 5) && shows(UIColor(red: 0.5, green: 0.5, blue: 0, alpha: 1), 50, 5))
    }

    @Test func gradientAsLayerClass() {
        show(SunsetButton(top: .yellow, bottom: .red))
        #expect(shows(.yellow, 5, 18) && shows(.red, 5, 39))
    }

    @Test func dashedBorder() {
        show(DashedButton())
        #expect(shows(.black, 5, 0) && shows(.clear, 15, 0) && shows(.black, 25, 0))
    }

    @Test func twoRoundCornersByMask() {
        show(TabButton()).backgroundColor = .red
        #expect(shows(.clear, 1, 1) && shows(.clear, 98, 1) && shows(.red, 1, 38))
    }

    @Test func progressRing() {
        show(RingButton(frame: CGRect(x: 0, y: 0, width: 40, height: 40)), 40).progress = 0.4
        #expect(shows(.green, 34, 20) && shows(.clear, 5, 20))
    }

    @Test func radioDrawnByHand() {
        let radio = show(RadioButton(), 40)
        #expect(shows(.systemBlue, 2, 20) && shows(.clear, 20, 20))
        radio.isSelected = true
        #expect(shows(.systemBlue, 20, 20))
    }

    @Test func underlineDrawnUnderTheLabel() {
        let button = UnderlinedButton(type: .system)
        button.setTitle("Button", for: .normal)
        show(button)
        #expect(shows(.systemBlue, 28, 39) && shows(.clear, 25, 39))
    }

    @Test func floatingWithShadow() {
        show(FloatingButton(), 40)
        #expect(
            shows(.blue, 20, 20) && shows(UIColor(white: 0, alpha: 0.6), 20, 42, within: 0.2) && shows(.clear, 20, -8))
    }

    @Test func checkbox() throws {
        var changes: [Bool] = []
        let box = show(Checkbox())
        let empty = box.currentImage
        box.onChange = { changes.append($0) }
        try screen.tap(box)
        #expect(changes == [true] && box.currentImage !== empty && box.accessibilityValue == "checked")
    }

    @Test func spinner() throws {
        let button = show(SpinnerButton())
        button.setTitle("Pay", for: .normal)
        button.isLoading = true
        screen.update()
        let spinner = try #require(button.subviews.first { $0 is UIActivityIndicatorView })
        #expect(
            spinner.frame == CGRect(x: 40, y: 10, width: 20, height: 20) && !spinner.isHidden
                && button.titleLabel?.alpha == 0)
        #expect(throws: TapError.self) { try screen.tap(button) }
    }

    @Test func colourByState() {
        let button = show(StateColorButton())
        button.setColor(.red, for: .normal)
        button.setColor(.blue, for: .highlighted)
        press()
        #expect(shows(.blue, 5, 5))
        screen.touchUp()
        #expect(shows(.red, 5, 5))
    }

    @Test func applicationState() {
        let button = show(RetryButton())
        button.setTitle("Send", for: .normal)
        button.setTitle("Retry", for: .failed)
        button.hasFailed = true
        screen.update()
        #expect(button.titleLabel?.text == "Retry")
    }

    @Test func borderThatFollowsTintAndDarkMode() {
        show(OutlineButton()).tintColor = .label
        #expect(shows(.black, 0, 20))
        screen.window.overrideUserInterfaceStyle = .dark
        #expect(shows(.white, 0, 20))
    }

    @Test func themeByNotification() {
        show(ThemedButton())
        NotificationCenter.default.post(
            name: ThemedButton.themeChanged, object: nil, userInfo: ["color": UIColor.green])
        #expect(shows(.green, 5, 5))
    }

    @Test func configurationBased() {
        let button = show(PrimaryButton())
        button.setTitle("Terms of Use", for: .normal)
        #expect(
            button.intrinsicContentSize == CGSize(width: 163, height: 44) && shows(.red, 10, 20) && shows(.clear, 1, 1))
        press()
        #expect(shows(.black, 10, 20))
    }

    @Test func attributedLink() {
        let (link, plain) = (show(LinkButton()), UIButton())
        link.setTitle("hhhh", for: .normal)
        plain.setTitle("HHHH", for: .normal)
        #expect(
            link.accessibilityLabel == "HHHH" && link.intrinsicContentSize.width == plain.intrinsicContentSize.width + 8
        )
    }

    @Test func bounce() {
        let button = show(BounceButton())
        press()
        #expect(button.frame == CGRect(x: 55, y: 52, width: 90, height: 36))
        screen.touchUp()
        #expect(button.transform == .identity && button.layer.animationKeys() == ["transform"])
    }

    @Test func dimmingByTargetAction() {
        let button = show(DimmingButton())
        press()
        #expect(button.alpha == 0.5)
        screen.touchMove(to: CGPoint(x: 70, y: 190))
        #expect(button.alpha == 1)
    }

    @Test func ripple() {
        let button = show(RippleButton())
        press()
        screen.advance(by: 0.25)
        #expect(button.ripple?.presentation()?.affineTransform().a == 2 && shows(.black, 20, 20))
        screen.advance(by: 0.25)
        #expect(shows(.clear, 20, 20))
    }

    @Test func shake() {
        let button = show(UIButton())
        button.shake()
        screen.advance(by: 0.1)
        #expect(button.layer.presentation()?.frame.minX == 40 && button.frame.minX == 50)
    }

    @Test func pulse() throws {
        let button = show(UIButton())
        button.pulse()
        // The first overshoot of this spring comes after pi over its damped frequency of 8.66.
        screen.advance(by: 0.363)
        #expect(abs(try #require(button.layer.presentation()).affineTransform().a - 1.0815) < 0.001)
    }

    @Test func transition() {
        var isDone = false
        let button = show(UIButton())
        button.setTitle("Paid", animated: true) { isDone = true }
        #expect(button.currentTitle == "Paid" && !isDone)
        screen.advance(by: 0.25)
        #expect(isDone)
    }

    @Test func enlargedHitArea() {
        let button = show(WideHitButton(), 10, 10)
        #expect(screen.window.hitTest(CGPoint(x: 34, y: 34), with: nil) === button)
        #expect(!audit(button).contains { $0.rule == "small-target" })
    }

    @Test func roundHitArea() {
        let button = show(RoundHitButton(), 40)
        #expect([52, 70].map { screen.window.hitTest(CGPoint(x: $0, y: $0), with: nil) === button } == [false, true])
    }

    @Test func multiline() {
        let button = show(MultilineButton(type: .system), 95)
        button.setTitle("A rather long button title here", for: .normal)
        button.translatesAutoresizingMaskIntoConstraints = false
        button.widthAnchor.constraint(equalToConstant: 95).isActive = true
        screen.update()
        #expect(button.frame.height == 54 && button.titleLabel?.isTruncated == false)
    }

    @Test func imageAboveTitle() {
        let button = show(VerticalButton(), 100, 60)
        button.setTitle("Go", for: .normal)
        button.setDot(.red, diameter: 20)
        #expect(shows(.red, 50, 10) && shows(.clear, 40, 0) && button.titleLabel?.frame.minY == 38)
    }

    @Test func imageAfterTitle() {
        let button = show(TrailingIconButton())
        button.setTitle("Go", for: .normal)
        button.setDot(.red, diameter: 20)
        screen.update()
        #expect(button.imageView?.frame.minX == button.titleLabel?.frame.maxX)
    }

    @Test func badge() {
        let button = show(BadgeButton())
        button.count = 3
        #expect(shows(.red, 93, -7) && button.badge.frame == CGRect(x: 92, y: -8, width: 16, height: 16))
    }

    @Test func dynamicType() {
        let button = show(ScalingButton(title: "Go"))
        #expect(button.intrinsicContentSize.height == 44)
        screen.window.traitOverrides.preferredContentSizeCategory = .accessibilityExtraExtraExtraLarge
        #expect(button.titleLabel?.font.pointSize == 40 && button.intrinsicContentSize.height == 60)
    }

    @Test func fillByImageWithInspectableCorners() {
        let button = show(UIButton())
        button.setFill(.green, for: .normal)
        (button.roundness, button.clipsToBounds) = (12, true)
        #expect(shows(.green, 50, 20) && shows(.clear, 0, 0))
    }

    @Test func gapByInsets() {
        let button = show(UIButton(type: .system))
        button.setTitle("Upload", for: .normal)
        button.setDot(.red, diameter: 14)
        button.setGap(8)
        button.sizeToFit()
        screen.update()
        #expect(
            button.titleLabel?.frame == CGRect(x: 22, y: 0, width: 49, height: 18) && button.imageView?.frame.minX == 0)
    }

    @Test func closureAction() throws {
        var taps = 0
        let button = show(UIButton())
        button.whenTapped { taps += 1 }
        try screen.tap(button)
        #expect(taps == 1)
    }
}
