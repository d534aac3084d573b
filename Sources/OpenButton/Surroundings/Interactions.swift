// The iPad's pointer and the large content viewer. Linux has neither, so these only keep what they are given.

/// Something that is attached to a view to answer a kind of input.
@preconcurrency @MainActor
public protocol UIInteraction: AnyObject {}

/// Magnifies a held view on iOS; nothing on Linux.
@preconcurrency @MainActor
open class UILargeContentViewerInteraction: NSObject, UIInteraction {
    private let foundationTag: FoundationTag = FoundationTag()

    public override init() {}
}

/// Shows a text under a resting pointer on an iPad or a Mac; nothing on Linux.
@preconcurrency @MainActor
open class UIToolTipInteraction: NSObject, UIInteraction {
    private let foundationTag: FoundationTag = FoundationTag()

    open var defaultToolTip: String?
    open var isEnabled: Bool = true

    public init(defaultToolTip: String? = nil) { self.defaultToolTip = defaultToolTip }
}

/// Whether a control behaves as on an iPad or as on a Mac. Here it is always the first.
public enum UIBehavioralStyle: UInt, Sendable { case automatic, pad, mac }

/// Never called on Linux.
@preconcurrency @MainActor
public protocol UIPointerInteractionDelegate: AnyObject {}

/// Changes an iPad's pointer over a view; nothing on Linux.
@preconcurrency @MainActor
open class UIPointerInteraction: NSObject, UIInteraction {
    private let foundationTag: FoundationTag = FoundationTag()

    public private(set) weak var delegate: (any UIPointerInteractionDelegate)?
    open var isEnabled: Bool = true

    public init(delegate: (any UIPointerInteractionDelegate)? = nil) { self.delegate = delegate }
}

/// An area that an iPad's pointer reacts to.
@preconcurrency @MainActor
open class UIPointerRegion: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()
}

/// The view that a pointer effect applies to.
@preconcurrency @MainActor
open class UITargetedPreview: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public let view: UIView

    public init(view: UIView) { self.view = view }
}

/// What a view does under an iPad's pointer.
public enum UIPointerEffect {
    case automatic(UITargetedPreview)
    case highlight(UITargetedPreview)
    case lift(UITargetedPreview)

    public var preview: UITargetedPreview {
        switch self {
        case .automatic(let preview), .highlight(let preview), .lift(let preview): preview
        }
    }
}

/// The form that an iPad's pointer takes.
public enum UIPointerShape {
    case path(UIBezierPath)
    case roundedRect(CGRect, radius: CGFloat = 8)
}

/// An effect with a shape.
@preconcurrency @MainActor
open class UIPointerStyle: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public init(effect: UIPointerEffect, shape: UIPointerShape? = nil) {}
}

/// What a view was told for features that Linux lacks.
struct InertValues {
    var interactions: [any UIInteraction] = []
    var showsLargeContentViewer: Bool = false
    var largeContentTitle: String?
    var largeContentImage: UIImage?
    var scalesLargeContentImage: Bool = false
    var largeContentImageInsets: UIEdgeInsets = .zero
    var isPointerInteractionEnabled: Bool = false
    var isSpringLoaded: Bool = false
    var preferredBehavioralStyle: UIBehavioralStyle = .automatic
    var pointerStyleProvider: UIButton.PointerStyleProvider?
    var accessibilityIgnoresInvertColors: Bool = false
    var clearsContextBeforeDrawing: Bool = true
}

extension UIView {
    public var interactions: [any UIInteraction] { rare.inert.interactions }

    public func addInteraction(_ interaction: any UIInteraction) {
        removeInteraction(interaction)
        rare.inert.interactions.append(interaction)
        (interaction as? UIContextMenuInteraction)?.move(to: self)
    }

    public func removeInteraction(_ interaction: any UIInteraction) {
        if let menu = interaction as? UIContextMenuInteraction, menu.view === self { menu.move(to: nil) }
        rare.inert.interactions.removeAll { $0 === interaction }
    }

    public var scalesLargeContentImage: Bool {
        get { rare.inert.scalesLargeContentImage }
        set { rare.inert.scalesLargeContentImage = newValue }
    }

    public var largeContentImageInsets: UIEdgeInsets {
        get { rare.inert.largeContentImageInsets }
        set { rare.inert.largeContentImageInsets = newValue }
    }

    public var accessibilityIgnoresInvertColors: Bool {
        get { rare.inert.accessibilityIgnoresInvertColors }
        set { rare.inert.accessibilityIgnoresInvertColors = newValue }
    }

    public var clearsContextBeforeDrawing: Bool {
        get { rare.inert.clearsContextBeforeDrawing }
        set { rare.inert.clearsContextBeforeDrawing = newValue }
    }

}

extension UIButton {
    public typealias PointerStyleProvider = (UIButton, UIPointerEffect, UIPointerShape) -> UIPointerStyle?

    public var isPointerInteractionEnabled: Bool {
        get { rare.inert.isPointerInteractionEnabled }
        set { rare.inert.isPointerInteractionEnabled = newValue }
    }

    public var isHovered: Bool { false }
    public var behavioralStyle: UIBehavioralStyle { .pad }

    public var preferredBehavioralStyle: UIBehavioralStyle {
        get { rare.inert.preferredBehavioralStyle }
        set { rare.inert.preferredBehavioralStyle = newValue }
    }

    public var isSpringLoaded: Bool {
        get { rare.inert.isSpringLoaded }
        set { rare.inert.isSpringLoaded = newValue }
    }

    public var pointerStyleProvider: PointerStyleProvider? {
        get { rare.inert.pointerStyleProvider }
        set { rare.inert.pointerStyleProvider = newValue }
    }

}

/// How one symbol turns into another on iOS. Here it is at once.
public struct UISymbolContentTransition: Hashable, Sendable {
    /// The animations that iOS offers.
    public enum Effect: Sendable { case automatic, replace }

    public init(_ contentTransition: Effect) {}
}
