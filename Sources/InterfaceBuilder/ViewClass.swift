import OpenButton

/// The class that a kind of element is built as. Any kind that has none is a `PlaceholderView`.
@MainActor
struct ViewClass {
    static let byKind: [String: ViewClass] = [
        "button": ViewClass(UIButton.init(frame:)), "label": ViewClass(UILabel.init(frame:)),
        "imageView": ViewClass(UIImageView.init(frame:)), "stackView": ViewClass(UIStackView.init(frame:)),
        "activityIndicatorView": ViewClass(UIActivityIndicatorView.init(frame:)), "view": plain,
        "visualEffectView": ViewClass(UIVisualEffectView.init(frame:)),
        "tableViewCellContentView": plain, "collectionViewCellContentView": plain,
    ]
    /// More kinds, for an app's own code, whose outlets have these types. The checker needs only their saved sizes.
    static let forAppCode: [String: UIView.Type] = [
        "toolbar": UIToolbar.self, "navigationBar": UINavigationBar.self,
        "tableViewCell": UITableViewCell.self, "textField": UITextField.self, "textView": UITextView.self,
        "switch": UISwitch.self,
        "slider": UISlider.self, "stepper": UIStepper.self, "segmentedControl": UISegmentedControl.self,
        "searchBar": UISearchBar.self,
        "scrollView": UIScrollView.self, "tableView": UITableView.self,
    ]
    private static let plain: ViewClass = ViewClass(UIView.init(frame:))

    let type: UIView.Type
    let make: @MainActor (CGRect) -> UIView

    private init<View: UIView>(_ make: @escaping @MainActor (CGRect) -> View) {
        type = View.self
        self.make = make
    }
}
