import OpenButtonTesting
import Testing

/// Members of docs/members.md that no other suite uses. The behaviour is that of Apple's documentation.
@MainActor
struct MemberTests {
    let stage = Stage()

    @Test func aSystemButtonSendsItsAction() throws {
        let action = Selector.calling { stage.log.append("sent") }
        let button = stage.add(UIButton.systemButton(with: swatch(.red), target: stage, action: action))
        try stage.screen.tap(button)
        #expect(button.buttonType == .system && stage.take().contains("sent"))
        button.sendAction(action, to: stage, for: nil)
        button.sendAction(UIAction { stage.log.append($0.sender as? UIButton === button ? "own" : "other") })
        #expect(stage.take() == ["sent", "own"])
    }

    @Test func handlersAreListedUntilTheListIsStopped() {
        let button = UIButton()
        for title in ["A", "B"] { button.addAction(UIAction(title: title) { _ in }, for: .touchDown) }
        var seen: [String?] = []
        button.enumerateEventHandlers { action, _, event, stop in
            seen.append(event == .touchDown ? action?.title : nil)
            stop = true
        }
        #expect(seen == ["A"])
    }

    @Test func shadowsAndSymbolsFallBackToTheNormalState() {
        let (button, large) = (UIButton(), UIImage.SymbolConfiguration(pointSize: 40))
        button.setImage(UIImage(systemName: "star"), for: .normal)
        button.setTitleShadowColor(.red, for: .normal)
        button.setPreferredSymbolConfiguration(large, forImageIn: .normal)
        button.isSelected = true
        #expect(button.titleShadowColor(for: .disabled) == .red && button.currentTitleShadowColor == .red)
        #expect(button.preferredSymbolConfigurationForImage(in: .disabled) == large)
        #expect(button.currentPreferredSymbolConfiguration == large && button.intrinsicContentSize.height > 40)
    }

    @Test func anImageGrowsWithAccessibilitySizes() {
        let button = stage.add()
        button.setImage(swatch(.red, side: 30), for: .normal)
        button.minimumContentSizeCategory = .accessibilityLarge
        #expect(button.intrinsicContentSize.width == 30)
        button.adjustsImageSizeForAccessibilityContentSizeCategory = true
        #expect(button.intrinsicContentSize.width > 45)
    }

    @Test func leadingIsRightFromRightToLeft() {
        let button = UIButton()
        (button.contentHorizontalAlignment, button.semanticContentAttribute) = (.leading, .forceRightToLeft)
        #expect(button.effectiveContentHorizontalAlignment == .right)
    }

    @Test func aSubtitleHasItsOwnAttributesAndLineBreaks() {
        var look = UIButton.Configuration.plain()
        look.attributedSubtitle = AttributedString("Arrives on Monday morning")
        look.subtitleTextAttributesTransformer = UIConfigurationTextAttributesTransformer {
            $0.merging(AttributeContainer([.font: UIFont.systemFont(ofSize: 20)]))
        }
        let button = stage.add(UIButton(configuration: look))
        let wrapped = button.sizeThatFits(CGSize(width: 120, height: 0)).height
        button.configuration?.subtitleLineBreakMode = .byTruncatingTail
        #expect(button.subtitleLabel?.font.pointSize == 20 && look.subtitle == "Arrives on Monday morning")
        #expect(button.sizeThatFits(CGSize(width: 120, height: 0)).height < wrapped - 20)
    }

    @Test func insetsGoBackToThoseOfTheSize() {
        var look = UIButton.Configuration.gray()
        look.contentInsets = .zero
        look.setDefaultContentInsets()
        #expect(look.contentInsets == NSDirectionalEdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12))
    }

    @Test func indicatorsTakeTheirTransformersColours() {
        var look = UIButton.Configuration.plain()
        (look.indicator, look.showsActivityIndicator) = (.popup, true)
        look.indicatorColorTransformer = UIConfigurationColorTransformer { _ in .red }
        look.activityIndicatorColorTransformer = UIConfigurationColorTransformer { _ in .green }
        let button = stage.add(UIButton(configuration: look))
        button.layoutIfNeeded()
        #expect(button.subviews.contains { $0 is UIImageView && $0.tintColor == .red })
        #expect(button.subviews.contains { ($0 as? UIActivityIndicatorView)?.color == .green })
    }
}
