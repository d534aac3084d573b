import ButtonModel

/// What UIKit's members of views mean to a script. To follow another one, add it to one of these tables.
enum ViewMembers {
    /// Other spellings of properties, most of them Objective-C's.
    private static let aliases: [String: Property] = [
        "hidden": .isHidden, "enabled": .isEnabled, "selected": .isSelected, "active": .isActive,
        "attributedText": .text,
        "userInteractionEnabled": .isUserInteractionEnabled, "accessibilityAttributedLabel": .accessibilityLabel,
        "layoutMarginsRelativeArrangement": .isLayoutMarginsRelativeArrangement, "menu": .hasAction,
        "action": .hasAction,
    ]

    static func property(named name: String) -> Property? { Property(rawValue: name) ?? aliases[name] }

    /// Methods that take a value and a state or an axis.
    static let setters: [String: Property] = [
        "setTitle": .title, "setAttributedTitle": .title, "setTitleColor": .titleColor, "setImage": .image,
        "setBackgroundImage": .backgroundImage, "setPreferredSymbolConfiguration": .preferredSymbolConfiguration,
        "setContentHuggingPriority": .huggingPriority,
        "setContentCompressionResistancePriority": .compressionResistance,
    ]

    static let states: [String: UInt] = ["highlighted": 1, "disabled": 2, "selected": 4, "focused": 8, "vertical": 1]

    /// What an object owns, with its class.
    static let parts: [String: String] = [
        "titleLabel": "UILabel", "imageView": "UIImageView", "layer": "CALayer", "contentView": "UIView",
        "view": "UIView",
        "navigationItem": "UINavigationItem", "safeAreaLayoutGuide": "UILayoutGuide",
        "layoutMarginsGuide": "UILayoutGuide",
        "readableContentGuide": "UILayoutGuide", "contentLayoutGuide": "UILayoutGuide",
        "frameLayoutGuide": "UILayoutGuide",
        "keyboardLayoutGuide": "UILayoutGuide", "topLayoutGuide": "UILayoutGuide", "bottomLayoutGuide": "UILayoutGuide",
    ]

    /// Properties that hold views or bar items, which UIKit then places itself.
    static let slots: Set<String> = [
        "leftBarButtonItem", "rightBarButtonItem", "leftBarButtonItems", "rightBarButtonItems", "backBarButtonItem",
        "toolbarItems", "items", "customView", "titleView", "tableHeaderView", "tableFooterView", "accessoryView",
        "editingAccessoryView", "leftView", "rightView", "inputAccessoryView", "inputView", "backgroundView",
        "selectedBackgroundView", "rightCalloutAccessoryView", "leftCalloutAccessoryView",
    ]

    /// What staging can read from a real view.
    static let measures: [String: String] = [
        "frame": "CGRect", "bounds": "CGRect", "center": "CGPoint", "intrinsicContentSize": "CGSize",
        "sizeThatFits": "CGSize", "safeAreaInsets": "UIEdgeInsets", "layoutMargins": "UIEdgeInsets",
        "contentEdgeInsets": "UIEdgeInsets", "titleEdgeInsets": "UIEdgeInsets", "imageEdgeInsets": "UIEdgeInsets",
        "traitCollection": "UITraitCollection",
        "effectiveUserInterfaceLayoutDirection": "UIUserInterfaceLayoutDirection",
        "font": "UIFont", "tintColor": "UIColor", "backgroundColor": "UIColor", "currentTitleColor": "UIColor",
        "currentImage": "UIImage", "image": "UIImage",
    ]

    static let stateFlags: Set<String> = [
        "isEnabled", "isSelected", "isHighlighted", "state", "enabled", "selected", "highlighted",
    ]

    /// The starts of names that change nothing that is checked, whether a view is handed to them or they are its members.
    static let harmless: [String] = [
        "accessibilityIdent", "accessibilityHint", "accessibilityValue", "accessibilityTraits", "accessibilityElement",
        "accessibilityCustom", "accessibilityIgnores", "accessibilityUser", "accessibilityLanguage",
        "accessibilityView",
        "shouldGroup", "tag", "target", "delegate", "dataSource", "removeTarget", "removeAction", "sendAction",
        "addGesture",
        "removeGesture", "addInteraction", "addMotion", "setNeeds", "layoutIfNeeded", "layoutSubviews", "invalidate",
        "updateConstraints", "bringSub", "sendSub", "becomeFirst", "resignFirst", "endEditing", "convert", "window",
        "isExclusiveTouch", "exclusiveTouch", "isMultipleTouch", "isPointer", "pointer", "adjustsImage", "showsTouch",
        "showsMenu", "showsLarge", "largeContent", "scalesLarge", "isOpaque", "opaque", "isHighlighted", "highlighted",
        "shadow", "setTitleShadow", "baselineAdjustment", "tintAdjustment", "role", "toolTip", "awakeFromNib",
        "prepareFor", "didMove", "willMove", "touches", "traitCollectionDidChange", "tintColorDidChange", "draw",
        "point",
        "hitTest", "isDescendant", "isEqual", "isKind", "sourceView", "sourceItem", "barButtonItem", "present", "post",
        "addObserver", "removeObserver", "transition", "animate", "location", "indexPath", "UIAccessibility", "UITap",
        "UILongPress", "UIPan", "UISwipe", "UIPointer", "UIContextMenu", "NotificationCenter", "Timer", "scrollRect",
        "reload", "register", "dequeue", "loadNib", "instantiate", "UINib", "preferredMenu", "preferredBehavioral",
        "updateConfiguration", "automaticallyUpdates", "style", "width", "possibleTitles", "tap", "publisher",
        "controlEvent",
        "contentInset", "contentOffset", "contentSize", "rowHeight", "estimated", "separator", "section",
        "scrollIndicator", "shows", "verticalScroll", "automatically", "textContainer", "autocorrection",
        "autocapitalization", "autoresizesSubviews", "textContent", "preferredFocus", "CGRect", "perform", "objc_",
        "systemLayoutSize", "snapshot", "contentCompression",
        "contentHugging", "clearsContext", "contains", "firstIndex", "translation", "velocity",
    ]

    /// By a word in its name, what an unknown member may change.
    static let hints: [(words: [String], aspects: [Aspect])] = [
        (["accessib", "voice"], [.label]), (["color", "tint", "theme", "gradient", "sublayer", "blur"], [.color]),
        (["font"], [.font]), (["attributes"], [.font, .color]), (["title", "text", "loc"], [.title, .label]),
        (["image", "icon", "kf", "sd"], [.image, .color]),
        (
            [
                "constrain", "pin", "anchor", "layout", "width", "height", "size", "frame", "edge", "center", "auto",
                "align", "fill", "flex", "inset", "stack", "subview",
            ],
            [.layout, .position]
        ),
        (["top", "bottom", "left", "right", "leading", "trailing", "origin"], [.layout, .position]),
    ]
}
