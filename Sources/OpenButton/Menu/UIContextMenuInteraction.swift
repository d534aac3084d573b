public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?
public typealias UIContextMenuContentPreviewProvider = () -> UIViewController?

/// Gives the menu for one opening.
@preconcurrency @MainActor
open class UIContextMenuConfiguration: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// With `automatic` or `priority`, a menu that opens upwards is turned round, so that its first element is nearest.
    public enum ElementOrder: Int, Sendable { case automatic, priority, fixed }

    public let identifier: any NSCopying
    open var preferredMenuElementOrder: ElementOrder = .automatic
    let actionProvider: UIContextMenuActionProvider?

    /// No preview is shown.
    public init(
        identifier: (any NSCopying)? = nil, previewProvider: UIContextMenuContentPreviewProvider? = nil,
        actionProvider: UIContextMenuActionProvider? = nil
    ) {
        self.identifier = identifier ?? NSUUID()
        self.actionProvider = actionProvider
    }
}

/// Takes work to do as a menu opens or closes. Menus are not animated here, so it is done at once.
@preconcurrency @MainActor
public protocol UIContextMenuInteractionAnimating: AnyObject {
    func addAnimations(_ animations: @escaping () -> Void)
    func addCompletion(_ completion: @escaping () -> Void)
}

/// Gives a view's menu, and hears of it opening and closing.
@preconcurrency @MainActor
public protocol UIContextMenuInteractionDelegate: AnyObject {
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    )
        -> UIContextMenuConfiguration?
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)
}

extension UIContextMenuInteractionDelegate {
    public func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}

    public func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}
}

/// Opens a menu when its view is held.
@preconcurrency @MainActor
open class UIContextMenuInteraction: NSObject, UIInteraction {
    private let foundationTag: FoundationTag = FoundationTag()

    private final class Animator: UIContextMenuInteractionAnimating {
        var completions: [() -> Void] = []

        func addAnimations(_ animations: @escaping () -> Void) { animations() }
        func addCompletion(_ completion: @escaping () -> Void) { completions.append(completion) }
    }

    public private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?
    public private(set) weak var view: UIView?
    private let hold: UILongPressGestureRecognizer = UILongPressGestureRecognizer(target: nil, action: nil)
    private var point: CGPoint = .zero

    public init(delegate: any UIContextMenuInteractionDelegate) {
        self.delegate = delegate
        super.init()
        hold.handler = { [weak self] in self?.follow() }
    }

    /// Where the menu was asked for.
    open func location(in view: UIView?) -> CGPoint { self.view?.convert(point, to: view) ?? point }

    open func dismissMenu() { presentation?.close() }

    open func updateVisibleMenu(_ block: (UIMenu) -> UIMenu) { presentation?.update(block) }

    var presentation: MenuPresentation? { view?.window?.openMenu.flatMap { $0.source === self ? $0 : nil } }

    func move(to view: UIView?) {
        dismissMenu()
        self.view?.removeGestureRecognizer(hold)
        self.view = view
        view?.addGestureRecognizer(hold)
    }

    /// Returns whether there was a menu to open.
    @discardableResult
    func open(at location: CGPoint? = nil) -> Bool {
        guard presentation == nil else { return true }
        guard let view, let window = view.window else { return false }
        point = location ?? CGPoint(x: view.bounds.midX, y: view.bounds.midY)
        guard let configuration = delegate?.contextMenuInteraction(self, configurationForMenuAtLocation: point),
            let menu = configuration.actionProvider?([]), !menu.children.isEmpty
        else { return false }
        window.openMenu?.close()
        let animator = Animator()
        delegate?.contextMenuInteraction(self, willDisplayMenuFor: configuration, animator: animator)
        MenuPresentation(menu, from: self, configuration: configuration).show(in: window)
        for completion in animator.completions { completion() }
        return true
    }

    func didClose(_ configuration: UIContextMenuConfiguration) {
        let animator = Animator()
        delegate?.contextMenuInteraction(self, willEndFor: configuration, animator: animator)
        for completion in animator.completions { completion() }
    }

    /// The finger that opened the menu may slide to a row, and lift there.
    private func follow() {
        switch hold.state {
        case .began: open(at: hold.location(in: view))
        case .changed: presentation?.slide(to: hold.location(in: nil), lifts: false)
        case .ended: presentation?.slide(to: hold.location(in: nil), lifts: true)
        default: break
        }
    }
}
