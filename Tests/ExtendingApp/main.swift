// Overrides in `extension UIButton` change every button of a program, so they are tested in a program of their own.
// The expected values are those of an Objective-C category, whose methods replace the class's own.
import UIKit

func require(_ holds: Bool, _ claim: String) {
    guard !holds else { return }
    print("With overrides in an extension it is not true that \(claim).")
    exit(1)
}

let button = UIButton(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
button.isHighlighted = true
require(button.alpha == 0.5 && button.state == .highlighted, "didSet runs after the state has changed")
require(calls == ["will be true from false"], "willSet runs before that")
button.isEnabled = false
button.isSelected = true
require(calls.last == "was true" && button.state == .disabled, "an observer has the old value, and a setter its say")
button.isEnabled = true

require(WideButton().intrinsicContentSize.width == 88, "a subclass's super is the extension's")
require(UIControl().intrinsicContentSize.width < 0, "other controls stay as they are")

// Among this many views, a touch is offered only to those that it may concern.
let parent = UIView(frame: CGRect(x: 0, y: 0, width: 4000, height: 4000))
for place in 0..<400 {
    parent.addSubview(UIView(frame: CGRect(x: 100 + place % 20 * 30, y: 100 + place / 20 * 30, width: 20, height: 20)))
}
parent.addSubview(button)
for _ in 0..<20 {
    require(parent.hitTest(CGPoint(x: 25, y: 25), with: nil) === button, "a touch outside the bounds is taken")
}
button.tag = 1
require(parent.hitTest(CGPoint(x: 5, y: 5), with: nil) === parent, "hitTest is asked")

button.layoutIfNeeded()
_ = UIGraphicsImageRenderer(bounds: button.bounds).image { button.layer.render(in: $0.cgContext) }
require(Set(calls).isSuperset(of: ["superview", "layout", "draw"]), "UIKit calls the hooks")
print("Overrides in an extension behave.")
