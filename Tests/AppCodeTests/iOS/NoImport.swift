// An app with a bridging header needs no import line.

extension UIButton {
    @IBInspectable var roundness: CGFloat {
        get { layer.cornerRadius }
        set { layer.cornerRadius = newValue }
    }

    func setFill(_ color: UIColor, for state: UIControl.State) {
        UIGraphicsBeginImageContextWithOptions(CGSize(width: 1, height: 1), false, 0)
        defer { UIGraphicsEndImageContext() }
        UIGraphicsGetCurrentContext()?.setFillColor(color.cgColor)
        UIGraphicsGetCurrentContext()?.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
        setBackgroundImage(UIGraphicsGetImageFromCurrentImageContext(), for: state)
    }

    func setDot(_ color: UIColor, diameter: CGFloat) {
        let dot = UIGraphicsImageRenderer(size: CGSize(width: diameter, height: diameter)).image { context in
            color.setFill()
            context.cgContext.fillEllipse(in: context.format.bounds)
        }
        setImage(dot.withRenderingMode(.alwaysOriginal), for: .normal)
    }

    func setGap(_ gap: CGFloat) {
        imageEdgeInsets = UIEdgeInsets(top: 0, left: -gap / 2, bottom: 0, right: gap / 2)
        titleEdgeInsets = UIEdgeInsets(top: 0, left: gap / 2, bottom: 0, right: -gap / 2)
        contentEdgeInsets = UIEdgeInsets(top: 0, left: gap / 2, bottom: 0, right: gap / 2)
    }

    func whenTapped(_ handler: @escaping () -> Void) { addAction(UIAction { _ in handler() }, for: .touchUpInside) }
}
