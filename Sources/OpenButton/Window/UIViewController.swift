/// Owns a view and follows it in the responder chain. There is no navigation or presentation.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
    private var loadedView: UIView?
    private var isLoading: Bool = false

    public private(set) weak var parent: UIViewController?
    public private(set) var children: [UIViewController] = []

    /// The title of a live window whose root this is.
    open var title: String? { didSet { loadedView?.layer.damage?.requestFrame() } }

    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        if let name = nibNameOrNil {
            Warnings.report("The nib \"\(name)\" is not loaded: make the view in loadView().")
        }
    }

    public required init?(coder: NSCoder) {}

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
            newValue?.rare.controller = self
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
        viewDidLoad()
    }

    open func loadView() { makeEmptyView() }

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

    private var family: [UIViewController] { [self] + children.flatMap(\.family) }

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
