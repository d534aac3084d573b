/// Owns a view and follows it in the responder chain.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
    private var loadedView: UIView?
    private var isLoading: Bool = false
    private let ownNavigationItem: UINavigationItem = UINavigationItem()

    public private(set) weak var parent: UIViewController?
    public private(set) var children: [UIViewController] = []

    /// The title of its navigation item, and of a live window whose root this is.
    open var title: String? {
        didSet {
            ownNavigationItem.title = title
            loadedView?.layer.damage?.requestFrame()
        }
    }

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

    // As `CALayer.make`: one symbol, so that a class that is known only at run time can be made.
    @_silgen_name("openbutton_make_controller")
    package convenience init(ofDynamicType: Bool) { self.init(nibName: nil, bundle: nil) }

    @_silgen_name("openbutton_make_controller")
    package static func make(ofDynamicType: Bool) -> UIViewController

    open override var next: UIResponder? { presenter ?? loadedView?.superview ?? parent }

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

    /// What a navigation controller's bars take.
    var barInsets: UIEdgeInsets = .zero { didSet { if barInsets != oldValue { loadedView?.insetsDidChange() } } }

    // MARK: Bars

    open var navigationItem: UINavigationItem { ownNavigationItem }
    open var navigationController: UINavigationController? {
        parent as? UINavigationController ?? parent?.navigationController
    }

    open var toolbarItems: [UIBarButtonItem]? {
        didSet {
            if navigationController?.topViewController === self { navigationController?.toolbar.items = toolbarItems }
        }
    }

    open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) { self.toolbarItems = toolbarItems }

    // MARK: Presenting

    private weak var presenter: UIViewController?
    private var presented: UIViewController?
    private var outermost: UIViewController { parent?.outermost ?? self }

    open var presentedViewController: UIViewController? { outermost.presented }
    open var presentingViewController: UIViewController? { outermost.presenter }

    /// Shows the controller over the whole window, at once.
    open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil)
    {
        guard let window = viewIfLoaded?.window, presentedViewController == nil else {
            return Warnings.report(
                "\(type(of: self)) presents nothing, since it is not in a window or presents already.")
        }
        (outermost.presented, viewControllerToPresent.presenter) = (viewControllerToPresent, outermost)
        viewControllerToPresent.view.accessibilityViewIsModal = true
        viewControllerToPresent.appear(in: window)
        completion?()
    }

    /// Takes away what it presents, or else itself.
    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        let owner: UIViewController? = presentedViewController == nil ? presentingViewController : outermost
        if let gone = owner?.presented.take() {
            if gone.presented != nil { gone.dismiss(animated: false) }
            gone.disappear()
            gone.presenter = nil
        }
        completion?()
    }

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

    // MARK: Appearing

    var shownChildren: [UIViewController] { children }

    private var family: [UIViewController] { (hasBrokenNib ? [] : [self]) + shownChildren.flatMap(\.family) }

    func appear(in host: UIView, at place: UIView.Place = .top) {
        host.traits.performAsCurrent {
            view.frame = host.bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            for controller in family { controller.viewWillAppear(false) }
            if case .top = place { host.addSubview(view) } else { host.insertChild(view, at: place) }
            host.layoutIfNeeded()
            for controller in family { controller.viewDidAppear(false) }
        }
    }

    func disappear() {
        for controller in family { controller.viewWillDisappear(false) }
        loadedView?.removeFromSuperview()
        for controller in family { controller.viewDidDisappear(false) }
    }
}
