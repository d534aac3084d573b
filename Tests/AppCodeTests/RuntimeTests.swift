import OpenButtonTesting
import Testing
import UIKit

@MainActor
struct RuntimeTests {
    let center = NotificationCenter()
    let listener = Listener()

    @Test func anObserverHearsItsSenderUntilItIsRemoved() {
        let sender = NSObject()
        listener.listen(to: center, object: sender)
        center.post(name: Listener.name, object: sender)
        center.post(name: Listener.name, object: nil)
        center.post(name: Notification.Name("other"), object: sender)
        listener.stopListening(to: center)
        center.post(name: Listener.name, object: sender)
        #expect(listener.heard == ["ping"])
    }

    @Test func anObserverIsNotKeptAlive() {
        weak var gone: Listener?
        do {
            let listener = Listener()
            listener.listen(to: center)
            gone = listener
        }
        center.post(name: Listener.name, object: nil)
        #expect(gone == nil)
    }

    @Test func timersAndDelaysGoByTheScreensClock() {
        let screen = TestScreen()
        listener.startTimer()
        screen.advance(by: 2.5)
        listener.timer?.invalidate()
        listener.debounce()
        screen.advance(by: 0.5)
        listener.debounce()
        screen.advance(by: 0.75)
        #expect(listener.heard == ["tick", "tick"])
        screen.advance(by: 5)
        #expect(listener.heard == ["tick", "tick", "settled"])
    }

    @Test func anAssociatedObjectLivesAsLongAsItsOwner() {
        weak var held: UIView?
        do {
            let (button, view) = (UIButton(), UIView())
            held = view
            button.onTap { view.tag += 1 }
            button.sendActions(for: .touchUpInside)
            #expect(view.tag == 1)
        }
        #expect(held == nil)
    }

    @Test func associationsFollowTheirPolicy() {
        let key = UnsafeRawPointer(bitPattern: 8)!
        let (owner, text) = (NSObject(), NSMutableString(string: "a"))
        objc_setAssociatedObject(owner, key, text, .OBJC_ASSOCIATION_COPY)
        text.append("b")
        #expect(objc_getAssociatedObject(owner, key) as? NSString == "a")
        #expect(objc_getAssociatedObject(NSObject(), key) == nil)
        objc_setAssociatedObject(owner, key, NSObject(), .OBJC_ASSOCIATION_ASSIGN)
        #expect(objc_getAssociatedObject(owner, key) == nil)
        objc_setAssociatedObject(owner, key, 2.5, .OBJC_ASSOCIATION_ASSIGN)
        #expect(objc_getAssociatedObject(owner, key) as? Double == 2.5)
    }

    @Test func aColourLiteralServesAsALayersColour() {
        let layer = CALayer()
        // swift-format-ignore: NoPlaygroundLiterals
        layer.borderColor = #colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 1)
        #expect(layer.borderColor?.components == [1, 0.5, 0, 1])
    }

    @Test func anAnimationKeepsItsTagsAndRefusesToSetAPropertyByName() {
        let animation = CABasicAnimation(keyPath: "opacity")
        animation.repeatCount = MAXFLOAT
        #expect(Warnings.collect { animation.setValue("fade", forKey: "name") }.isEmpty)
        #expect(animation.value(forKey: "name") as? String == "fade" && animation.value(forKey: "other") == nil)
        #expect(Warnings.collect { animation.setValue(2.0, forKey: "duration") }.count == 1)
    }

    @Test func aBlankConstraintCannotBeActivated() {
        let constraint = NSLayoutConstraint()
        #expect(Warnings.collect { constraint.isActive = true }.count == 1 && !constraint.isActive)
    }

    @Test func nothingIsPressedWhileTheApplicationIgnoresEvents() throws {
        let screen = TestScreen()
        let button = UIButton(frame: CGRect(x: 0, y: 0, width: 50, height: 50))
        (button.changesSelectionAsPrimaryAction, button.role) = (true, .primary)
        screen.window.addSubview(button)
        for _ in 0..<2 { UIApplication.shared.beginIgnoringInteractionEvents() }
        UIApplication.shared.endIgnoringInteractionEvents()
        screen.touchDown(at: button.center)
        screen.touchUp()
        #expect(!button.isSelected)
        screen.press(.keyboardReturnOrEnter)
        let error = #expect(throws: TapError.self) { try screen.tap(button) }
        #expect(error?.reason == .interactionOff)
        #expect(!button.isSelected)
        UIApplication.shared.endIgnoringInteractionEvents()
        try screen.tap(button)
        #expect(button.isSelected)
    }
}
