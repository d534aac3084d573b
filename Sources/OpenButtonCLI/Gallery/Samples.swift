import OpenButton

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
            $0.backgroundColor = UIColor.systemBlue.withAlphaComponent(0.12)
            $0.layer.cornerRadius = 8
            change($0)
        }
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
