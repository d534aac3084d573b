import OpenButtonExtras

/// Where a `StyledButton` puts its image.
struct PlacementSection: GallerySection {
    let title: String = "Placement"
    let symbol: String = "square.grid.2x2"
    let summary: String = "StyledButton: the image on any side, under every alignment."

    func fill(_ page: GalleryPage) { page.addCards(positions + alignments + sizes) }

    private var positions: [GalleryPage.Card] {
        ImagePosition.allCases.map { (".\($0)", sample($0)) } + [
            (".leading, right to left", sample(.leading) { $0.semanticContentAttribute = .forceRightToLeft }),
            (".left, right to left", sample(.left) { $0.semanticContentAttribute = .forceRightToLeft }),
        ]
    }

    private var alignments: [GalleryPage.Card] {
        [
            (".top, aligned leading", sample(.top) { $0.contentHorizontalAlignment = .leading }),
            (".trailing, aligned fill", sample(.trailing) { $0.contentHorizontalAlignment = .fill }),
            (
                "aligned top left",
                sample(.leading) { ($0.contentHorizontalAlignment, $0.contentVerticalAlignment) = (.left, .top) }
            ),
            (
                "aligned bottom trailing",
                sample(.leading) { ($0.contentHorizontalAlignment, $0.contentVerticalAlignment) = (.trailing, .bottom) }
            ),
        ]
    }

    private var sizes: [GalleryPage.Card] {
        let long: String = "Continue to secure checkout"
        return [
            ("sizeToFit()", sample(.top) { $0.sizeToFit() }),
            (
                "image size and radius",
                sample(.leading) { button in
                    button.setImage(Sample.background(.systemOrange, radius: 0), for: .normal)
                    (button.imageSize, button.imageCornerRadius) = (CGSize(width: 36, height: 36), 10)
                }
            ),
            ("the title gives way", sample(.trailing) { $0.setTitle(long, for: .normal) }),
            (
                "a wrapped title",
                sample(.leading) { button in
                    button.setTitle(long, for: .normal)
                    button.titleLabel?.numberOfLines = 0
                    button.frame.size = button.sizeThatFits(button.frame.size)
                }
            ),
        ]
    }

    private func sample(_ position: ImagePosition, _ change: (StyledButton) -> Void = { _ in }) -> StyledButton {
        Sample.styled("Save", symbol: "star.fill") { button in
            button.frame.size = CGSize(width: 156, height: 62)
            button.imagePosition = position
            change(button)
        }
    }
}
