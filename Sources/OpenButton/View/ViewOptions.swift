extension UIView {
    /// How contents of another size than the bounds are placed.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight

        func rect(for size: CGSize, in bounds: CGRect) -> CGRect {
            var size = size
            switch self {
            case .scaleToFill, .redraw:
                return bounds
            case .scaleAspectFit, .scaleAspectFill:
                guard size.width > 0, size.height > 0 else { return bounds }
                let ratios = (bounds.width / size.width, bounds.height / size.height)
                let scale = self == .scaleAspectFit ? min(ratios.0, ratios.1) : max(ratios.0, ratios.1)
                size = CGSize(width: size.width * scale, height: size.height * scale)
            default:
                break
            }
            let share: (x: CGFloat, y: CGFloat) =
                switch self {
                case .top: (0.5, 0)
                case .bottom: (0.5, 1)
                case .left: (0, 0.5)
                case .right: (1, 0.5)
                case .topLeft: (0, 0)
                case .topRight: (1, 0)
                case .bottomLeft: (0, 1)
                case .bottomRight: (1, 1)
                default: (0.5, 0.5)
                }
            return CGRect(
                x: bounds.minX + (bounds.width - size.width) * share.x,
                y: bounds.minY + (bounds.height - size.height) * share.y, width: size.width, height: size.height)
        }
    }

    /// Whether the tint shows in colour or in grey.
    public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }
}

/// Whether a view's content is mirrored in a right-to-left language.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// The properties that few views change, kept apart so that the rest stay small.
struct RareViewValues {
    var tag: Int = 0
    var maskView: UIView?
    var inert: InertValues = InertValues()
    var margins: AssignedMargins?
    var hasScreenMargins: Bool = false
    var screenSafeAreaInsets: UIEdgeInsets?
    var announcedSafeArea: UIEdgeInsets = .zero
    weak var controller: UIViewController?
    var kept: [AnyObject] = []
    var isFocused: Bool = false
    var isModal: Bool = false
    var recognizers: [UIGestureRecognizer] = []
    var customActions: [UIAccessibilityCustomAction]?
    var traitWatchers: [TraitWatcher] = []
    var textSizeLimits: (least: UIContentSizeCategory?, most: UIContentSizeCategory?)
    var focusEffect: UIFocusEffect? = .standard
    var tintColor: UIColor?
    var tintAdjustmentMode: UIView.TintAdjustmentMode = .automatic
    var traitOverrides: UITraitOverrides = UITraitOverrides()
    var accessibility: AccessibilityValues = AccessibilityValues()
}
