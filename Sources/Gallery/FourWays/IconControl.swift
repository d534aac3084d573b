import OpenButton

/// No button at all: a control with its own two subviews, which must see to its pressed look and accessibility too.
final class IconControl: UIControl {
    private let icon: UIImageView = UIImageView(frame: .zero)
    private let label: UILabel = UILabel(frame: .zero)

    convenience init(title: String, image: UIImage?) {
        self.init(frame: .zero)
        (icon.image, label.text) = (image, title)
        (label.font, label.textColor) = (.systemFont(ofSize: 15), .tintColor)
        (isAccessibilityElement, accessibilityLabel, accessibilityTraits) = (true, title, .button)
        addSubview(icon)
        addSubview(label)
    }

    override var isHighlighted: Bool {
        didSet { for part in subviews { part.alpha = isHighlighted ? 0.2 : 1 } }
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        let frames: ImageOverTitle = ImageOverTitle(
            image: icon.intrinsicContentSize, title: label.intrinsicContentSize, in: bounds)
        (icon.frame, label.frame) = (frames.image, frames.title)
    }
}
