/// Something that can hold or contain the keyboard focus.
@preconcurrency @MainActor
public protocol UIFocusEnvironment: AnyObject {}

/// Something that can hold the keyboard focus.
@preconcurrency @MainActor
public protocol UIFocusItem: UIFocusEnvironment {
    var canBecomeFocused: Bool { get }
}

extension UIView: UIFocusItem {}
extension UIViewController: UIFocusEnvironment {}

/// Where the focus was and where it goes.
@preconcurrency @MainActor
open class UIFocusUpdateContext: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public private(set) weak var previouslyFocusedView: UIView?
    public private(set) weak var nextFocusedView: UIView?

    init(from previous: UIView?, to next: UIView?) { (previouslyFocusedView, nextFocusedView) = (previous, next) }
}

/// Runs changes along with a move of the focus, which here is at once.
@preconcurrency @MainActor
open class UIFocusAnimationCoordinator: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    open func addCoordinatedAnimations(_ animations: (() -> Void)?, completion: (() -> Void)? = nil) {
        animations?()
        completion?()
    }
}

/// The ring around a focused view. Set a view's `focusEffect` to nil to show none.
open class UIFocusEffect: NSObject, @unchecked Sendable {
    private let foundationTag: FoundationTag = FoundationTag()

    static let standard: UIFocusEffect = UIFocusEffect()
}

/// A focus ring, by default around the view's rounded bounds.
open class UIFocusHaloEffect: UIFocusEffect, @unchecked Sendable {
    let shape: (rect: CGRect, radius: CGFloat)?

    public override init() { shape = nil }

    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, curve: CALayerCornerCurve) {
        shape = (rect.tamed, cornerRadius)
    }

    public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0, curve: .circular) }
}

/// A ring that a layer paints outside a rectangle, whether it clips or not.
struct FocusRing: Equatable {
    var rect: CGRect
    var radius: CGFloat
    var color: RGBA

    static let width: CGFloat = 3

    var bounds: CGRect { rect.insetBy(dx: -Self.width, dy: -Self.width) }

    func paint(in context: CGContext) {
        let outer = (radius > 0 ? min(radius, rect.height / 2, rect.width / 2) : 0) + Self.width
        let corners = CornerRadii(
            topLeft: outer, topRight: outer, bottomLeft: outer, bottomRight: outer, isContinuous: false)
        context.strokeInside(bounds, corners: corners, width: Self.width, color: color)
    }
}

extension UIView {
    func updateFocusRing() {
        guard rareValues != nil else { return }
        var ring: FocusRing?
        if rare.isFocused, let effect = focusEffect {
            let shape = (effect as? UIFocusHaloEffect)?.shape ?? (bounds, outlineRadius)
            var color = resolve(tintColor)
            // The ring must show even where the tint was made clear to hide something else.
            if color.alpha < 0.5 { color = resolve(.systemBlue) }
            color.alpha = 0.7
            ring = FocusRing(rect: shape.rect, radius: shape.radius, color: color)
        }
        layer.change(\.focusRing, to: ring, affecting: .extent)
    }

    func setFocused(_ isFocused: Bool) {
        guard isFocused != rare.isFocused else { return }
        rare.isFocused = isFocused
        (self as? UIControl)?.set(.focused, to: isFocused)
        updateFocusRing()
        layer.damage?.requestFrame()
    }
}
