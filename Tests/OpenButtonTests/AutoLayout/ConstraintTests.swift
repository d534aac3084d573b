import OpenButton
import Testing

@MainActor
struct ConstraintTests {
    let root = UIView(frame: box(0, 0, 320, 480))

    func add<View: UIView>(_ view: View, to parent: UIView? = nil) -> View {
        view.translatesAutoresizingMaskIntoConstraints = false
        (parent ?? root).addSubview(view)
        return view
    }

    func lay(_ constraints: NSLayoutConstraint...) {
        NSLayoutConstraint.activate(constraints)
        root.layoutIfNeeded()
    }

    /// 37 x 30 on iOS.
    func done() -> UIButton { makeButton(.system, title: "Done", size: .zero) }

    @Test func aSizeThatDependsOnTheAppearanceIsSolvedAgain() {
        final class Moody: UILabel {
            override var intrinsicContentSize: CGSize {
                CGSize(width: traitCollection.userInterfaceStyle == .dark ? 50 : 20, height: 10)
            }
        }
        let (label, button) = (add(Moody()), add(done()))
        lay(
            label.leftAnchor.constraint(equalTo: root.leftAnchor),
            button.leftAnchor.constraint(equalTo: label.rightAnchor))
        #expect(button.frame.minX == 20)
        root.overrideUserInterfaceStyle = .dark
        root.layoutIfNeeded()
        #expect(button.frame.minX == 50)
    }

    @Test func aButtonTakesItsIntrinsicSizeAndFollowsChanges() {
        let button = add(done())
        let top = button.topAnchor.constraint(equalTo: root.topAnchor, constant: 10)
        lay(top, button.centerXAnchor.constraint(equalTo: root.centerXAnchor))
        #expect(button.frame == box(141.5, 10, 37, 30) && button.titleLabel?.frame == box(0, 6, 37, 18))
        button.setTitle("Button", for: .normal)
        top.constant = 20
        button.layoutIfNeeded()
        #expect(button.frame == box(137, 20, 46, 30))
        button.setTitle("Cancel", for: .selected)
        button.layoutIfNeeded()
        button.isSelected = true
        root.frame.size.width = 100
        root.layoutIfNeeded()
        #expect(button.frame == box(26, 20, 48, 30) && !button.hasAmbiguousLayout)
        button.isSelected = false
        root.layoutIfNeeded()
        #expect(button.frame.width == 46)
    }

    @Test func constraintsLiveOnTheCommonAncestorAndGoWithTheirView() {
        let (inner, other) = (add(UIView(), to: add(UIView())), add(UIView()))
        let (across, own) = (
            inner.topAnchor.constraint(equalTo: other.topAnchor), inner.widthAnchor.constraint(equalToConstant: 5)
        )
        lay(across, own)
        #expect(root.constraints == [across] && inner.constraints == [own])
        inner.superview?.removeFromSuperview()
        #expect(!across.isActive && own.isActive && root.constraints.isEmpty)
        #expect(Warnings.collect { across.isActive = true }.first?.contains("no common ancestor") == true)
    }

