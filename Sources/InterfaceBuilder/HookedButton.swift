import ButtonModel
import OpenButton

/// Stands in for an app's subclass that overrides UIKit's methods. Staging answers for each of them.
@MainActor
package final class HookedButton: UIButton {
    /// Gets the method, its argument and what UIKit's own gives. Points and sizes are parts of a rect.
    package var answer: (Step.Hook.Kind, _ argument: CGRect, _ inherited: CGRect) -> CGRect = { $2 }
    /// Whether a hook is running. What it asks of the button, UIKit answers, so that nothing goes round for ever.
    private var isAnswering: Bool = false

    @discardableResult
    private func ask(_ kind: Step.Hook.Kind, _ argument: CGRect = .zero, inherited: CGRect = .zero) -> CGRect {
        guard !isAnswering else { return inherited }
        isAnswering = true
        defer { isAnswering = false }
        return answer(kind, argument, inherited)
    }

    package override var isEnabled: Bool { didSet { if isEnabled != oldValue { ask(.state) } } }
    package override var isSelected: Bool { didSet { if isSelected != oldValue { ask(.state) } } }
    package override var isHighlighted: Bool { didSet { if isHighlighted != oldValue { ask(.state) } } }

    package override var intrinsicContentSize: CGSize {
        ask(.intrinsicSize, inherited: CGRect(origin: .zero, size: super.intrinsicContentSize)).size
    }

    package override func layoutSubviews() {
        super.layoutSubviews()
        ask(.layout)
    }

    package override func contentRect(forBounds bounds: CGRect) -> CGRect {
        ask(.contentRect, bounds, inherited: super.contentRect(forBounds: bounds))
    }

    package override func titleRect(forContentRect content: CGRect) -> CGRect {
        ask(.titleRect, content, inherited: super.titleRect(forContentRect: content))
    }

    package override func imageRect(forContentRect content: CGRect) -> CGRect {
        ask(.imageRect, content, inherited: super.imageRect(forContentRect: content))
    }

    /// The answer is the area that takes touches.
    package override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        ask(.hitArea, CGRect(origin: point, size: .zero), inherited: bounds).contains(point)
    }
}
