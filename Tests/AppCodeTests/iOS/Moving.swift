import UIKit

class BounceButton: UIButton {
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesBegan(touches, with: event)
        UIImpactFeedbackGenerator(style: .light).impactOccurred()
        UIView.animate(withDuration: 0.1) { self.transform = CGAffineTransform(scaleX: 0.9, y: 0.9) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesEnded(touches, with: event)
        UIView.animate(
            withDuration: 0.4, delay: 0, usingSpringWithDamping: 0.3, initialSpringVelocity: 6,
            options: [.allowUserInteraction],
            animations: { [weak self] in self?.transform = .identity }, completion: nil)
    }
}

@objcMembers
class DimmingButton: UIButton {
    override func willMove(toWindow newWindow: UIWindow?) {
        super.willMove(toWindow: newWindow)
        addTarget(self, action: #selector(self.dim(_:)), for: [.touchDown, .touchDragEnter])
        addTarget(self, action: #selector(restore(_:event:)), for: [.touchUpInside, .touchDragExit, .touchCancel])
    }

    func dim(_ sender: UIButton) {
        UIViewPropertyAnimator(duration: 0.1, curve: .easeOut) { sender.alpha = 0.5 }.startAnimation()
    }

    func restore(_ sender: Any, event: UIEvent) { UIView.performWithoutAnimation { alpha = 1 } }
}

class RippleButton: UIButton, CAAnimationDelegate {
    private(set) var ripple: CAShapeLayer?

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let circle = CAShapeLayer()
        circle.path = CGPath(ellipseIn: CGRect(x: -10, y: -10, width: 20, height: 20), transform: nil)
        circle.position = touch.location(in: self)
        layer.addSublayer(circle)
        let grow = CABasicAnimation(keyPath: "transform.scale")
        grow.fromValue = 0
        grow.toValue = 4
        grow.duration = 0.5
        grow.timingFunction = CAMediaTimingFunction(name: .linear)
        grow.delegate = self
        circle.add(grow, forKey: "grow")
        ripple = circle
        return super.beginTracking(touch, with: event)
    }

    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { ripple?.removeFromSuperlayer() }
}

extension UIButton {
    func shake() {
        let animation = CAKeyframeAnimation(keyPath: "transform.translation.x")
        animation.values = [0, -10, 10, 0]
        animation.keyTimes = [0, 0.25, 0.75, 1]
        animation.duration = 0.4
        layer.add(animation, forKey: "shake")
    }

    func pulse() {
        let spring = CASpringAnimation(keyPath: "transform.scale")
        spring.fromValue = 0.5
        spring.toValue = 1.0
        spring.duration = spring.settlingDuration
        layer.add(spring, forKey: nil)
    }

    func setTitle(_ title: String, animated: Bool, completion: @escaping () -> Void) {
        UIView.transition(with: self, duration: animated ? 0.25 : 0, options: .transitionCrossDissolve) {
            self.setTitle(title, for: .normal)
        } completion: { _ in
            completion()
        }
    }
}
