import OpenButton

/// The class that a kind of element is built as. Any kind that has none is a `PlaceholderView`.
@MainActor
struct ViewClass {
    static let byKind: [String: ViewClass] = [
        "button": ViewClass(UIButton.init(frame:)), "label": ViewClass(UILabel.init(frame:)),
        "imageView": ViewClass(UIImageView.init(frame:)), "stackView": ViewClass(UIStackView.init(frame:)),
        "activityIndicatorView": ViewClass(UIActivityIndicatorView.init(frame:)), "view": plain,
        "tableViewCellContentView": plain, "collectionViewCellContentView": plain,
    ]
    private static let plain: ViewClass = ViewClass(UIView.init(frame:))

    let type: UIView.Type
    let make: @MainActor (CGRect) -> UIView

    private init<View: UIView>(_ make: @escaping @MainActor (CGRect) -> View) {
        type = View.self
        self.make = make
    }
}
