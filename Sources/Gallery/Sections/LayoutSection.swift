import OpenButton

/// Alignments, insets and long titles.
struct LayoutSection: GallerySection {
    let title: String = "Layout"
    let symbol: String = "rectangle"
    let summary: String = "Alignment, the three insets, direction, and titles that do not fit."

    func fill(_ page: GalleryPage) { page.addCards(alignments + insets + longTitles) }

    private var alignments: [GalleryPage.Card] {
        [
            ("center", saved { _ in }),
            ("leading", saved { $0.contentHorizontalAlignment = .leading }),
            ("trailing", saved { $0.contentHorizontalAlignment = .trailing }),
            ("fill", saved { ($0.contentHorizontalAlignment, $0.contentVerticalAlignment) = (.fill, .fill) }),
            ("top left", saved { ($0.contentHorizontalAlignment, $0.contentVerticalAlignment) = (.left, .top) }),
            (
                "bottom right",
                saved { ($0.contentHorizontalAlignment, $0.contentVerticalAlignment) = (.right, .bottom) }
            ),
            ("right to left", saved { $0.semanticContentAttribute = .forceRightToLeft }),
            ("sizeToFit()", saved { $0.sizeToFit() }),
        ]
    }

    private var insets: [GalleryPage.Card] {
        [
            (
                "contentEdgeInsets",
                saved { button in
                    button.contentEdgeInsets = UIEdgeInsets(top: 12, left: 20, bottom: 12, right: 20)
                    button.sizeToFit()
                }
            ),
            ("titleEdgeInsets", saved { $0.titleEdgeInsets = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: -16) }),
            ("imageEdgeInsets", saved { $0.imageEdgeInsets = UIEdgeInsets(top: 0, left: -16, bottom: 0, right: 16) }),
            (
                "image above, by insets",
                saved { button in
                    let image: CGFloat = button.currentImage?.size.width ?? 0
                    let title: CGFloat = button.intrinsicContentSize.width - image
                    button.imageEdgeInsets = UIEdgeInsets(top: -20, left: 0, bottom: 0, right: -title)
                    button.titleEdgeInsets = UIEdgeInsets(top: 0, left: -image, bottom: -24, right: 0)
                }
            ),
        ]
    }

    private var longTitles: [GalleryPage.Card] {
        [
            ("byTruncatingMiddle", long { _ in }),
            ("byTruncatingTail", long { $0.lineBreakMode = .byTruncatingTail }),
            (
                "numberOfLines = 2",
                long { ($0.numberOfLines, $0.lineBreakMode, $0.textAlignment) = (2, .byWordWrapping, .center) }
            ),
            ("adjustsFontSizeToFitWidth", long { ($0.adjustsFontSizeToFitWidth, $0.minimumScaleFactor) = (true, 0.5) }),
        ]
    }

    private func saved(_ change: (UIButton) -> Void) -> UIButton { Sample.boxed("Save", symbol: "star.fill", change) }

    private func long(_ change: (UILabel) -> Void) -> UIButton {
        Sample.boxed("Continue to secure checkout") { button in
            button.contentEdgeInsets = UIEdgeInsets(top: 0, left: 8, bottom: 0, right: 8)
            button.titleLabel.map(change)
        }
    }
}
