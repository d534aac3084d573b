import OpenButtonExtras
import Testing

/// What people have reported about `UIButton` and its extended kin. Each test names its report.
@MainActor
struct ReportedCasesTests {
    /// Pins the button to the corner of a host, so that Auto Layout sizes it.
    func pinned(_ button: UIButton, width: CGFloat? = nil) -> UIView {
        let host = UIView(frame: CGRect(x: 0, y: 0, width: 375, height: 600))
        host.addSubview(button)
        button.translatesAutoresizingMaskIntoConstraints = false
        button.leftAnchor.constraint(equalTo: host.leftAnchor).isActive = true
        button.topAnchor.constraint(equalTo: host.topAnchor).isActive = true
        if let width { button.widthAnchor.constraint(equalToConstant: width).isActive = true }
        host.layoutIfNeeded()
        return host
    }

    @Test("Apple forums 694625") func aPressedSelectedButtonShowsItsSelectedImage() {
        let (button, selected) = (styled(), block(24, 24, .blue))
        button.setImage(selected, for: .selected)
        (button.isSelected, button.isHighlighted) = (true, true)
        #expect(button.currentImage === selected)
    }

    @Test("openradar-mirror 3158") func aGapDoesNotCutTheTitle() {
        let button = styled(spacing: 10)
        button.titleEdgeInsets.left = 4
        button.sizeToFit()
        #expect(button.parts.title == CGRect(x: 38, y: 3, width: 49, height: 18))
    }

    @Test("openradar-mirror 8171") func aWrappedTitleStaysInsideAConstrainedButton() {
        let button = styled(.top)
        button.setTitle("Upload Upload Upload", for: .normal)
        button.titleLabel?.numberOfLines = 0
        withExtendedLifetime(pinned(button, width: 60)) {
            #expect(button.parts.title.height == 54 && button.frame.height == 24 + 54)
        }
    }

    @Test("SwifterSwift 903", arguments: ImagePosition.allCases)
    func aTightButtonKeepsItsPartsInsideAfterANewTitle(position: ImagePosition) {
        let button = styled(position, spacing: 40)
        button.frame.size = CGSize(width: 80, height: 70)
        for title in ["Upload", "Upload everything"] {
            button.setTitle(title, for: .normal)
            let (image, label) = button.parts
            #expect(button.bounds.contains(image.union(label)) && !label.isEmpty && !image.intersects(label))
        }
    }

    @Test("QMUI_iOS 612") func theWidthFollowsALongerTitleUnderAutoLayout() throws {
        let button = styled(spacing: 4)
        button.setTitle("12345", for: .normal)
        let host = pinned(button)
        button.setTitle("12345678", for: .normal)
        _ = button.imageView
        host.layoutIfNeeded()
        let needed = try #require(button.titleLabel).intrinsicContentSize.width.rounded(.up)
        #expect(button.frame.width == 28 + needed && button.parts.title.width == needed)
    }

    @Test("QMUI_iOS 183") func aSizedImageLeavesRoomForTheTitle() {
        let button = styled(image: block(300, 300))
        (button.frame.size, button.imageSize) = (CGSize(width: 80, height: 40), CGSize(width: 20, height: 20))
        #expect(button.parts.image.size == CGSize(width: 20, height: 20) && button.parts.title.width == 49)
    }

    @Test("hyperoslo/Gallery 166") func theGapMirrors() {
        let button = styled(spacing: 10)
        button.semanticContentAttribute = .forceRightToLeft
        button.sizeToFit()
        #expect(button.parts.image.minX - button.parts.title.maxX == 10)
    }

    @Test("owncloud/ios-app 509") func aTinyButtonIsHitFromNearby() {
        let host = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        let button = StyledButton(frame: CGRect(x: 40, y: 40, width: 18.5, height: 18.5))
        button.minimumHitSize = CGSize(width: 44, height: 44)
        host.addSubview(button)
        #expect(host.hitTest(CGPoint(x: 28, y: 28), with: nil) === button)
        #expect(host.hitTest(CGPoint(x: 27, y: 28), with: nil) === host)
    }

    @Test("openradar-mirror 21101; material-components-ios 518 and 3411") func backgroundsFollowTheState() {
        let button = StyledButton(frame: CGRect(x: 0, y: 0, width: 9, height: 9))
        button.backgroundColor = .green
        for state in [.highlighted, .selected, .disabled, .focused] as [UIControl.State] {
            #expect(button.backgroundColor(for: state) == .green)
        }
        button.setBackgroundColor(.red, for: .disabled)
        button.isEnabled = false
        #expect(button.pixel(at: .zero) == [255, 0, 0, 255])
        button.isEnabled = true
        #expect(button.pixel(at: .zero) == [0, 255, 0, 255])
    }

    @Test("BulletinBoard 171") func aStateColourIsResolvedAgain() {
        let button = StyledButton(frame: CGRect(x: 0, y: 0, width: 9, height: 9))
        button.setBackgroundColor(.systemBackground, for: .highlighted)
        button.isHighlighted = true
        #expect(button.pixel(at: .zero) == [255, 255, 255, 255])
        button.overrideUserInterfaceStyle = .dark
        #expect(button.pixel(at: .zero) == [0, 0, 0, 255])
    }

    @Test("openradar-mirror 17013") func aTemplateTakesATintForEachState() {
        let button = styled(image: block(24, 24).withRenderingMode(.alwaysTemplate))
        button.setImageTintColor(.green, for: .normal)
        button.setImageTintColor(.blue, for: .selected)
        button.sizeToFit()
        for (isSelected, color) in [(false, [0, 255, 0, 255]), (true, [0, 0, 255, 255]), (false, [0, 255, 0, 255])] {
            button.isSelected = isSelected
            #expect(button.pixel(at: CGPoint(x: button.parts.image.midX, y: 12)) == color)
        }
    }
}
