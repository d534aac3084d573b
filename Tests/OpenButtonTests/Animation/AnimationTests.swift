import OpenButton
import Testing

@MainActor
struct AnimationTests {
    let window = UIWindow(frame: box(0, 0, 100, 20))
    let view = UIView(frame: box(0, 0, 20, 20))
    let painter: WindowPainter

    /// A window as the live one is set up, but on a clock that the test steps.
    init() {
        window.clock = .manual()
        window.traitOverrides.displayScale = 1
        (window.isHidden, view.backgroundColor) = (false, .red)
        window.addSubview(view)
        painter = WindowPainter(window: window)
        painter.showsAnimations = true
    }

    func pixel(_ x: Int, after seconds: Double = 0) -> RGBA {
        window.clock.advance(by: seconds)
        painter.update()
        return painter.bitmap!.pixel(x: x, y: 10)
    }

    @Test func endValuesAreSetAtOnceAndTheCompletionComesByTheClock() {
        var ends: [Bool] = []
        painter.update()
        UIView.animate(withDuration: 1, delay: 0.5, animations: { view.alpha = 0 }, completion: { ends.append($0) })
        UIView.animate(withDuration: 1.5, animations: {}, completion: { ends.append($0) })
        window.clock.advance(by: 1.4)
        #expect(view.alpha == 0 && ends.isEmpty)
        window.clock.advance(by: 0.1)
        #expect(ends == [true, true] && view.layer.animationKeys() == nil)
    }

    @Test func frameAlphaAndColourMoveOnScreenAndLeaveNoTrail() {
        painter.update()
        UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
            (view.frame.origin.x, view.backgroundColor, view.alpha) = (80, .blue, 0.5)
        }
        #expect(pixel(5).isClose(to: .red) && pixel(90).alpha == 0)
        #expect(
            pixel(50, after: 0.5).isClose(to: UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 0.75))
                && pixel(5).alpha == 0)
        #expect(view.frame.minX == 80 && view.layer.presentation()?.frame.minX == 40)
        #expect(pixel(90, after: 0.5).isClose(to: UIColor.blue.withAlphaComponent(0.5)) && pixel(50).alpha == 0)
    }

    @Test func framesAreAskedForOnlyWhileSomethingMoves() {
        var requests = 0
        painter.update()
        painter.onChange = { requests += 1 }
        UIView.animate(withDuration: 0.1) { view.transform = CGAffineTransform(rotationAngle: 1) }
        for _ in 0..<12 { _ = pixel(0, after: 1.0 / 60) }
        let whileMoving = requests
        for _ in 0..<12 { _ = pixel(0, after: 1.0 / 60) }
        #expect(whileMoving >= 6 && requests == whileMoving && painter.update().isEmpty)
    }

    @Test func aRepeatingAnimationEndsOnlyWhenRemoved() {
        var ends: [Bool] = []
        painter.update()
        UIView.animate(
            withDuration: 1, delay: 0, options: [.repeat, .autoreverse, .curveLinear], animations: { view.alpha = 0 },
            completion: { ends.append($0) })
        #expect(abs(pixel(5, after: 101.75).alpha - 0.75) < 0.01 && ends.isEmpty)
        view.layer.removeAllAnimations()
        #expect(pixel(5).alpha == 0 && ends == [false])
    }

    @Test func aSystemButtonFadesBackAfterAPress() {
        let button = makeButton(.system, image: block(20, 20))
        button.frame.origin.x = 50
        window.addSubview(button)
        painter.update()
        button.isHighlighted = true
        #expect(abs(pixel(60).alpha - 0.2) < 0.01)
        button.isHighlighted = false
        #expect((0.25...0.95).contains(pixel(60, after: 0.1).alpha) && pixel(60, after: 1).alpha == 1)
    }

    @Test func explicitAnimationsLeaveTheModelAloneAndTellTheirTransaction() {
        var isDone = false
        painter.update()
        let (slide, shake, group) = (
            CABasicAnimation(keyPath: "transform.translation.x"), CAKeyframeAnimation(keyPath: "opacity"),
            CAAnimationGroup()
        )
        (slide.toValue, shake.values) = (80, [1, 0.2, 1.0])
        (group.animations, group.duration) = ([slide, shake], 2)
        CATransaction.begin()
        CATransaction.setCompletionBlock { isDone = true }
        view.layer.add(group, forKey: "both")
        CATransaction.commit()
        #expect(abs(pixel(50, after: 1).alpha - 0.2) < 0.01 && view.transform == .identity && !isDone)
        #expect(pixel(5, after: 1).isClose(to: .red) && isDone && view.layer.animation(forKey: "both") == nil)
    }

    @Test func aFilledAnimationStaysAndAnUnknownKeyPathIsReported() {
        painter.update()
        let shrink = CABasicAnimation(keyPath: "transform")
        shrink.toValue = NSValue(caTransform3D: CATransform3DMakeScale(0.5, 0.5, 1))
        (shrink.fillMode, shrink.isRemovedOnCompletion) = (.forwards, false)
        view.layer.add(shrink, forKey: nil)
        #expect(pixel(2, after: 5).alpha == 0 && pixel(6).alpha == 1)
        #expect(Warnings.collect { view.layer.add(CABasicAnimation(keyPath: "sparkle"), forKey: nil) }.count == 1)
    }

    @Test func anAnimatorStopsWhereItIs() {
        painter.update()
        let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { view.center.x = 90 }
        animator.startAnimation()
        window.clock.advance(by: 0.25)
        animator.stopAnimation(true)
        #expect(abs(view.center.x - 30) < 1e-3 && !animator.isRunning)
    }

    @Test func aShapeLayerStrokesItsShareOfThePath() {
        let shape = CAShapeLayer()
        shape.path = UIBezierPath(rect: box(2, 2, 16, 16)).cgPath
        (shape.fillColor, shape.strokeColor, shape.lineWidth, shape.strokeEnd) = (nil, UIColor.blue.cgColor, 2, 0.125)
        view.layer.addSublayer(shape)
        #expect(Snapshot(view).extent { $0.blue > 0.5 } == box(2, 1, 8, 2))
    }

    @Test func aViewCanHaveALayerOfItsOwnClass() {
        final class Sunset: CAGradientLayer {
            override init() {
                super.init()
                colors = [UIColor.red.cgColor, UIColor.blue.cgColor]
            }
            required init?(coder: NSCoder) { nil }
        }
        final class Sky: UIView {
            override class var layerClass: AnyClass { Sunset.self }
        }
        let picture = Snapshot(Sky(frame: box(0, 0, 10, 100)))
        #expect(picture[5, 25].isClose(to: UIColor(red: 0.75, green: 0, blue: 0.25, alpha: 1)))
    }

    @Test func emptyAttributedStringsCanBeMade() {
        let text = NSMutableAttributedString()
        text.append(NSAttributedString())
        #expect(text.length == 0)
    }
}
