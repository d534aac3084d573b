import OpenButtonTesting
import Testing

/// What a button's file uses beside the button.
@MainActor
struct SurroundingsTests {
    let stage = Stage()
    var screen: TestScreen { stage.screen }

    @Test func theMainScreenIsTheTestScreen() {
        let stage = Stage()
        defer { withExtendedLifetime(stage) {} }
        #expect(UIScreen.main.bounds.size == CGSize(width: 400, height: 400) && UIScreen.main.scale == 1)
    }

    @Test func traitsAreWatchedAndLimited() {
        let button = stage.add()
        var changes = 0
        button.registerForTraitChanges([UITraitUserInterfaceStyle.self]) { (_: UIButton, _) in changes += 1 }
        button.maximumContentSizeCategory = .small
        #expect(button.traitCollection.preferredContentSizeCategory == .small && changes == 0)
        screen.window.overrideUserInterfaceStyle = .dark
        #expect(changes == 1)
    }

    @Test func aCustomActionRuns() {
        let button = stage.add()
        button.accessibilityCustomActions = [UIAccessibilityCustomAction(name: "Archive") { _ in true }]
        #expect(screen.performAccessibilityAction(named: "Archive", on: button))
        #expect(!screen.performAccessibilityAction(named: "Other", on: button))
    }

    @Test func aDragScrollsAndCancelsTheButton() {
        let (scroll, button) = (UIScrollView(frame: box(0, 0, 100, 100)), stage.add())
        screen.window.addSubview(scroll)
        scroll.addSubview(button)
        button.translatesAutoresizingMaskIntoConstraints = false
        let guide = scroll.contentLayoutGuide
        NSLayoutConstraint.activate([
            button.topAnchor.constraint(equalTo: guide.topAnchor),
            button.bottomAnchor.constraint(equalTo: guide.bottomAnchor),
            button.leftAnchor.constraint(equalTo: guide.leftAnchor),
            button.rightAnchor.constraint(equalTo: guide.rightAnchor),
            button.widthAnchor.constraint(equalTo: scroll.frameLayoutGuide.widthAnchor),
            button.heightAnchor.constraint(equalToConstant: 130),
        ])
        screen.window.layoutIfNeeded()
        #expect(scroll.contentSize == CGSize(width: 100, height: 130))
        screen.touchDown(at: at(50, 90))
        screen.touchMove(to: at(40, 10))
        screen.touchUp()
        #expect(scroll.contentOffset == at(0, 30) && stage.take() == ["down", "cancel"])
    }

    @Test func textViewsAndFieldsTakeTheRoomOfTheirText() {
        let (field, text, label) = (UITextField(), UITextView(), UILabel())
        (field.placeholder, text.text, label.text, text.isScrollEnabled) = ("Name", "Name", "Name", false)
        #expect(field.intrinsicContentSize.width == label.intrinsicContentSize.width)
        #expect(text.intrinsicContentSize.height == label.intrinsicContentSize.height + 16)
        let slider = UISlider()
        slider.value = 3
        #expect(slider.value == 1)
    }

    @Test func aTableFindsTheRowOfAButton() {
        let table = UITableView(frame: box(0, 0, 320, 60))
        for row in 0..<3 { table.addSubview(UITableViewCell(frame: box(0, CGFloat(44 * row), 320, 44))) }
        #expect(table.indexPathForRow(at: at(10, 100))?.row == 2 && table.visibleCells.count == 2)
    }

    @Test func anAttachmentHasItsImagesRoom() {
        let label = UILabel(frame: box(0, 0, 40, 40))
        label.attributedText = NSAttributedString(attachment: NSTextAttachment(image: swatch(.red, side: 30)))
        #expect(abs(label.intrinsicContentSize.width - 30) <= 0.5 && label.intrinsicContentSize.height >= 30)
        screen.window.addSubview(label)
        #expect(stage.pixel(15, 18).red == 1 && stage.pixel(15, 18).green == 0)
    }

    @Test func imagesFramesAndKeyframesFollowTheClock() {
        // Made here, so that no other test's screen is the latest.
        let stage = Stage()
        let screen = stage.screen
        let view = UIImageView(frame: box(0, 0, 12, 12))
        screen.window.addSubview(view)
        (view.animationImages, view.animationDuration, view.animationRepeatCount) = (
            [swatch(.red), swatch(.blue)], 1, 1
        )
        view.startAnimating()
        var frames = 0
        let link = CADisplayLink(target: stage, selector: Selector.calling { frames += 1 })
        link.add(to: .main, forMode: .common)
        UIView.animateKeyframes(withDuration: 1, delay: 0) {
            UIView.addKeyframe(withRelativeStartTime: 0.7, relativeDuration: 0.3) { view.alpha = 0 }
        }
        screen.advance(by: 0.505)
        #expect(stage.pixel(6, 6).red == 0 && frames == 30 && view.alpha == 1)
        link.invalidate()
        screen.advance(by: 0.5)
        #expect(!view.isAnimating && frames == 30 && view.alpha == 0)
    }

    @Test func aLayerIsReadByKeyPathAndPresentedAsItsOwnClass() {
        let layer = CAShapeLayer()
        layer.setValue(0.5, forKeyPath: "transform.rotation.z")
        layer.strokeEnd = 0.25
        #expect(abs((layer.value(forKeyPath: "transform.rotation.z") as? CGFloat ?? 0) - 0.5) < 1e-9)
        #expect(layer.presentation()?.strokeEnd == 0.25)
    }

    @Test func aSnapshotAndAPaletteKeepTheirColours() {
        let look = UIImage.SymbolConfiguration(paletteColors: [.red])
        let view = UIImageView(image: UIImage(systemName: "circle.fill", withConfiguration: look))
        screen.window.addSubview(view.snapshotView(afterScreenUpdates: true)!)
        #expect(stage.pixel(10, 10).red == 1 && stage.pixel(10, 10).blue == 0)
    }
}
