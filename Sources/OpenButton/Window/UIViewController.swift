/// Owns a view and follows it in the responder chain. There is no navigation or presentation.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
    private var loadedView: UIView?
    private var isLoading: Bool = false

    public private(set) weak var parent: UIViewController?
    public private(set) var children: [UIViewController] = []

    /// The title of a live window whose root this is.
    open var title: String? { didSet { loadedView?.layer.damage?.requestFrame() } }

    public let nibName: String?
    public let nibBundle: Bundle?
    /// The storyboard scene that it came from, which only the module that reads nibs understands.
    package var scene: AnyObject?
    /// Set when its file could not be connected. The app's code counts on its outlets, so it is told of nothing more.
    package var hasBrokenNib: Bool = false { didSet { loadedView?.rare.controller = hasBrokenNib ? nil : self } }

    /// With no name, the nib is the one named after the class, with or without "Controller", if there is one.
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        (nibName, nibBundle) = (nibNameOrNil, nibBundleOrNil)
    }

    public required init?(coder: NSCoder) {
        (nibName, nibBundle) = (nil, nil)
        super.init()
        coder.fill(self, as: UIViewController.self)
    }

    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    open override var next: UIResponder? { loadedView?.superview ?? parent }

    // MARK: The view

    /// Loaded on first use.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return loadedView
        }
        set {
            loadedView?.rare.controller = nil
            loadedView = newValue
            newValue?.rare.controller = hasBrokenNib ? nil : self
        }
    }

    open var viewIfLoaded: UIView? { loadedView }
    open var isViewLoaded: Bool { loadedView != nil }

    open func loadViewIfNeeded() {
        guard loadedView == nil, !isLoading else { return }
        isLoading = true
        loadView()
        if loadedView == nil { makeEmptyView() }
        isLoading = false
        if !hasBrokenNib { viewDidLoad() }
    }

    open func loadView() {
        if let backed = self as? any NibBacked {
            backed.loadNibView()
        } else if let nibName {
            Warnings.report("The nib \"\(nibName)\" is not loaded: that needs the product OpenButtonUIKit.")
        }
        if loadedView == nil { makeEmptyView() }
    }

    private func makeEmptyView() {
        let view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        self.view = view
    }

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func updateViewConstraints() { loadedView?.updateConstraints() }

    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { loadedView?.insetsDidChange() } }

    // MARK: Traits

    open var traitCollection: UITraitCollection { loadedView?.traitCollection ?? parent?.traitCollection ?? .standard }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { loadedView?.overrideUserInterfaceStyle ?? .unspecified }
        set { view.overrideUserInterfaceStyle = newValue }
    }

    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {}

    // MARK: Children

    open func addChild(_ childController: UIViewController) {
        guard !sequence(first: self, next: { $0.parent }).contains(childController) else { return }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        children.append(childController)
        childController.parent = self
    }

    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    // MARK: As a window's root

    private var family: [UIViewController] { (hasBrokenNib ? [] : [self]) + children.flatMap(\.family) }

    func appear(in window: UIWindow) {
        window.traits.performAsCurrent {
            view.frame = window.bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            for controller in family { controller.viewWillAppear(false) }
            window.addSubview(view)
            window.layoutIfNeeded()
            for controller in family { controller.viewDidAppear(false) }
        }
    }

    func disappear() {
        for controller in family { controller.viewWillDisappear(false) }
        loadedView?.removeFromSuperview()
        for controller in family { controller.viewDidDisappear(false) }
    }
}
