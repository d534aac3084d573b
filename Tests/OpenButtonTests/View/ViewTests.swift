import OpenButton
import Testing

@MainActor
struct ViewTests {
    final class Spy: UIView {
        var log: [String] = []
        var drawn = UIColor.red

        override func willMove(toSuperview newSuperview: UIView?) { log.append("willMove") }
        override func didMoveToSuperview() { log.append("didMove") }
        override func layoutSubviews() { log.append("layout") }
        override func tintColorDidChange() { log.append("tint") }
        override func traitCollectionDidChange(_ previous: UITraitCollection?) { log.append("traits") }

        override func draw(_ rect: CGRect) {
            drawn.setFill()
            UIRectFill(rect)
        }
    }

    @Test func subviewsKeepTheirOrderInTheLayerTree() {
        let (parent, views) = (UIView(), [UIView(), UIView(), UIView(), UIView()])
        parent.addSubview(views[0])
        parent.insertSubview(views[1], at: 0)
        parent.insertSubview(views[2], aboveSubview: views[1])
        parent.insertSubview(views[3], belowSubview: views[0])
        parent.bringSubviewToFront(views[1])
        parent.exchangeSubview(at: 0, withSubviewAt: 2)
        #expect(parent.subviews == [views[0], views[3], views[2], views[1]])
        #expect(parent.layer.sublayers == parent.subviews.map(\.layer))
    }

    @Test func aCycleIsRefusedWithAWarning() {
        let (parent, child) = (UIView(), UIView())
        parent.addSubview(child)
        #expect(Warnings.collect { child.addSubview(parent) }.count == 1)
        #expect(parent.superview == nil)
    }

    @Test func layoutRunsOnceForManyRequestsAndNotForAMove() {
        let (parent, spy) = (UIView(), Spy())
        parent.addSubview(spy)
        spy.setNeedsLayout()
        spy.frame.size.width = 10
        parent.layoutIfNeeded()
        spy.center.x += 5
        parent.layoutIfNeeded()
        #expect(spy.log == ["willMove", "didMove", "layout"])
    }

    @Test func aLayoutLoopIsCutOffAndNamed() {
        final class Restless: UIView {
            override func layoutSubviews() {
                setNeedsLayout()
                layoutIfNeeded()
            }
        }
        let warnings = Warnings.collect { Restless().layoutIfNeeded() }
        #expect(warnings.count == 1 && warnings[0].contains("Restless"))
    }

    @Test func tintAndTraitsReachOnlyTheViewsThatInheritThem() {
        let (parent, heir, own) = (UIView(), Spy(), Spy())
        own.tintColor = .green
        own.overrideUserInterfaceStyle = .light
        [heir, own].forEach(parent.addSubview)
        (heir.log, own.log) = ([], [])
        parent.tintColor = .red
        parent.overrideUserInterfaceStyle = .dark
        #expect(heir.log == ["tint", "traits"] && own.log.isEmpty)
        #expect(heir.tintColor == .red && heir.traitCollection.userInterfaceStyle == .dark)
    }

