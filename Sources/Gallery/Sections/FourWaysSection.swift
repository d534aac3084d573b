import OpenButtonExtras

/// The four ways to put an image over a title without `StyledButton`. The classes are in `FourWays/`.
struct FourWaysSection: GallerySection {
    let title: String = "Four ways"
    let symbol: String = "hammer"
    let summary: String = "An image over its title, by hand. All four give the same frames."

    func fill(_ page: GalleryPage) {
        page.addCards(
            ["Save", "Save for later"].flatMap { title in
                Self.ways(title: title, image: UIImage(systemName: "star.fill"))
            })
    }

    static func ways(title: String, image: UIImage?) -> [GalleryPage.Card] {
        let buttons: [UIButton] = [UIButton(type: .system), RectHookButton(type: .system), LayoutButton(type: .system)]
        for button in buttons {
            button.setTitle(title, for: .normal)
            button.setImage(image, for: .normal)
        }
        buttons[0].placeImage(.top, spacing: ImageOverTitle.spacing)
        let controls: [UIControl] = buttons + [IconControl(title: title, image: image)]
        for control in controls {
            control.frame.size = CGSize(width: 148, height: 80)
            Sample.wash(control)
        }
        return Array(zip(["insets: placeImage", "rect hooks", "layoutSubviews", "a UIControl subclass"], controls))
    }
}
