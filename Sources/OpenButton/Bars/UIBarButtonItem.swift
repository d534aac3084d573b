/// What a bar shows a button for.
@preconcurrency @MainActor
open class UIBarItem: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// The bar that shows it.
    weak var row: BarRow?
    private var textAttributes: [UIControl.State: [NSAttributedString.Key: Any]] = [:]

    open var title: String? { didSet { row?.reload() } }
    open var image: UIImage? { didSet { row?.reload() } }
    open var imageInsets: UIEdgeInsets = .zero { didSet { row?.reload() } }
    open var isEnabled: Bool = true { didSet { row?.reload() } }
    open var tag: Int = 0
    open var accessibilityLabel: String? { didSet { row?.reload() } }
    open var accessibilityHint: String? { didSet { row?.reload() } }
    open var accessibilityIdentifier: String? { didSet { row?.reload() } }

    open var accessibilityValue: String? { didSet { row?.reload() } }

    public override init() {}

    /// A file's items are made by the loader itself, so there is nothing to decode.
    public required init?(coder: NSCoder) {}

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        textAttributes[state] = attributes
        row?.reload()
    }

    open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? {
        textAttributes[state]
    }
}

/// A button, a space or a view of your own in a navigation bar or a toolbar.
@preconcurrency @MainActor
open class UIBarButtonItem: UIBarItem {
    /// `done` has a semibold title.
    public enum Style: Int, Sendable {
        case plain
        case done = 2

        public static var prominent: Style { .done }
    }

    /// The items that iOS draws and names itself. Their names are English here.
    public enum SystemItem: Int, CaseIterable, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks
        case search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl, close

        /// The SF Symbol that it shows; nil for a word or a space.
        package var symbol: String? {
            let symbols: [SystemItem: String] = [
                .add: "plus", .action: "square.and.arrow.up", .compose: "square.and.pencil", .trash: "trash",
                .camera: "camera", .search: "magnifyingglass", .refresh: "arrow.clockwise", .stop: "xmark",
                .close: "xmark",
                .play: "play.fill", .pause: "pause.fill", .bookmarks: "book", .organize: "folder",
                .reply: "arrowshape.turn.up.left", .rewind: "backward.fill", .fastForward: "forward.fill",
            ]
            return symbols[self]
        }

        package init?(named name: String) {
            guard let item = Self.allCases.first(where: { "\($0)" == name }) else { return nil }
            self = item
        }
    }

    package var systemItem: SystemItem?

    open var style: Style = .plain { didSet { row?.reload() } }
    /// Of a fixed space, or the least of a button.
    open var width: CGFloat = 0 { didSet { row?.reload() } }
    open var customView: UIView? { didSet { row?.reload() } }
    open var tintColor: UIColor? { didSet { row?.reload() } }
    open var isHidden: Bool = false { didSet { row?.reload() } }
    /// It opens on a tap or, if the item has an action, when the item is held.
    open var menu: UIMenu? { didSet { row?.reload() } }
    open var action: Selector? { didSet { row?.reload() } }
    open weak var target: AnyObject?

    /// It gives the item its title and image.
    open var primaryAction: UIAction? { didSet { adoptPrimaryAction() } }

    public override init() { super.init() }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init()
        (self.title, self.style, self.target, self.action) = (title, style, UIControl.object(target), action)
    }

    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
        self.init(
            title: nil, style: systemItem == .done || systemItem == .save ? .done : .plain, target: target,
            action: action)
        self.systemItem = systemItem
    }

    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(barButtonSystemItem: systemItem, target: nil, action: nil)
        (self.primaryAction, self.menu) = (primaryAction, menu)
    }

    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
        self.init()
        (self.title, self.image, self.menu, self.primaryAction) = (title, image, menu, primaryAction)
        adoptPrimaryAction()
    }

    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    public class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    public class func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
        let item = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    private func adoptPrimaryAction() {
        if let primaryAction, !primaryAction.title.isEmpty { title = primaryAction.title }
        image = primaryAction?.image ?? image
    }

    /// Makes a button show the item as it now is.
    func dress(_ button: UIButton) {
        let name: String? = systemItem.map { "\($0)".capitalized } ?? title
        let icon: UIImage? = systemItem == nil ? image : systemItem?.symbol.flatMap { UIImage(systemName: $0) }
        button.setImage(icon, for: .normal)
        button.setPreferredSymbolConfiguration(UIImage.SymbolConfiguration(scale: .large), forImageIn: .normal)
        button.setTitle(icon == nil ? name : nil, for: .normal)
        button.titleLabel?.font = .systemFont(ofSize: 17, weight: style == .done ? .semibold : .regular)
        for state in [UIControl.State.normal, .highlighted, .disabled] {
            let attributes: [NSAttributedString.Key: Any]? = icon == nil ? titleTextAttributes(for: state) : nil
            button.setAttributedTitle(
                attributes.map { NSAttributedString(string: name ?? "", attributes: $0) }, for: state)
        }
        (button.imageEdgeInsets, button.tintColor, button.isEnabled) = (imageInsets, tintColor, isEnabled)
        (button.menu, button.showsMenuAsPrimaryAction) = (menu, action == nil && primaryAction == nil)
        (button.accessibilityLabel, button.accessibilityHint) = (accessibilityLabel ?? name, accessibilityHint)
        (button.accessibilityIdentifier, button.accessibilityValue) = (accessibilityIdentifier, accessibilityValue)
    }

    /// The sender is the item, as in UIKit.
    func fire(from button: UIButton) {
        primaryAction?.performWithSender(self, target: nil)
        guard let action, let receiver: Any = target ?? button.target(forAction: action, withSender: self) else {
            return
        }
        UIApplication.shared.sendAction(action, to: receiver, from: self, for: nil)
    }
}
