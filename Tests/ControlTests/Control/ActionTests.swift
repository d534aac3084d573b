import OpenButtonTesting
import Testing

@MainActor
struct ActionTests {
    final class Owner: UIViewController {
        var calls: [String] = []
        func none() { calls.append("none") }
        func one(_ sender: UIButton) { calls.append("one \(sender.tag)") }
        func two(_ sender: Any, event: UIEvent) { calls.append("two \(event.allTouches?.count ?? 0)") }
    }

    let stage = Stage()
    let owner = Owner()
    let button = UIButton(frame: box(0, 0, 50, 50))
    let none = Selector("none", Owner.none)
    let one = Selector("one:", Owner.one(_:))

    @Test func actionsTakeUpToTwoArgumentsAndRunOnceInOrder() throws {
        stage.add(button).tag = 7
        for action in [none, one, Selector("two:event:", Owner.two(_:event:)), none] {
            button.addTarget(owner, action: action, for: .touchUpInside)
        }
        try stage.screen.tap(button)
        #expect(owner.calls == ["none", "one 7", "two 1"])
        #expect(button.actions(forTarget: owner, forControlEvent: .touchUpInside) == ["none", "one:", "two:event:"])
        #expect(button.actions(forTarget: owner, forControlEvent: .touchDown) == nil)
        #expect(button.allTargets == [owner])
    }

    @Test func aNilTargetWalksTheChainButAFreedOneDoesNot() {
        owner.view.addSubview(button)
        button.addTarget(nil, action: none, for: .touchUpInside)
        do {
            let other = Owner()
            button.addTarget(other, action: one, for: .touchUpInside)
        }
        button.sendActions(for: .touchUpInside)
        #expect(owner.calls == ["none"])
        button.addTarget(nil, action: one, for: .touchDown)
        #expect(button.allTargets.map { $0.base is NSNull } == [true])
    }

    @Test func removalTakesWildcardsAndOnlyTheNamedEvents() {
        let other = Owner()
        for target in [owner, other] {
            for action in [none, one] { button.addTarget(target, action: action, for: [.touchDown, .touchUpInside]) }
        }
        button.removeTarget(nil, action: nil, for: [])
        button.removeTarget(nil, action: one, for: .touchDown)
        button.removeTarget(other, action: nil, for: .touchUpInside)
        button.sendActions(for: .touchDown)
        button.sendActions(for: .touchUpInside)
        #expect(owner.calls == ["none", "none", "one 0"] && other.calls == ["none"])
        for target in button.allTargets { button.removeTarget(target, action: nil, for: .allEvents) }
        #expect(button.allTargets.isEmpty && button.allControlEvents.isEmpty)
    }

    @Test func aTargetOfTheWrongTypeIsReported() {
        button.addTarget(stage, action: none, for: .touchDown)
        let warnings = Warnings.collect { button.sendActions(for: .touchDown) }
        #expect(warnings == ["The action none was not sent: its target is a Stage, not a Owner."])
    }

    @Test func aPrimaryActionRunsOnceAfterTheToggle() {
        var seen: [Bool] = []
        let button = UIButton(primaryAction: UIAction(title: "Go") { seen.append(($0.sender as! UIButton).isSelected) })
        #expect(button.currentTitle == "Go" && button.allControlEvents.rawValue == 8192)
        button.changesSelectionAsPrimaryAction = true
        button.sendActions(for: .touchUpInside)
        button.sendActions(for: .primaryActionTriggered)
        #expect(seen == [true, false])
    }

    @Test func aLaterActionReplacesOneWithItsIdentifier() {
        for name in ["first", "second"] {
            button.addAction(UIAction(identifier: .init("a")) { _ in stage.log.append(name) }, for: .touchDown)
        }
        button.sendActions(for: .touchDown)
        button.removeAction(identifiedBy: .init("a"), for: .touchDown)
        button.sendActions(for: .touchDown)
        #expect(stage.log == ["second"])
    }

    @Test func actionsMayChangeTheTargets() {
        let swap = UIAction { [unowned button, owner, none, one] _ in
            button.removeTarget(owner, action: none, for: .allEvents)
            button.addTarget(owner, action: one, for: .touchDown)
        }
        button.addAction(swap, for: .touchDown)
        button.addTarget(owner, action: none, for: .touchDown)
        button.sendActions(for: .touchDown)
        #expect(owner.calls.isEmpty)
        button.sendActions(for: .touchDown)
        #expect(owner.calls == ["one 0"])
    }

    @Test(arguments: [UIControl.Event.touchDown, .touchUpInside])
    func anActionMayReleaseItsButton(event: UIControl.Event) {
        weak var released: UIButton?
        do {
            let button = stage.add()
            button.addAction(UIAction { ($0.sender as? UIView)?.removeFromSuperview() }, for: event)
            released = button
        }
        stage.screen.touchDown(at: at(110, 110))
        stage.screen.touchUp()
        #expect(released == nil)
        #expect(stage.log == (event == .touchDown ? ["down", "cancel"] : ["down", "upInside", "primary"]))
    }
}
