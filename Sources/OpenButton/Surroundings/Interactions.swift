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
    var pointerStyleProvider: UIButton.PointerStyleProvider?
    var accessibilityIgnoresInvertColors: Bool = false
    var clearsContextBeforeDrawing: Bool = true
}

extension UIView {
    public var interactions: [any UIInteraction] { rare.inert.interactions }

    public func addInteraction(_ interaction: any UIInteraction) {
        removeInteraction(interaction)
        rare.inert.interactions.append(interaction)
    }

    public func removeInteraction(_ interaction: any UIInteraction) {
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

    public var pointerStyleProvider: PointerStyleProvider? {
        get { rare.inert.pointerStyleProvider }
        set { rare.inert.pointerStyleProvider = newValue }
    }

}
