import OpenButton

/// The styles, sizes and corners of `UIButton.Configuration`.
struct ConfigurationSection: GallerySection {
    let title: String = "Configuration"
    let symbol: String = "slider.horizontal.3"
    let summary: String = "UIButton.Configuration: styles, sizes, corners and colours."

    func fill(_ page: GalleryPage) { page.addCards(styles + sizes + corners + colors) }

    private var styles: [GalleryPage.Card] {
        [
            ("plain, borderless", Sample.configured(.plain())), ("gray, bordered", Sample.configured(.gray())),
            ("tinted, borderedTinted", Sample.configured(.tinted())),
            ("filled, borderedProminent", Sample.configured(.filled())),
        ]
    }

    private var sizes: [GalleryPage.Card] {
        ([.mini, .small, .medium, .large] as [UIButton.Configuration.Size]).map { size in
            ("buttonSize .\(size)", Sample.configured(.filled()) { $0.buttonSize = size })
        }
    }

    private var corners: [GalleryPage.Card] {
        ([.small, .medium, .large, .capsule] as [UIButton.Configuration.CornerStyle]).map { style in
            (
                "cornerStyle .\(style)",
                Sample.configured(.tinted()) { ($0.cornerStyle, $0.buttonSize) = (style, .large) }
            )
        }
    }

    private var colors: [GalleryPage.Card] {
        let (disabled, destructive): (UIButton, UIButton) = (Sample.configured(.filled()), Sample.configured(.tinted()))
        (disabled.isEnabled, destructive.role) = (false, .destructive)
        return [
            (
                "base colours",
                Sample.configured(.filled()) {
                    ($0.baseBackgroundColor, $0.baseForegroundColor) = (.systemYellow, .black)
                }
            ),
            (
                "stroke, fixed corners",
                Sample.configured(.plain()) { look in
                    (look.cornerStyle, look.background.cornerRadius) = (.fixed, 4)
                    (look.background.strokeColor, look.background.strokeWidth) = (.systemBlue, 2)
                }
            ),
            ("disabled", disabled), ("role .destructive", destructive),
        ]
    }
}
