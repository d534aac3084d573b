import OpenButton

/// Colours, backgrounds, layers and fonts.
struct StylingSection: GallerySection {
    let title: String = "Styling"
    let symbol: String = "paintbrush"
    let summary: String = "Tints, background images, layers and text."

    func fill(_ page: GalleryPage) { page.addCards(backgrounds + layers + text) }

    private var backgrounds: [GalleryPage.Card] {
        [
            ("tintColor", Sample.button(" Delete", symbol: "trash") { $0.tintColor = .systemRed }),
            ("background image", filled("Pay") { $0.setBackgroundImage(Sample.background(.systemBlue), for: .normal) }),
            (
                "a background for each state",
                filled("Hold me") { button in
                    button.setBackgroundImage(Sample.background(.systemIndigo), for: .normal)
                    button.setBackgroundImage(Sample.background(.systemPink), for: .highlighted)
                }
            ),
            (
                "showsTouchWhenHighlighted",
                filled("Glow") { button in
                    (button.backgroundColor, button.showsTouchWhenHighlighted) = (.darkGray, true)
                }
            ),
        ]
    }

    private var layers: [GalleryPage.Card] {
        [
            (
                "cornerRadius",
                filled("Continue", type: .system) { ($0.backgroundColor, $0.layer.cornerRadius) = (.systemGreen, 22) }
            ),
            (
                "border",
                filled("Follow", type: .system) { button in
                    button.setTitleColor(.systemBlue, for: .normal)
                    (button.layer.borderColor, button.layer.borderWidth) = (UIColor.systemBlue.cgColor, 1.5)
                }
            ),
            (
                "shadow",
                Sample.button(nil, symbol: "plus") { button in
                    button.frame.size = CGSize(width: 56, height: 56)
                    (button.backgroundColor, button.tintColor) = (.systemOrange, .white)
                    (button.layer.cornerRadius, button.layer.shadowOpacity, button.layer.shadowRadius) = (28, 0.3, 6)
                    button.layer.shadowOffset = CGSize(width: 0, height: 4)
                }
            ),
            (
                "transform",
                filled("Sale", type: .system) { button in
                    button.backgroundColor = .systemPurple
                    button.layer.setAffineTransform(CGAffineTransform(rotationAngle: -0.12))
                }
            ),
        ]
    }

    private var text: [GalleryPage.Card] {
        let underlined: NSAttributedString = NSAttributedString(
            string: "Terms of sale", attributes: [.underlineStyle: NSUnderlineStyle.single.rawValue])
        return [
            ("font", Sample.button("Start") { $0.titleLabel?.font = .systemFont(ofSize: 30, weight: .heavy) }),
            ("attributed title", Sample.button(nil) { $0.setAttributedTitle(underlined, for: .normal) }),
            (
                "symbol configuration",
                Sample.button(nil, symbol: "play.circle.fill") {
                    $0.setPreferredSymbolConfiguration(UIImage.SymbolConfiguration(pointSize: 44), forImageIn: .normal)
                }
            ),
            ("any script", Sample.button("Save 保存 حفظ 🎉")),
        ]
    }

    private func filled(_ title: String, type: UIButton.ButtonType = .custom, _ change: (UIButton) -> Void) -> UIButton
    {
        Sample.button(title, type: type) { button in
            button.frame.size = CGSize(width: 132, height: 44)
            button.titleLabel?.font = .systemFont(ofSize: 17, weight: .semibold)
            button.setTitleColor(.white, for: .normal)
            button.layer.cornerRadius = 10
            change(button)
        }
    }
}
