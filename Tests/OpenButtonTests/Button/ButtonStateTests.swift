import OpenButton
import Testing

@MainActor
struct ButtonStateTests {
    @Test func defaultsFollowTheType() {
        let (custom, system) = (UIButton(), UIButton(type: .roundedRect))
        #expect(custom.buttonType == .custom && system.buttonType == .system && custom.frame == .zero)
        #expect(custom.titleLabel?.font.pointSize == 18 && system.titleLabel?.font.pointSize == 15)
        #expect(custom.currentTitleColor == .white && system.currentTitleColor == .systemBlue)
        #expect(custom.adjustsImageWhenHighlighted && custom.adjustsImageWhenDisabled)
        #expect(!system.adjustsImageWhenHighlighted && !system.adjustsImageWhenDisabled)
        #expect(system.titleLabel?.lineBreakMode == .byTruncatingMiddle && !system.isOpaque)
        #expect(system.imageView?.clipsToBounds == true && system.titleLabel?.isUserInteractionEnabled == false)
    }

    @Test func eightCombinationsShareSixSlots() {
        let button = UIButton(type: .custom)
        let written: [UIControl.State] = [
            .normal, .selected, .highlighted, [.highlighted, .disabled], .disabled, [.selected, .disabled],
            [.selected, .highlighted, .disabled], [.selected, .highlighted],
        ]
        for state in written { button.setTitle("\(state.rawValue)", for: state) }
        let read = (0..<8).map { button.title(for: UIControl.State(rawValue: $0)) }
        #expect(read == ["0", "3", "2", "3", "4", "5", "6", "5"])
    }

    @Test func aPressedSelectedButtonFallsBackToNormal() {
        let (normal, selected) = (block(4, 4), block(4, 4, .blue))
        let button = makeButton(image: normal)
        button.setImage(selected, for: .selected)
        button.setTitleColor(.white, for: .normal)
        button.setTitleColor(.red, for: .selected)
        button.isSelected = true
        #expect(button.currentImage === selected && button.currentTitleColor == .red)
        button.isHighlighted = true
        #expect(button.currentImage === normal && button.currentTitleColor == .white)
        button.setTitleColor(.red, for: [.selected, .highlighted])
        #expect(button.currentTitleColor == .red)
        button.setImage(nil, for: .selected)
        #expect(button.image(for: .selected) === normal)
    }

    @Test func aColourForHighlightedWithDisabledNeedsAFilledSlot() {
        let button = UIButton()
        button.setTitleColor(.red, for: [.highlighted, .disabled])
        #expect(button.titleColor(for: .highlighted) == .white)
        button.setTitleColor(.green, for: .highlighted)
        #expect(button.titleColor(for: [.highlighted, .disabled]) == .green)
        button.setTitleColor(.red, for: [.highlighted, .disabled])
        #expect(button.titleColor(for: .highlighted) == .red)
    }

    @Test func disabledAndHighlightedExcludeEachOther() {
        let button = UIButton()
        button.isHighlighted = true
        button.isEnabled = false
        #expect(button.state == .disabled)
        button.isHighlighted = true
        #expect(button.state == .disabled)
    }

    @Test func aSubclassCanAddApplicationBits() {
        final class Loading: UIButton {
            static let loading = State(rawValue: 1 << 16)
            var isLoading = false { didSet { setNeedsLayout() } }
            override var state: State { isLoading ? super.state.union(Self.loading) : super.state }
        }
        let button = Loading(type: .system)
        button.setTitle("Pay", for: .normal)
        button.setTitle("Paying", for: Loading.loading)
        button.layoutIfNeeded()
        button.isLoading = true
        button.layoutIfNeeded()
        #expect(button.titleLabel?.text == "Paying")
    }

    @Test func anAttributedNormalTitleHidesAPlainHighlightedOne() {
        let button = UIButton()
        button.setAttributedTitle(NSAttributedString(string: "Rich"), for: .normal)
        button.setTitle("Plain", for: .highlighted)
        button.isHighlighted = true
        #expect(button.titleLabel?.text == "Rich" && button.currentTitle == "Plain")
        #expect(button.title(for: .normal) == nil)
    }

    @Test func anAttributedFontStaysOnTheLabel() {
        let button = makeButton(title: "Plain")
        let large = NSAttributedString(string: "Rich", attributes: [.font: UIFont.systemFont(ofSize: 30)])
        button.setAttributedTitle(large, for: .highlighted)
        button.isHighlighted = true
        button.layoutIfNeeded()
        button.isHighlighted = false
        #expect(button.titleLabel?.text == "Plain" && button.titleLabel?.font.pointSize == 30)
    }

    @Test func textAssignedToTheLabelDoesNotStick() {
        let button = makeButton(title: "A")
        button.titleLabel?.text = "B"
        button.isSelected = true
        button.layoutIfNeeded()
        #expect(button.currentTitle == "A" && button.titleLabel?.text == "A")
    }

    @Test func aClearedTitleHidesTheLabelAndLeavesItsText() {
        let button = makeButton(title: "A")
        button.layoutIfNeeded()
        button.setTitle(nil, for: .normal)
        button.layoutIfNeeded()
        #expect(button.currentTitle == nil && button.titleLabel?.text == "A")
        #expect(button.titleLabel?.isHidden == true && button.titleLabel?.frame == .zero)
    }

    @Test func aStoredHighlightedTitleComesBackWhilePressed() {
        let button = makeButton(title: "Old")
        button.setTitle("Old", for: .highlighted)
        button.setTitle("New", for: .normal)
        button.isHighlighted = true
        #expect(button.titleLabel?.text == "Old")
    }

    @Test func subviewsComeOnDemandInUIKitsOrder() {
        let button = makeButton(.system, title: "Go")
        button.layoutIfNeeded()
        #expect(button.subviews.count == 1)
        button.setImage(block(4, 4), for: .normal)
        button.layoutIfNeeded()
        #expect(button.subviews == [button.imageView, button.titleLabel])
    }

    @Test func aSubclassKeepsTheFontThatItsInitializerSet() {
        final class Bold: UIButton {
            override init(frame: CGRect) {
                super.init(frame: frame)
                titleLabel?.font = .boldSystemFont(ofSize: 20)
            }
            required init?(coder: NSCoder) { nil }
        }
        #expect(Bold(type: .system).titleLabel?.font.pointSize == 20)
    }

    @Test func theTitleIsTheAccessibilityLabelUnlessOneIsSet() {
        let button = makeButton(title: "Options")
        #expect(button.isAccessibilityElement && button.accessibilityLabel == "Options")
        button.accessibilityLabel = "More"
        button.isEnabled = false
        #expect(button.accessibilityLabel == "More" && button.accessibilityTraits == [.button, .notEnabled])
    }
}
