import ButtonModel

/// UIKit's class tree, as far as it decides what an object is to a script.
enum UIKitClasses {
    private static let kinds: [String: ScriptObject.Kind] = [
        "UIButton": .button, "UIBarButtonItem": .barItem, "UILabel": .label, "UIImageView": .imageView,
        "UIStackView": .stack, "UIScrollView": .scroll, "UITableViewCell": .cell, "UICollectionViewCell": .cell,
        "UITableViewHeaderFooterView": .cell, "UIView": .view, "UIViewController": .controller,
        "UINavigationItem": .navigationItem, "CALayer": .layer, "UILayoutGuide": .guide,
        "NSLayoutConstraint": .constraint,
    ]

    private static let subclasses: [String: [String]] = [
        "NSObject": ["UIResponder", "UIBarItem", "UINavigationItem", "CALayer", "UILayoutGuide", "NSLayoutConstraint"],
        "UIResponder": ["UIView", "UIViewController"],
        "UIBarItem": ["UIBarButtonItem"],
        "UIView": [
            "UIControl", "UILabel", "UIImageView", "UIStackView", "UIScrollView", "UITableViewCell",
            "UICollectionReusableView", "UITableViewHeaderFooterView", "UIVisualEffectView", "UIInputView", "UIWindow",
            "UIActivityIndicatorView", "UIProgressView", "UIPickerView", "UISearchBar", "UIToolbar", "UINavigationBar",
            "UITabBar", "WKWebView", "MKMapView", "MKAnnotationView",
        ],
        "UIControl": [
            "UIButton", "UISwitch", "UISlider", "UIStepper", "UITextField", "UISegmentedControl", "UIDatePicker",
            "UIPageControl",
        ],
        "UIScrollView": ["UITableView", "UICollectionView", "UITextView"],
        "UICollectionReusableView": ["UICollectionViewCell"],
        "UICollectionViewCell": ["UICollectionViewListCell"],
        "CALayer": ["CAGradientLayer", "CAShapeLayer"],
        "UIViewController": [
            "UITableViewController", "UICollectionViewController", "UINavigationController", "UITabBarController",
            "UIPageViewController", "UISplitViewController", "UIInputViewController", "UIHostingController",
        ],
    ]

    private static let superclasses: [String: String] = Dictionary(
        uniqueKeysWithValues: subclasses.flatMap { parent, children in children.map { ($0, parent) } })

    /// The views that have a size of their own, which staging cannot work out.
    private static let widgets: Set<String> = [
        "UIActivityIndicatorView", "UIProgressView", "UIPickerView", "UISearchBar", "UIToolbar", "UINavigationBar",
        "UITabBar", "UISwitch", "UISlider", "UIStepper", "UITextField", "UISegmentedControl", "UIDatePicker",
        "UIPageControl", "UITextView",
    ]

    /// What a library's class is taken to be, by the end of its name.
    private static let endings: [(ending: String, superclass: String)] = [
        ("ViewController", "UIViewController"), ("TableViewCell", "UITableViewCell"),
        ("CollectionViewCell", "UICollectionViewCell"), ("ImageView", "UIImageView"), ("Label", "UILabel"),
        ("Button", "UIButton"), ("TextField", "UITextField"), ("View", "UIView"),
    ]

    /// SwiftUI's views end as UIKit's do, and are values.
    private static let swiftUIViews: Set<String> = [
        "View", "Button", "Label", "TextField", "ScrollView", "NavigationView", "ProgressView", "EmptyView", "AnyView",
        "TabView", "EditButton", "NavigationSplitView", "ContentUnavailableView", "TimelineView", "PasteButton",
    ]

    /// Objective-C's names for types that Swift names otherwise.
    static let swiftNames: [String: String] = [
        "NSString": "String", "NSMutableString": "String", "NSArray": "Array", "NSMutableArray": "Array",
        "NSDictionary": "Dictionary", "NSMutableDictionary": "Dictionary", "NSBundle": "Bundle", "BOOL": "Bool",
        "NSInteger": "Int", "NSUInteger": "Int", "NSMutableAttributedString": "NSAttributedString",
        "UIButtonConfiguration": "UIButton.Configuration", "UIImageSymbolConfiguration": "UIImage.SymbolConfiguration",
    ]

    static func kind(of name: String) -> ScriptObject.Kind? { widgets.contains(name) ? .widget : kinds[name] }

    static func superclass(of name: String) -> String? {
        if let known = superclasses[name] { return known }
        guard !swiftUIViews.contains(name), !name.hasPrefix("NS") else { return nil }
        return endings.first { name.hasSuffix($0.ending) }?.superclass
    }

    /// Whether the class is Apple's, so that it does nothing to its views that we do not know of.
    static func isApples(_ name: String) -> Bool {
        name == "NSObject" || superclasses[name] != nil
            || ["UI", "AS", "AV", "SF", "QL", "SL"].contains { name.hasPrefix($0) }
    }

    /// Whether a foreign name in a list of parents can be a class, and not a protocol.
    static func mayBeClass(_ name: String) -> Bool {
        let endings: [String] = ["Delegate", "DataSource", "Protocol", "able", "ible", "ing"]
        return name != "AnyObject" && name != "ObservableObject" && !endings.contains(where: name.hasSuffix)
    }
}
