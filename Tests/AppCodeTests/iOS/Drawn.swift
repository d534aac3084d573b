import UIKit

// Buttons that add layers or draw. Like every file in this folder, this one is written as it would be for iOS.

@IBDesignable
class GradientButton: UIButton {
    @IBInspectable var startColor: UIColor = .red { didSet { setNeedsLayout() } }
    @IBInspectable var endColor: UIColor = .blue { didSet { setNeedsLayout() } }

    private lazy var gradient: CAGradientLayer = {
        let gradient = CAGradientLayer()
        gradient.startPoint = CGPoint(x: 0, y: 0.5)
        gradient.endPoint = CGPoint(x: 1, y: 0.5)
        layer.insertSublayer(gradient, at: 0)
        return gradient
    }()

    override func layoutSubviews() {
        super.layoutSubviews()
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        gradient.frame = bounds
        gradient.colors = [startColor.cgColor, endColor.cgColor]
        CATransaction.commit()
    }
}

final class SunsetButton: UIButton {
    override class var layerClass: AnyClass { return CAGradientLayer.self }

    convenience init(top: UIColor, bottom: UIColor) {
        self.init(frame: .zero)
        guard let gradient = layer as? CAGradientLayer else { return }
        gradient.colors = [top, top, bottom].map { $0.cgColor }
        gradient.locations = [0, 0.5, 1]
    }
}

class DashedButton: UIButton {
    private let outline = CAShapeLayer()

    override func didMoveToSuperview() {
        super.didMoveToSuperview()
        outline.fillColor = nil
        outline.strokeColor = UIColor.black.cgColor
        outline.lineWidth = 2
        outline.lineDashPattern = [10, 10]
        layer.addSublayer(outline)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        outline.path = UIBezierPath(rect: bounds.insetBy(dx: 1, dy: 1)).cgPath
    }
}

class TabButton: UIButton {
    override var bounds: CGRect { didSet { setNeedsLayout() } }

    override func layoutSublayers(of layer: CALayer) {
        super.layoutSublayers(of: layer)
        let mask = CAShapeLayer()
        let radii = CGSize(width: 16, height: 16)
        mask.path =
            UIBezierPath(roundedRect: bounds, byRoundingCorners: [.topLeft, .topRight], cornerRadii: radii).cgPath
        self.layer.mask = mask
    }
}

class RingButton: UIButton {
    private let ring = CAShapeLayer()

    var progress: CGFloat = 0 { didSet { ring.strokeEnd = progress } }

    override init(frame: CGRect) {
        super.init(frame: frame)
        let center = CGPoint(x: frame.width / 2, y: frame.height / 2)
        ring.path =
            UIBezierPath(arcCenter: center, radius: 15, startAngle: -.pi / 2, endAngle: 1.5 * .pi, clockwise: true)
            .cgPath
        ring.fillColor = UIColor.clear.cgColor
        ring.strokeColor = UIColor.green.cgColor
        ring.lineWidth = 4
        ring.lineCap = .round
        layer.addSublayer(ring)
    }

    required init?(coder aDecoder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}

class RadioButton: UIButton {
    override var isSelected: Bool { didSet { setNeedsDisplay() } }

    override func draw(_ rect: CGRect) {
        tintColor.set()
        let circle = UIBezierPath(ovalIn: rect.insetBy(dx: 2, dy: 2))
        circle.lineWidth = 2
        circle.stroke()
        if isSelected { UIBezierPath(ovalIn: rect.insetBy(dx: 8, dy: 8)).fill() }
    }
}

class UnderlinedButton: UIButton {
    override func draw(_ rect: CGRect) {
        super.draw(rect)
        guard let context = UIGraphicsGetCurrentContext(), let label = titleLabel else { return }
        context.setStrokeColor(currentTitleColor.cgColor)
        context.setLineWidth(2)
        context.move(to: CGPoint(x: label.frame.minX, y: rect.maxY - 1))
        context.addLine(to: CGPoint(x: label.frame.maxX, y: rect.maxY - 1))
        context.strokePath()
    }
}

class FloatingButton: UIButton {
    override func layoutSubviews() {
        super.layoutSubviews()
        // Apps have these literals, so they must compile.
        // swift-format-ignore: NoPlaygroundLiterals
        backgroundColor = #colorLiteral(red: 0, green: 0, blue: 1, alpha: 1)
        layer.cornerRadius = bounds.height / 2
        layer.cornerCurve = .continuous
        layer.shadowPath = UIBezierPath(roundedRect: bounds, cornerRadius: layer.cornerRadius).cgPath
        layer.shadowOffset = CGSize(width: 0, height: 6)
        layer.shadowOpacity = 0.8
        layer.shouldRasterize = true
        layer.rasterizationScale = UIScreen.main.scale
    }
}
