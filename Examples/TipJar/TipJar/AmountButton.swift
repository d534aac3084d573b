import UIKit

/// A pill that fills with the tint while it is chosen, and shrinks while it is pressed.
@IBDesignable
final class AmountButton: UIButton {
    @IBInspectable var amount: Int = 0 {
        didSet { setTitle("$\(amount)", for: .normal) }
    }

    override var isSelected: Bool {
        didSet { backgroundColor = isSelected ? tintColor : .clear }
    }

    override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        setUp()
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        layer.cornerRadius = bounds.height / 2
    }

    private func setUp() {
        tintColor = UIColor(red: 0.05, green: 0.35, blue: 0.3, alpha: 1)
        layer.borderWidth = 2
        layer.borderColor = tintColor.cgColor
        setTitleColor(tintColor, for: .normal)
        setTitleColor(.white, for: .selected)
        setTitleColor(.white, for: [.selected, .highlighted])
        addTarget(self, action: #selector(shrink), for: [.touchDown, .touchDragEnter])
        addTarget(self, action: #selector(restore), for: [.touchUpInside, .touchCancel, .touchDragExit])
    }

    @objc private func shrink() { transform = CGAffineTransform(scaleX: 0.9, y: 0.9) }

    @objc private func restore() { transform = .identity }
}
