import OpenButtonExtras

/// Buttons for sections to start from.
@MainActor
enum Sample {
    static func button(
        _ title: String?, symbol: String? = nil, type: UIButton.ButtonType = .system,
        _ change: (UIButton) -> Void = { _ in }
    ) -> UIButton {
        let button: UIButton = UIButton(type: type)
        button.setTitle(title, for: .normal)
        if let symbol { button.setImage(UIImage(systemName: symbol), for: .normal) }
        change(button)
        return button
    }

    /// With a wash that shows its bounds.
    static func boxed(_ title: String?, symbol: String? = nil, _ change: (UIButton) -> Void = { _ in }) -> UIButton {
        button(title, symbol: symbol) {
            $0.frame.size = CGSize(width: 148, height: 56)
            wash($0)
            change($0)
        }
    }

    static func wash(_ view: UIView) {
        view.backgroundColor = UIColor.systemBlue.withAlphaComponent(0.12)
        view.layer.cornerRadius = 8
    }

    static func styled(_ title: String?, symbol: String?, _ change: (StyledButton) -> Void) -> StyledButton {
        let button: StyledButton = StyledButton()
        button.setTitle(title, for: .normal)
        button.setImage(symbol.flatMap { UIImage(systemName: $0) }, for: .normal)
        button.setTitleColor(.systemBlue, for: .normal)
        button.titleLabel?.font = .systemFont(ofSize: 15)
        (button.imageTitleSpacing, button.contentEdgeInsets) = (6, UIEdgeInsets(top: 6, left: 10, bottom: 6, right: 10))
        wash(button)
        button.setBackgroundColor(UIColor.systemBlue.withAlphaComponent(0.3), for: .highlighted)
        change(button)
        return button
    }

    static func configured(
        _ style: UIButton.Configuration, _ change: (inout UIButton.Configuration) -> Void = { _ in }
    ) -> UIButton {
        var configuration: UIButton.Configuration = style
        (configuration.title, configuration.imagePadding) = ("Order", 6)
        change(&configuration)
        return UIButton(configuration: configuration)
    }

    /// A rounded rectangle that stretches to any size.
    static func background(_ color: UIColor, radius: CGFloat = 10) -> UIImage {
        let rect: CGRect = CGRect(x: 0, y: 0, width: 2 * radius + 2, height: 2 * radius + 2)
        return UIGraphicsImageRenderer(size: rect.size).image { _ in
            color.setFill()
            UIBezierPath(roundedRect: rect, cornerRadius: radius).fill()
        }.resizableImage(withCapInsets: UIEdgeInsets(top: radius, left: radius, bottom: radius, right: radius))
    }
}

extension UILabel {
    convenience init(_ text: String, font: UIFont, color: UIColor, frame: CGRect) {
        self.init(frame: frame)
        (self.text, self.font, textColor) = (text, font, color)
    }
}