    @Test func autoresizingSharesTheChangeAmongFlexibleParts() {
        let parent = UIView(frame: box(0, 0, 100, 100))
        let masks: [UIView.AutoresizingMask] = [
            [], .flexibleWidth, .flexibleLeftMargin, [.flexibleLeftMargin, .flexibleRightMargin], .flexibleHeight,
        ]
        for mask in masks {
            parent.addSubview(UIView(frame: box(10, 10, 60, 20)))
            parent.subviews.last?.autoresizingMask = mask
        }
        parent.frame.size = CGSize(width: 140, height: 110)
        #expect(
            parent.subviews.map(\.frame) == [
                box(10, 10, 60, 20), box(10, 10, 100, 20), box(50, 10, 60, 20), box(20, 10, 60, 20),
                box(10, 10, 60, 30),
            ])
    }

    @Test func hitTestingFollowsUIKit() {
        let (parent, back, front) = (UIView(frame: box(0, 0, 50, 50)), UIView(), UIView())
        for view in [back, front] {
            view.frame = box(10, 10, 60, 10)
            parent.addSubview(view)
        }
        func hit(_ x: CGFloat, _ y: CGFloat) -> UIView? { parent.hitTest(CGPoint(x: x, y: y), with: nil) }
        #expect(hit(10, 10) === front && hit(10, 20) === parent && hit(55, 15) == nil)
        front.alpha = 0.02
        #expect(hit(10, 10) === front)
        front.alpha = 0.005
        #expect(hit(10, 10) === back)
        back.transform = CGAffineTransform(rotationAngle: .pi / 2)
        #expect(hit(10, 10) === parent && hit(40, 40) === back)
        back.transform = CGAffineTransform(scaleX: 0, y: 0)
        #expect(hit(40, 15) === parent)
    }

    @Test func coordinatesConvertThroughBoundsAndTransforms() {
        let (root, left, right) = (UIView(), UIView(frame: box(10, 10, 20, 20)), UIView(frame: box(50, 0, 20, 20)))
        [left, right].forEach(root.addSubview)
        left.bounds.origin.y = 5
        right.transform = CGAffineTransform(scaleX: 2, y: 2)
        #expect(right.frame == box(40, -10, 40, 40))
        #expect(left.convert(CGPoint(x: 0, y: 5), to: nil) == CGPoint(x: 10, y: 10))
        #expect(right.convert(CGPoint(x: 0, y: 5), from: left) == CGPoint(x: -15, y: 10))
    }

    @Test func aFrameReadsAsItWasSet() {
        let frame = box(1.0 / 3, 0.1, 103.0 / 3, 20.7)
        #expect(UIView(frame: frame).frame == frame)
    }

    @Test func customDrawingIsKeptUntilItIsAskedForAgain() {
        let spy = Spy(frame: box(0, 0, 10, 10))
        #expect(Snapshot(spy)[5, 5].isClose(to: .red))
        spy.drawn = .blue
        #expect(Snapshot(spy)[5, 5].isClose(to: .red))
        spy.setNeedsDisplay()
        #expect(Snapshot(spy)[5, 5].isClose(to: .blue))
    }

    @Test(arguments: [
        (UIView.ContentMode.scaleToFill, box(0, 0, 40, 40)), (.scaleAspectFit, box(0, 10, 40, 20)),
        (.scaleAspectFill, box(-20, 0, 80, 40)), (.center, box(10, 15, 20, 10)), (.bottomRight, box(20, 30, 20, 10)),
    ])
    func anImageIsPlacedByTheContentMode(mode: UIView.ContentMode, painted: CGRect) {
        let view = UIImageView(image: block(20, 10))
        view.frame = box(0, 0, 40, 40)
        view.contentMode = mode
        #expect(Snapshot(view, margin: 30).extent() == painted)
    }

    @Test func amongManySubviewsMovedAndWidenedOnesAreStillHitAndPainted() {
        final class Wide: UIView {
            override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { point.y > 150 && point.x < 5 }
        }
        let parent = UIView(frame: box(0, 0, 200, 200))
        for index in 0..<100 {
            parent.addSubview(UIView(frame: box(CGFloat(index % 10 * 10), CGFloat(index / 10 * 10), 10, 10)))
        }
        let (wide, spy) = (Wide(), Spy())
        [wide, spy].forEach(parent.addSubview)
        func hit(_ x: CGFloat, _ y: CGFloat) -> UIView? { parent.hitTest(CGPoint(x: x, y: y), with: nil) }
        #expect(hit(10, 20) === parent.subviews[21] && hit(2, 180) === wide)
        for (step, view) in parent.subviews.prefix(40).enumerated() {
            (view.frame.origin, view.backgroundColor) = (CGPoint(x: 110 + step, y: 120), .blue)
            #expect(
                hit(CGFloat(119 + step), 125) === view && Snapshot(parent)[CGFloat(119 + step), 125].isClose(to: .blue))
        }
        spy.log = []
        spy.setNeedsLayout()
        parent.layoutIfNeeded()
        #expect(spy.log == ["layout"])
    }

    @Test func linksToAViewThatHasGoneAreCleared() {
        var parent: UIView? = UIView()
        let (child, layer) = (UIView(), parent!.layer)
        parent?.addSubview(child)
        parent = nil
        #expect(child.superview == nil && layer.view == nil)
    }
}
