/// What a menu can hold: an action, a command, another menu, or elements that come later.
@preconcurrency @MainActor
open class UIMenuElement: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Whether an element has a tick, or a dash.
    public enum State: Int, Sendable { case off, on, mixed }

    /// How an element looks and behaves in its menu.
    public struct Attributes: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let disabled: Attributes = Attributes(rawValue: 1 << 0)
        public static let destructive: Attributes = Attributes(rawValue: 1 << 1)
        public static let hidden: Attributes = Attributes(rawValue: 1 << 2)
        public static let keepsMenuPresented: Attributes = Attributes(rawValue: 1 << 3)
    }

    open var title: String = ""
    open var subtitle: String?
    open var image: UIImage?
}

/// An element that can be picked.
@preconcurrency @MainActor
public protocol UIMenuLeaf: AnyObject {
    var title: String { get set }
    var subtitle: String? { get set }
    var image: UIImage? { get set }
    /// Shows in place of `image` while the state is `on`.
    var selectedImage: UIImage? { get set }
    var attributes: UIMenuElement.Attributes { get set }
    var state: UIMenuElement.State { get set }

    func performWithSender(_ sender: Any?, target: Any?)
}

/// An element that sends a selector up the responder chain, as those of a storyboard's menus do.
@preconcurrency @MainActor
open class UICommand: UIMenuElement, UIMenuLeaf {
    /// Nil for a command of an interface file that is connected to nothing.
    package var connection: Selector?
    package weak var target: AnyObject?

    open var selectedImage: UIImage?
    open var attributes: Attributes
    open var state: State
    public let propertyList: Any?

    open var action: Selector { connection ?? Selector("") }

    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, action: Selector, propertyList: Any? = nil,
        attributes: Attributes = [], state: State = .off
    ) {
        (connection, self.propertyList, self.attributes, self.state) = (action, propertyList, attributes, state)
        super.init()
        (self.title, self.subtitle, self.image) = (title, subtitle, image)
    }

    /// The action's argument is the command itself, as in UIKit.
    open func performWithSender(_ sender: Any?, target: Any?) {
        guard let connection else { return }
        let receiver: Any? =
            target ?? self.target ?? (sender as? UIResponder)?.target(forAction: connection, withSender: self)
        UIApplication.shared.sendAction(connection, to: receiver, from: self, for: nil)
    }
}

/// Stands in a menu for elements that are asked for when it opens. Until they come, it shows "Loading…".
@preconcurrency @MainActor
open class UIDeferredMenuElement: UIMenuElement {
    private let provider: (@escaping ([UIMenuElement]) -> Void) -> Void
    private var isCached: Bool = true
    private var isWaiting: Bool = false
    private var didProvide: (() -> Void)?
    private(set) var elements: [UIMenuElement]?

    /// The provider is asked once.
    public required init(_ elementProvider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void) {
        provider = elementProvider
        super.init()
        title = "Loading…"
    }

    /// The provider is asked each time that the menu opens.
    public class func uncached(_ elementProvider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void) -> Self {
        let element: Self = Self(elementProvider)
        element.isCached = false
        return element
    }

    /// - Parameter later: Called if the provider answers after this has returned.
    func request(later: @escaping () -> Void) {
        if !isCached { elements = nil }
        if elements == nil, !isWaiting {
            (isWaiting, didProvide) = (true, nil)
            provider { [weak self] provided in
                self?.elements = provided
                self?.isWaiting = false
                self?.didProvide.take()?()
            }
        }
        if isWaiting { didProvide = later }
    }
}
