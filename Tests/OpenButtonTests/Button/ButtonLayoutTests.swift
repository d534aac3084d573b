import OpenButton
import Testing

@MainActor
struct ButtonLayoutTests {
    final class Hooked: UIButton {
        var background: CGRect?
        var content: CGRect?
        var received: [CGRect] = []

        override func backgroundRect(forBounds bounds: CGRect) -> CGRect { background ?? bounds }
        override func contentRect(forBounds bounds: CGRect) -> CGRect { content ?? bounds }

        override func titleRect(forContentRect contentRect: CGRect) -> CGRect {
            received.append(contentRect)
            return box(0, 100, bounds.width, titleLabel!.font.pointSize + imageView!.frame.width + 32)
        }

        override func imageRect(forContentRect contentRect: CGRect) -> CGRect {
            received.append(contentRect)
            return super.imageRect(forContentRect: contentRect)
        }
    }

    @Test func theContentRectFeedsTheOtherHooksWhichMayReadTheLabel() {
        let button = Hooked(frame: box(10, 220, 200, 160))
        button.content = box(0, 0, 100, 100)
        button.setTitle("猫咪Button", for: .normal)
        button.layoutIfNeeded()
        #expect(Set(button.received) == [box(0, 0, 100, 100)] && button.received.count >= 2)
        #expect(button.titleLabel?.frame == box(0, 100, 200, 50))
    }

    @Test func aSmallBackgroundLeavesTheRestClearButTouchable() {
        let button = Hooked(frame: box(0, 0, 100, 100))
        button.background = box(0, 0, 50, 50)
        button.setBackgroundImage(block(2, 2), for: .normal)
        #expect(Snapshot(button).extent() == box(0, 0, 50, 50))
        #expect(button.hitTest(CGPoint(x: 80, y: 80), with: nil) === button)
    }

    @Test func aLargeBackgroundShowsUnlessMaskedAndTakesNoTouches() {
        let button = Hooked(frame: box(0, 0, 50, 50))
        button.background = box(0, 0, 100, 100)
        button.setBackgroundImage(block(2, 2), for: .normal)
        #expect(Snapshot(button, margin: 60).extent() == box(0, 0, 100, 100))
        #expect(button.hitTest(CGPoint(x: 80, y: 80), with: nil) == nil)
        button.layer.masksToBounds = true
        #expect(Snapshot(button, margin: 60).extent() == box(0, 0, 50, 50))
    }

    @Test func aGapMadeWithTitleInsetsCutsTheTitle() {
        let button = makeButton(.system, title: "Upload", image: block(14, 14))
        button.layoutIfNeeded()
        #expect(button.titleLabel?.isTruncated == false)
        button.titleEdgeInsets.left = 8
        button.sizeToFit()
        button.layoutIfNeeded()
        #expect(button.bounds.width == 63 && button.titleLabel?.isTruncated == true)
    }

    @Test func theSmallestInsetRemovesThePadding() {
        let button = makeButton(.system, title: "Done")
        button.contentEdgeInsets.top = 0.0000001
        #expect(button.intrinsicContentSize == CGSize(width: 37, height: 18))
    }

    @Test func thePaddingCountsInLayoutOnceTheButtonSizesItself() {
        let framed = makeButton(title: "Top", size: CGSize(width: 60, height: 34))
        let fitted = makeButton(title: "Top")
        for button in [framed, fitted] {
            button.contentVerticalAlignment = .top
            button.layoutIfNeeded()
        }
        #expect(framed.titleLabel?.frame.minY == 0)
        #expect(fitted.bounds.height == 34 && fitted.titleLabel?.frame.minY == 6)
    }

    @Test func aWrappedTitleSpillsOutOfTheButton() {
        let button = makeButton(.system, title: "A rather long button title here", size: CGSize(width: 90, height: 30))
        button.titleLabel?.lineBreakMode = .byWordWrapping
        button.layoutIfNeeded()
        #expect(button.intrinsicContentSize.height == 30)
        #expect(button.titleLabel?.frame.height == 54 && button.titleLabel?.frame.minY == -12)
        #expect(button.titleLabel?.isTruncated == false)
    }

    @Test func rightToLeftFlipsTheOrderButNotTheInsets() throws {
        let button = makeButton(title: "Go", image: block(20, 20), size: CGSize(width: 100, height: 40))
        button.imageEdgeInsets.left = -10
        button.traitOverrides.layoutDirection = .rightToLeft
        button.layoutIfNeeded()
        let (image, title) = (try #require(button.imageView).frame, try #require(button.titleLabel).frame)
        #expect(title.minX < image.minX && title.maxX - image.minX == 5)
    }

    @Test func aParentsForcedDirectionIsNotInherited() {
        let (parent, button) = (UIView(), UIButton())
        parent.semanticContentAttribute = .forceRightToLeft
        parent.addSubview(button)
        #expect(button.effectiveUserInterfaceLayoutDirection == .leftToRight)
    }

    @Test func aSubclassCanWidenItsTouchArea() {
        final class Wide: UIButton {
            override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
                bounds.insetBy(dx: -17, dy: -17).contains(point)
            }
        }
        let (parent, button) = (UIView(frame: box(0, 0, 50, 50)), Wide(frame: box(35, 20, 10, 10)))
        parent.addSubview(button)
        #expect(parent.hitTest(CGPoint(x: 20, y: 10), with: nil) === button)
        #expect(parent.hitTest(CGPoint(x: 55, y: 25), with: nil) == nil)
        button.isEnabled = false
        #expect(parent.hitTest(CGPoint(x: 40, y: 25), with: nil) === parent)
    }

    @Test func aNewFontLaysTheButtonOutAgain() {
        let button = makeButton(.system, title: "Tiny 11", size: CGSize(width: 100, height: 40))
        button.layoutIfNeeded()
        button.titleLabel?.font = .systemFont(ofSize: 11)
        button.layoutIfNeeded()
        #expect(button.titleLabel?.frame == box(32, 13, 36, 14))
    }

    @Test func aTitleThatMayShrinkIsNotCut() {
        let button = makeButton(.system, title: "Fixed Frame Button", size: CGSize(width: 100, height: 30))
        button.titleLabel?.adjustsFontSizeToFitWidth = true
        button.layoutIfNeeded()
        #expect(button.titleLabel?.isTruncated == false && Snapshot(button).extent().width > 96)
        button.titleLabel?.minimumScaleFactor = 0.9
        #expect(button.titleLabel?.isTruncated == true)
    }

    @Test func anAttributedTitleIsAsTallAsItsOwnFont() {
        let button = UIButton()
        let title = NSAttributedString(string: "Done", attributes: [.font: UIFont.systemFont(ofSize: 15)])
        button.setAttributedTitle(title, for: .normal)
        #expect(button.intrinsicContentSize == CGSize(width: 37, height: 30))
    }

    /// No recording has this; it is how a real app puts an arrow after its title.
    @Test func anImageInsetThatLeavesNoRoomForTheTitlePinsTheImage() {
        let button = makeButton(.system, title: "Upload", image: block(5, 8), size: CGSize(width: 65, height: 40))
        button.imageEdgeInsets.left = 60
        button.layoutIfNeeded()
        #expect(button.imageView?.frame.minX == 60)
    }
}
