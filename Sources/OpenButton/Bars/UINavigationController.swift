/// Shows the last of its controllers under a navigation bar, and its toolbar items if asked. Nothing is animated.
@preconcurrency @MainActor
open class UINavigationController: UIViewController {
    public let navigationBar: UINavigationBar = UINavigationBar()
    public let toolbar: UIToolbar! = UIToolbar()
    private var shown: UIViewController?

    open var viewControllers: [UIViewController] = [] {
        didSet {
            for old in oldValue where !viewControllers.contains(old) { old.removeFromParent() }
            for new in viewControllers where new.parent !== self {
                addChild(new)
                new.didMove(toParent: self)
            }
            navigationBar.items = viewControllers.map(\.navigationItem)
            if isViewLoaded { showTop() }
        }
    }

    open var topViewController: UIViewController? { viewControllers.last }
    open var isNavigationBarHidden: Bool = false { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var isToolbarHidden: Bool = true { didSet { viewIfLoaded?.setNeedsLayout() } }

    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        pushViewController(rootViewController, animated: false)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
        self.viewControllers = viewControllers
    }
    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        if !viewControllers.contains(viewController) { viewControllers.append(viewController) }
    }

    /// The first controller stays.
    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
        viewControllers.count > 1 ? viewControllers.removeLast() : nil
    }

    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        defer { viewControllers = Array(viewControllers.prefix(1)) }
        return Array(viewControllers.dropFirst())
    }

    override var shownChildren: [UIViewController] { viewControllers.suffix(1) }

    open override func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.backgroundColor = .systemBackground
        for bar in [navigationBar, toolbar] as [UIView] { view.addSubview(bar) }
        navigationBar.goBack = { [weak self] in self?.popViewController(animated: true) }
        showTop()
    }

    open override func viewWillLayoutSubviews() {
        let area: CGRect = view.bounds.inset(by: view.safeAreaInsets)
        (navigationBar.isHidden, toolbar.isHidden) = (isNavigationBarHidden, isToolbarHidden)
        navigationBar.frame = CGRect(x: area.minX, y: area.minY, width: area.width, height: 44)
        toolbar.frame = CGRect(x: area.minX, y: area.maxY - 44, width: area.width, height: 44)
        shown?.view.frame = view.bounds
        shown?.barInsets = UIEdgeInsets(
            top: isNavigationBarHidden ? 0 : 44, left: 0, bottom: isToolbarHidden ? 0 : 44, right: 0)
    }

    private func showTop() {
        guard shown !== topViewController else { return }
        if view.window == nil { shown?.view.removeFromSuperview() } else { shown?.disappear() }
        shown = topViewController
        guard let shown else { return }
        shown.loadViewIfNeeded()
        toolbar.items = shown.toolbarItems
        view.setNeedsLayout()
        if view.window == nil { view.insertSubview(shown.view, at: 0) } else { shown.appear(in: view, at: .index(0)) }
    }
}
