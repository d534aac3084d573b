import OpenButton

/// What a `UIButton.Configuration` can hold.
struct ContentSection: GallerySection {
    let title: String = "Content"
    let symbol: String = "list.bullet"
    let summary: String = "UIButton.Configuration: images, subtitles, the spinner and the update handler."

    func fill(_ page: GalleryPage) { page.addCards(placements + text + changes) }

    private var placements: [GalleryPage.Card] {
        let edges: [(String, NSDirectionalRectEdge)] = [
            ("leading", .leading), ("trailing", .trailing), ("top", .top), ("bottom", .bottom),
        ]
        return edges.map { name, edge in
            (
                "imagePlacement .\(name)",
                Sample.configured(.tinted()) { ($0.image, $0.imagePlacement) = (UIImage(systemName: "bag"), edge) }
            )
        }
    }

    private var text: [GalleryPage.Card] {
        let wrapped: UIButton = Sample.configured(.gray()) { $0.title = "Continue to secure checkout" }
        wrapped.frame.size = wrapped.sizeThatFits(CGSize(width: 150, height: 0))
        let large: UIButton = Sample.configured(.filled()) { $0.image = UIImage(systemName: "bag") }
        large.traitOverrides.preferredContentSizeCategory = .accessibilityMedium
        return [
            ("subtitle", Sample.configured(.filled()) { $0.subtitle = "Arrives on Monday" }),
            (
                "titleAlignment .center",
                Sample.configured(.filled()) { ($0.subtitle, $0.titleAlignment) = ("Arrives on Monday", .center) }
            ),
            ("a wrapped title", wrapped), ("Dynamic Type", large),
        ]
    }

    private var changes: [GalleryPage.Card] {
        [
            (
                "image transformer",
                Sample.configured(.gray()) { look in
                    look.image = UIImage(systemName: "heart.fill")
                    look.imageColorTransformer = UIConfigurationColorTransformer { _ in .systemPink }
                }
            ),
            ("spinner: tap to stop", spinner()), ("update handler", toggle()),
        ]
    }

    private func spinner() -> UIButton {
        let button: UIButton = Sample.configured(.filled()) { $0.showsActivityIndicator = true }
        button.addAction(
            UIAction { [unowned button] _ in button.configuration?.showsActivityIndicator.toggle() },
            for: .primaryActionTriggered)
        return button
    }

    private func toggle() -> UIButton {
        let button: UIButton = Sample.configured(.gray())
        button.frame.size = CGSize(width: 136, height: 44)
        button.changesSelectionAsPrimaryAction = true
        button.configurationUpdateHandler = { button in
            button.configuration?.title = button.isSelected ? "Added" : "Add"
            button.configuration?.image = UIImage(systemName: button.isSelected ? "checkmark" : "plus")
        }
        return button
    }
}
