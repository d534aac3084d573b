import UIKit

@MainActor var calls: [String] = []

/// Each member that may be overridden here is, so that the plugin's list and the class cannot drift apart.
extension UIButton {
    open override var isHighlighted: Bool {
        willSet(next) { calls.append("will be \(next) from \(isHighlighted)") }
        didSet {
            guard isHighlighted != oldValue else { return }
            alpha = isHighlighted ? 0.5 : 1
        }
    }

    override public var isEnabled: Bool { didSet(old) { calls.append("was \(old)") } }

    @objc open override var isSelected: Bool {
        get { super.isSelected }
        set { super.isSelected = newValue && isEnabled }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: 44, height: 45) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        bounds.insetBy(dx: -10, dy: -10).contains(point)
    }

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        tag == 1 ? nil : super.hitTest(point, with: event)
    }

    open override func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) { calls.append("send") }
    open override func draw(_ rect: CGRect) { calls.append("draw") }
    open override func layoutSubviews() { calls.append("layout") }
    open override func awakeFromNib() { calls.append("awake") }
    open override func didMoveToSuperview() { calls.append("superview") }
    open override func didMoveToWindow() { calls.append("window") }
    open override func traitCollectionDidChange(_ previous: UITraitCollection?) { calls.append("traits") }
    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("began") }
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("moved") }
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("ended") }
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { calls.append("cancelled") }
}

final class WideButton: UIButton {
    override var intrinsicContentSize: CGSize { CGSize(width: super.intrinsicContentSize.width * 2, height: 1) }
}
