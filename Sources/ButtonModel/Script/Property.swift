/// A property of UIKit's that a script can set, by its Swift name.
package enum Property: String, CaseIterable, Sendable {
    // Texts. A title or a text may be attributed.
    case title, subtitle, text, accessibilityLabel
    // Fonts and lines
    case font, numberOfLines, lineBreakMode, textAlignment, adjustsFontSizeToFitWidth, minimumScaleFactor
    case adjustsFontForContentSizeCategory, preferredMaxLayoutWidth, maximumContentSizeCategory
    // Colours
    case titleColor, textColor, tintColor, backgroundColor, alpha, overrideUserInterfaceStyle
    case cornerRadius, borderWidth, borderColor, masksToBounds, clipsToBounds
    // Images
    case image, backgroundImage, preferredSymbolConfiguration, contentMode, transform
    // A button's content
    case configuration, contentEdgeInsets, titleEdgeInsets, imageEdgeInsets
    case contentHorizontalAlignment, contentVerticalAlignment, semanticContentAttribute
    // States
    case isHidden, isEnabled, isSelected, isUserInteractionEnabled, isAccessibilityElement
    case accessibilityElementsHidden
    /// Set when the code gives a button something to do.
    case hasAction
    // Frames
    case frame, bounds, center, autoresizingMask, translatesAutoresizingMaskIntoConstraints
    case layoutMargins, directionalLayoutMargins, preservesSuperviewLayoutMargins, insetsLayoutMarginsFromSafeArea
    /// The state is the axis: 0 for horizontal, 1 for vertical.
    case huggingPriority, compressionResistance
    // Stacks
    case axis, spacing, alignment, distribution, isLayoutMarginsRelativeArrangement
    /// Of an arranged view: the space after it.
    case customSpacing
    // Constraints
    case isActive, constant, multiplier, priority
    /// What an overridden method returns.
    case result

    /// What it can change about the view that has it.
    package var aspects: [Aspect] {
        switch self {
        case .title, .subtitle, .text: [.title]
        case .accessibilityLabel, .isAccessibilityElement, .accessibilityElementsHidden: [.label]
        case .font, .numberOfLines, .lineBreakMode, .adjustsFontSizeToFitWidth, .minimumScaleFactor,
            .adjustsFontForContentSizeCategory, .maximumContentSizeCategory:
            [.font]
        case .titleColor, .textColor, .tintColor, .backgroundColor, .backgroundImage, .overrideUserInterfaceStyle:
            [.color]
        case .image, .preferredSymbolConfiguration: [.image]
        case .configuration: [.font, .color, .image, .layout]
        case .center: [.position]
        case .transform, .semanticContentAttribute: [.behavior]
        case .contentEdgeInsets, .titleEdgeInsets, .imageEdgeInsets, .frame, .bounds, .preferredMaxLayoutWidth,
            .translatesAutoresizingMaskIntoConstraints, .layoutMargins, .directionalLayoutMargins, .huggingPriority,
            .compressionResistance, .axis, .spacing, .alignment, .distribution, .isLayoutMarginsRelativeArrangement,
            .customSpacing, .isActive, .constant, .multiplier, .priority, .result, .autoresizingMask:
            [.layout]
        case .textAlignment, .alpha, .cornerRadius, .borderWidth, .borderColor, .masksToBounds, .clipsToBounds,
            .contentMode, .contentHorizontalAlignment, .contentVerticalAlignment, .isHidden, .isEnabled, .isSelected,
            .isUserInteractionEnabled, .hasAction, .preservesSuperviewLayoutMargins, .insetsLayoutMarginsFromSafeArea:
            []
        }
    }

    package var holdsText: Bool { [.title, .subtitle, .text, .accessibilityLabel].contains(self) }

    /// The type of its values, in whose extensions the app may define `.primary` and the like.
    package var typeName: String? {
        switch self {
        case .title, .subtitle, .text, .accessibilityLabel: "String"
        case .font: "UIFont"
        case .titleColor, .textColor, .tintColor, .backgroundColor, .borderColor: "UIColor"
        case .image, .backgroundImage: "UIImage"
        case .preferredSymbolConfiguration: "UIImage.SymbolConfiguration"
        case .configuration: "UIButton.Configuration"
        case .contentEdgeInsets, .titleEdgeInsets, .imageEdgeInsets, .layoutMargins: "UIEdgeInsets"
        case .directionalLayoutMargins: "NSDirectionalEdgeInsets"
        case .frame, .bounds: "CGRect"
        case .center: "CGPoint"
        case .huggingPriority, .compressionResistance, .priority: "UILayoutPriority"
        case .spacing, .customSpacing, .constant, .multiplier, .cornerRadius, .borderWidth, .alpha: "CGFloat"
        default: nil
        }
    }
}