    @Test func leadingAndTrailingFollowTheDirectionAndLeftDoesNot() {
        let (leading, left) = (add(done()), add(done()))
        root.traitOverrides.layoutDirection = .rightToLeft
        lay(
            leading.leadingAnchor.constraint(equalTo: root.layoutMarginsGuide.leadingAnchor, constant: 2),
            left.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 2))
        #expect(leading.frame.maxX == 310 && left.frame.minX == 2)
    }

    @Test func prioritiesDecideWhoGivesWayAndTiesGoByOrder() {
        let (first, second) = (add(done()), add(done()))
        lay(
            first.leadingAnchor.constraint(equalTo: root.leadingAnchor),
            second.leadingAnchor.constraint(equalTo: first.trailingAnchor),
            second.trailingAnchor.constraint(equalTo: root.trailingAnchor))
        #expect(first.frame.width == 283)
        root.frame.size.width = 50
        root.layoutIfNeeded()
        #expect(second.frame.width == 13)
        second.setContentCompressionResistancePriority(.defaultHigh + 1, for: .horizontal)
        root.layoutIfNeeded()
        #expect(first.frame.width == 13)
        root.frame.size.width = 20
        root.layoutIfNeeded()
        #expect(first.frame.width == 0 && second.frame == box(0, 0, 20, 30))
    }

    @Test func aConflictBreaksOneConstraintAndSaysWhichOnce() {
        let view = add(UIView())
        let fixed = view.widthAnchor.constraint(equalToConstant: 100)
        fixed.origin = ("Cart.xib", 14)
        let warnings = Warnings.collect {
            lay(fixed, view.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: 0.5))
            lay(view.heightAnchor.constraint(equalToConstant: 9))
        }
        #expect(warnings.count == 1 && warnings[0].hasPrefix("Cart.xib:14: ") && warnings[0].hasSuffix("width = 100"))
        #expect(view.frame.size == CGSize(width: 160, height: 9))
    }

    @Test func onlyWhatNothingConstrainsKeepsItsValue() {
        let view = add(UIView(frame: box(7, 8, 13, 14)))
        lay(
            view.leftAnchor.constraint(greaterThanOrEqualTo: root.leftAnchor, constant: 3),
            view.heightAnchor.constraint(equalToConstant: 5))
        #expect(view.frame == box(3, 8, 13, 5) && view.unconstrainedAttributes == [.width, .top])
    }

    @Test func aWrappingLabelGetsASecondPass() {
        let (label, button) = (add(UILabel()), add(done()))
        (label.text, label.numberOfLines) = ("A rather long button title here", 0)
        lay(
            label.widthAnchor.constraint(lessThanOrEqualToConstant: 116),
            label.topAnchor.constraint(equalTo: root.topAnchor),
            button.topAnchor.constraint(equalTo: label.bottomAnchor))
        #expect(label.frame.size == CGSize(width: 103, height: 61) && button.frame.minY == 61 && !label.isTruncated)
    }

    @Test func aConfiguredButtonWrapsAndGrows() {
        let button = add(UIButton(configuration: .filled()))
        root.traitOverrides.displayScale = 3
        button.configurationUpdateHandler = { $0.configuration?.title = "A rather long button title here" }
        lay(button.widthAnchor.constraint(equalToConstant: 140))
        #expect(abs(button.frame.height - 74.333) < 0.001)
    }

    @Test func theSafeAreaReachesSubviewsByTheirOverlap() {
        let panel = add(UIView())
        let button = add(done(), to: panel)
        root.screenSafeAreaInsets = edges(48, 0, 34, 0)
        lay(
            panel.topAnchor.constraint(equalTo: root.topAnchor, constant: 20),
            panel.bottomAnchor.constraint(equalTo: root.safeAreaLayoutGuide.bottomAnchor),
            button.topAnchor.constraint(equalTo: panel.layoutMarginsGuide.topAnchor))
        #expect(panel.safeAreaInsets == edges(28, 0, 0, 0) && panel.frame.maxY == 446 && button.frame.minY == 36)
    }

    @Test func aControllersViewHasTheSystemMargins() {
        let controller = UIViewController()
        controller.additionalSafeAreaInsets.top = 5
        // A new view is as wide as the screen, which may be that of another test.
        controller.view.frame.size.width = 375
        #expect(controller.view.layoutMargins == edges(5, 16, 0, 16))
        controller.view.frame.size.width = 414
        #expect(controller.view.layoutMarginsGuide.layoutFrame.minX == 20)
    }

    @Test func anAutoresizingMaskActsAsConstraints() {
        let (parent, child) = (add(UIView(frame: box(0, 0, 100, 100))), UIView(frame: box(10, 10, 80, 20)))
        child.autoresizingMask = .flexibleWidth
        parent.addSubview(child)
        let button = add(done(), to: child)
        lay(
            parent.widthAnchor.constraint(equalToConstant: 200),
            button.trailingAnchor.constraint(equalTo: child.trailingAnchor))
        #expect(child.frame.width == 180 && button.frame.maxX == 180)
    }

    @Test func guidesMultipliersAndBaselinesPlaceViews() {
        let (guide, small, large) = (UILayoutGuide(), add(UILabel()), add(UILabel()))
        (small.text, large.text, large.font) = ("a", "a", .systemFont(ofSize: 42))
        root.addLayoutGuide(guide)
        lay(
            guide.topAnchor.constraint(equalTo: root.topAnchor),
            NSLayoutConstraint(
                item: guide, attribute: .bottom, relatedBy: .equal, toItem: root, attribute: .centerY, multiplier: 0.5,
                constant: 0),
            large.topAnchor.constraint(equalTo: guide.bottomAnchor),
            small.firstBaselineAnchor.constraint(equalTo: large.firstBaselineAnchor))
        // The ascenders are 39.99 and 16.19.
        #expect(guide.layoutFrame.height == 120 && large.frame.minY == 120 && small.frame.minY == 144)
    }

    @Test func edgesAreRoundedSoThatNeighboursTouch() {
        let stack = UIStackView(arrangedSubviews: [UIView(), UIView(), UIView()])
        (stack.distribution, stack.frame) = (.fillEqually, box(0, 0, 100, 10))
        stack.layoutIfNeeded()
        #expect(stack.subviews.map(\.frame) == [box(0, 0, 33.5, 10), box(33.5, 0, 33, 10), box(66.5, 0, 33.5, 10)])
    }

    @Test func theFittingSizeComesFromTheContentAndMovesNothing() {
        let label = add(UILabel())
        (label.text, label.numberOfLines) = ("A rather long button title here", 0)
        let margins = root.layoutMarginsGuide
        lay(
            label.leftAnchor.constraint(equalTo: margins.leftAnchor),
            label.rightAnchor.constraint(equalTo: margins.rightAnchor),
            label.topAnchor.constraint(equalTo: margins.topAnchor),
            label.bottomAnchor.constraint(equalTo: margins.bottomAnchor))
        #expect(root.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 240, height: 36.5))
        let narrow = root.systemLayoutSizeFitting(
            CGSize(width: 132, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(narrow == CGSize(width: 132, height: 77) && label.frame == box(8, 8, 304, 464))
    }

    @Test func updateConstraintsRunsOnceForEachRequest() {
        final class Square: UIView {
            var calls = 0
            override func updateConstraints() {
                calls += 1
                if constraints.isEmpty { widthAnchor.constraint(equalToConstant: 12).isActive = true }
                super.updateConstraints()
            }
        }
        let square = add(Square())
        lay()
        lay(square.heightAnchor.constraint(equalTo: square.widthAnchor))
        #expect(square.calls == 1 && square.frame.size == CGSize(width: 12, height: 12))
        square.setNeedsUpdateConstraints()
        lay()
        #expect(square.calls == 2)
    }

    @Test func aConstantThatChangesInEveryLayoutIsCutOff() {
        final class Growing: UIView {
            lazy var width = widthAnchor.constraint(equalToConstant: 1)
            override func layoutSubviews() { width.constant += 1 }
        }
        let view = add(Growing())
        #expect(Warnings.collect { lay(view.width) }.first?.contains("Growing") == true)
    }

    @Test(arguments: [CGFloat.nan, .infinity, 1e300])
    func wildConstraintsLeaveFramesFinite(_ wild: CGFloat) {
        let button = add(done())
        let weak = button.heightAnchor.constraint(equalToConstant: 5)
        weak.priority = UILayoutPriority(Float(wild))
        _ = Warnings.collect {
            lay(
                weak, button.leftAnchor.constraint(equalTo: root.leftAnchor, constant: wild),
                button.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: wild))
        }
        #expect(button.frame.list.allSatisfy { $0.isFinite })
    }
}
