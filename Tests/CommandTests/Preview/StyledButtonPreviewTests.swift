import OpenButtonExtras
import Testing

@testable import OpenButtonCLI

@MainActor
@Test func aPreviewHoldsARealStyledButtonWithALookForEachState() throws {
    let states: [String: UIControl.State] = [
        "normal": .normal, "highlighted": .highlighted, "selected": .selected, "disabled": .disabled,
        "focused": .focused, "selectedHighlighted": [.selected, .highlighted],
    ]
    let attributes = states.map { name, state in
        """
        <userDefinedRuntimeAttribute type="number" keyPath="\(name)BorderWidth">
        <real key="value" value="\(state.rawValue + 1)"/></userDefinedRuntimeAttribute>
        """
    }
    let sandbox = Sandbox()
    let path = try sandbox.xib(
        button: "id='b' customClass='StyledButton'",
        "<userDefinedRuntimeAttributes>\(attributes.joined())</userDefinedRuntimeAttributes>")
    var found: StyledButton?
    try SceneSourceTests().load(path, scene: nil).root.forEachInTree { found = found ?? $0 as? StyledButton }
    let button = try #require(found)
    for state in states.values { #expect(button.borderWidth(for: state) == CGFloat(state.rawValue + 1)) }
}
