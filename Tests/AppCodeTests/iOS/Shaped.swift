import UIKit

class WideHitButton: UIButton {
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        let (dx, dy) = (min(0, bounds.width - 44) / 2, min(0, bounds.height - 44) / 2)
        return bounds.inset(by: UIEdgeInsets(top: dy, left: dx, bottom: dy, right: dx)).contains(point)
    }
}

class RoundHitButton: UIButton {
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        UIBezierPath(ovalIn: bounds).contains(point) ? super.hitTest(point, with: event) : nil
    }
}

class MultilineButton: UIButton {
    override var intrinsicContentSize: CGSize { titleLabel?.intrinsicContentSize ?? super.intrinsicContentSize }

    override func layoutSubviews() {
        titleLabel?.numberOfLines = 0
        titleLabel?.preferredMaxLayoutWidth = bounds.width
        super.layoutSubviews()
    }
}

class VerticalButton: UIButton {
    override func imageRect(forContentRect contentRect: CGRect) -> CGRect {
        let size = super.imageRect(forContentRect: contentRect).size
        return CGRect(origin: CGPoint(x: contentRect.midX - size.width / 2, y: 0), size: size)
    }

    override func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        let size = ((currentTitle ?? "") as NSString).size(withAttributes: [.font: UIFont.systemFont(ofSize: 18)])
        return CGRect(
            x: 0, y: contentRect.maxY - ceil(size.height), width: contentRect.width, height: ceil(size.height))
    }
}

class TrailingIconButton: UIButton {
    override func didMoveToWindow() {
        super.didMoveToWindow()
        let isRightToLeft = UIApplication.shared.userInterfaceLayoutDirection == .rightToLeft
        semanticContentAttribute = isRightToLeft ? .forceLeftToRight : .forceRightToLeft
    }
}

class BadgeButton: UIButton {
    let badge = UILabel()

    var count = 0 {
        didSet {
            badge.text = String(count)
            badge.isHidden = count == 0
        }
    }

    override init(frame: CGRect) {
        super.init(frame: frame)
        badge.backgroundColor = .red
        badge.font = .monospacedDigitSystemFont(ofSize: 11, weight: .bold)
        badge.textAlignment = .center
        badge.translatesAutoresizingMaskIntoConstraints = false
        addSubview(badge)
        addConstraints([
            NSLayoutConstraint(
                item: badge, attribute: .centerX, relatedBy: .equal, toItem: self, attribute: .trailing, multiplier: 1,
                constant: 0),
            badge.centerYAnchor.constraint(equalTo: topAnchor), badge.heightAnchor.constraint(equalToConstant: 16),
            badge.widthAnchor.constraint(greaterThanOrEqualTo: badge.heightAnchor),
        ])
    }

    required init?(coder: NSCoder) { fatalError() }
}

class ScalingButton: UIButton {
    convenience init(title: String) {
        self.init(type: .system)
        setTitle(title, for: .normal)
        titleLabel?.font = UIFontMetrics(forTextStyle: .body).scaledFont(
            for: .systemFont(ofSize: 22), maximumPointSize: 40)
        titleLabel?.adjustsFontForContentSizeCategory = true
    }

    override var intrinsicContentSize: CGSize {
        CGSize(width: super.intrinsicContentSize.width + 32, height: max(44, super.intrinsicContentSize.height))
    }
}
