import OpenButtonTesting
import Testing
import UIKit

@MainActor
struct SelectorTests {
    let button = Forms()

    func send(_ selectors: [Selector], to target: AnyObject? = nil) {
        for selector in selectors { button.addTarget(target ?? button, action: selector, for: .touchUpInside) }
        button.sendActions(for: .touchUpInside)
    }

    @Test func everySpellingIsOneSelector() {
        #expect(Set(button.spellings) == ["tap:"])
        send(button.spellings)
        button.removeTarget(button, action: button.spellings[0], for: .allEvents)
        send([])
        #expect(button.calls == ["tap"])
    }

    @Test func methodsHaveTheirObjectiveCNamesAndRun() {
        #expect(
            button.others == [
                "both", "both:", "pressWithSender:", "drag:for:", "otherName", "default", "inherited", "inExtension",
                "flash",
            ])
        send(button.others + ["overridable", "platform"])
        #expect(
            button.calls == [
                "both", "both:", "press", "drag", "renamed", "default", "inherited", "extension", "override", "iOS",
            ])
        #expect(button.alpha == 0.5)
        #expect(!button.responds(to: "hidden") && !button.responds(to: "elsewhere"))
    }

    @Test func otherObjectsNestedLocalAndGenericClassesAreReached() {
        let local = button.addLocalAction()
        button.addInnerAction()
        withExtendedLifetime(local) { send([button.helperAction], to: button.helper) }
        #expect(button.helper.calls == ["tap"] && button.innerCount == 1 && button.calls == ["local"])

        let generic = GenericButton<Int>()
        generic.values = [1]
        generic.clearOnTap()
        generic.sendActions(for: .touchUpInside)
        #expect(generic.values.isEmpty)
    }

    @Test func uiKitsOwnMethodsCanBeNamed() {
        let parent = UIView()
        parent.addSubview(button)
        #expect(Set(button.builtIn).count == 1)
        send(button.builtIn)
        #expect(parent.subviews.isEmpty)
    }

    @Test func performPassesArgumentsAndResults() {
        button.perform(button.accessors[1], with: 7)
        #expect(button.perform(button.accessors[0]).takeUnretainedValue() as? Int == 7)
        #expect(button.helper.perform("sum:and:", with: 1, with: 2).takeUnretainedValue() as? NSNumber == 3)
    }

    @Test func overloadsByTypeAreToldApart() {
        button.helper.perform("setText:", with: "a")
        button.helper.perform("set:", with: 1)
        #expect(button.helper.calls == ["text", "number"])
    }

    @Test func anAsyncActionRunsInATask() async {
        send(["later:"])
        for _ in 0..<1000 where button.calls.isEmpty { await Task.yield() }
        #expect(button.calls == ["later"])
    }

    @Test func aMissingMethodIsReported() {
        let warnings = Warnings.collect { send(["gone:"]) }
        #expect(warnings == ["The action gone: was not sent: its target is a Forms, which has no such @objc method."])
    }

    @Test func textIsLeftAloneButInterpolationsAreNot() { #expect(button.text == "#selector(tap) tap: hidden") }

    @Test func optionalRequirementsMayBeLeftOut() {
        button.delegate = button.helper
        button.tellDelegate()
        #expect(button.helper.calls == ["count 2"])
    }

    @Test func anOverrideInAnExtensionOverridesAndKeepsItsLine() throws {
        let source = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
            path: "iOS/SelectorForms.swift")
        let lines = try String(contentsOf: source, encoding: .utf8).components(separatedBy: "\n")
        let line = try #require(lines.firstIndex { $0.contains("#line") }) + 1
        #expect((button as UIView).intrinsicContentSize == CGSize(width: 12, height: line))
    }

    @Test func aCopyingPropertyCopies() {
        let text = NSMutableString(string: "a")
        button.note = text
        text.append("b")
        #expect(button.note == "a")
    }
}
