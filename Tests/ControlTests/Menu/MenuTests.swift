import OpenButtonTesting
import Testing

/// The behaviour is that of Apple's documentation for UIButton, UIMenu and UIDeferredMenuElement.
@MainActor
struct MenuTests {
    let stage = Stage()
    var screen: TestScreen { stage.screen }

    func action(_ title: String, _ attributes: UIMenuElement.Attributes = []) -> UIAction {
        UIAction(title: title, attributes: attributes) { [unowned stage] in stage.log.append("pick " + $0.title) }
    }

    func button(_ children: [UIMenuElement], isPrimary: Bool = true, y: CGFloat = 40) -> UIButton {
        let button = stage.add(UIButton(configuration: .gray()), box(20, y, 120, 40))
        (button.menu, button.showsMenuAsPrimaryAction) = (UIMenu(children: children), isPrimary)
        return button
    }

    @Test func aTapOpensAPullDownAndIsNoTap() throws {
        let button = button([action("Copy"), action("Secret", .hidden), action("Paste", .disabled)])
        try screen.tap(button)
        #expect(screen.menuTitles == ["Copy", "Paste"] && button.isHeld)
        #expect(!stage.take().contains("upInside"))
        #expect(throws: TapError.self) { try screen.selectMenuItem(titled: "Paste") }
        #expect(throws: MenuError.self) { try screen.selectMenuItem(titled: "Secret") }
        try screen.selectMenuItem(titled: "Copy")
        #expect(stage.take() == ["pick Copy"] && screen.menuTitles.isEmpty && !button.isHeld)
    }

    @Test func anyOtherMenuNeedsALongPress() throws {
        let button = button([action("Copy")], isPrimary: false)
        try screen.tap(button)
        #expect(stage.take() == ["down", "upInside", "primary"] && screen.menuTitles.isEmpty)
        screen.advance(by: 1)
        try screen.longPress(button)
        #expect(stage.take() == ["down", "cancel"] && screen.menuTitles == ["Copy"])
    }

    @Test func aDisabledButtonOpensNothing() {
        let button = button([action("Copy")])
        button.isEnabled = false
        screen.touchDown(at: button.center)
        screen.advance(by: 1)
        #expect(screen.menuTitles.isEmpty)
    }

    @Test func aPopUpShowsItsChoice() throws {
        let button = button([action("Small"), action("Large")])
        let plainWidth = { () -> CGFloat in
            let other = stage.add(UIButton(configuration: .gray()))
            other.setTitle("Small", for: .normal)
            return other.intrinsicContentSize.width
        }()
        button.changesSelectionAsPrimaryAction = true
        #expect(button.currentTitle == "Small" && button.intrinsicContentSize.width > plainWidth)
        button.configuration?.indicator = .none
        #expect(button.intrinsicContentSize.width == plainWidth)
        try screen.tap(button)
        try screen.selectMenuItem(titled: "Large")
        #expect(button.currentTitle == "Large" && !button.isSelected)
        #expect(button.menu?.selectedElements.map(\.title) == ["Large"])
    }

    @Test func submenusOpenAndInlineOnesDoNot() throws {
        let share = UIMenu(title: "Share", children: [action("Mail")])
        try screen.tap(button([share, UIMenu(options: .displayInline, children: [action("Delete", .destructive)])]))
        #expect(screen.menuTitles == ["Share", "Delete"])
        try screen.selectMenuItem(titled: "Share")
        #expect(screen.menuTitles == ["Share", "Mail"])
        screen.press(.keyboardEscape)
        #expect(screen.menuTitles == ["Share", "Delete"])
        screen.touchDown(at: at(390, 390))
        #expect(screen.menuTitles.isEmpty)
    }

    @Test func theFirstElementIsNearestUnlessTheOrderIsFixed() throws {
        let button = button([action("A"), action("B")], y: 340)
        try screen.tap(button)
        #expect(screen.menuTitles == ["B", "A"])
        button.contextMenuInteraction?.dismissMenu()
        button.preferredMenuElementOrder = .fixed
        button.performPrimaryAction()
        #expect(screen.menuTitles == ["A", "B"])
        let point = button.menuAttachmentPoint(for: UIContextMenuConfiguration())
        #expect(point == .zero)
    }

    @Test func deferredElementsComeLater() throws {
        var (asked, answer): (Int, (([UIMenuElement]) -> Void)?) = (0, nil)
        let always = UIDeferredMenuElement.uncached { [self] in
            asked += 1
            $0([action("Fresh")])
        }
        let button = button([UIDeferredMenuElement { answer = $0 }, always])
        try screen.tap(button)
        #expect(screen.menuTitles == ["Loading…", "Fresh"])
        answer.take()?([action("Late")])
        try screen.selectMenuItem(titled: "Late")
        try screen.tap(button)
        #expect(screen.menuTitles == ["Late", "Fresh"] && asked == 2 && answer == nil)
    }

    @Test func anActionMayMakeTheMenuOrKeepItOpen() throws {
        let button = button([])
        button.addAction(
            UIAction { [self] _ in button.menu = UIMenu(children: [action("More", .keepsMenuPresented)]) },
            for: .menuActionTriggered)
        try screen.tap(button)
        try screen.selectMenuItem(titled: "More")
        #expect(screen.menuTitles == ["More"] && stage.take().last == "pick More")
    }

    @Test func aFingerSlidesToARow() throws {
        let button = button([action("A"), action("B")])
        screen.touchDown(at: button.center)
        let row = try screen.button(labelled: "B")
        screen.window.layoutIfNeeded()
        screen.touchMove(to: row.convert(at(20, 20), to: nil))
        screen.touchUp()
        #expect(stage.take().last == "pick B")
    }

    @Test func keysAndScreenReadersStayInsideIt() {
        let button = button([action("A"), action("B")])
        button.setTitle("Edit", for: .normal)
        for key in [UIKeyboardHIDUsage.keyboardTab, .keyboardSpacebar] { screen.press(key) }
        #expect(screen.speech.count == 2 && !screen.speech.joined().contains("Edit"))
        for key in [UIKeyboardHIDUsage.keyboardDownArrow, .keyboardSpacebar] { screen.press(key) }
        #expect(stage.take().last == "pick B" && screen.focusedView === button)
        #expect(button.accessibilityActivate() && screen.menuTitles == ["A", "B"])
    }

    @Test func aControlSuppliesItsOwnMenuAndHearsOfIt() throws {
        final class Knob: UIControl {
            var log: [String] = []

            override func contextMenuInteraction(_: UIContextMenuInteraction, configurationForMenuAtLocation _: CGPoint)
                -> UIContextMenuConfiguration?
            {
                let menu = UIMenu(children: [UIAction(title: "Reset") { _ in }])
                return UIContextMenuConfiguration(actionProvider: { _ in menu })
            }

            override func contextMenuInteraction(
                _: UIContextMenuInteraction, willDisplayMenuFor _: UIContextMenuConfiguration,
                animator: (any UIContextMenuInteractionAnimating)?
            ) {
                log.append("open")
            }

            override func contextMenuInteraction(
                _: UIContextMenuInteraction, willEndFor _: UIContextMenuConfiguration,
                animator: (any UIContextMenuInteractionAnimating)?
            ) {
                animator?.addCompletion { self.log.append("closed") }
            }
        }
        let knob = Knob(frame: box(10, 10, 50, 50))
        knob.isContextMenuInteractionEnabled = true
        screen.window.addSubview(knob)
        try screen.longPress(knob)
        try screen.selectMenuItem(titled: "Reset")
        #expect(knob.log == ["open", "closed"])
    }
}
