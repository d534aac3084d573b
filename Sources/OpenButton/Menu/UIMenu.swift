/// A list of actions and of other menus, which a button or a bar item opens.
///
///     button.menu = UIMenu(children: [UIAction(title: "Rename") { _ in rename() }])
///     button.showsMenuAsPrimaryAction = true
@preconcurrency @MainActor
open class UIMenu: UIMenuElement {
    /// Tells menus apart.
    public struct Identifier: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(_ rawValue: String) { self.rawValue = rawValue }
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    /// How a menu shows in the one that holds it.
    public struct Options: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Its elements are a section of that menu, and no submenu.
        public static let displayInline: Options = Options(rawValue: 1 << 0)
        public static let destructive: Options = Options(rawValue: 1 << 1)
        /// Picking an element turns it on, and the others off.
        public static let singleSelection: Options = Options(rawValue: 1 << 5)
        /// Its elements are rows here, like any others.
        public static let displayAsPalette: Options = Options(rawValue: 1 << 7)
    }

    /// Every size is drawn as `large` here.
    public enum ElementSize: Int, Sendable {
        case automatic = -1
        case small, medium, large
    }

    public let identifier: Identifier
    public let options: Options
    public let children: [UIMenuElement]
    open var preferredElementSize: ElementSize

    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
        options: Options = [], preferredElementSize: ElementSize = .automatic, children: [UIMenuElement] = []
    ) {
        self.identifier = identifier ?? Identifier(UUID().uuidString)
        (self.options, self.preferredElementSize, self.children) = (options, preferredElementSize, children)
        super.init()
        (self.title, self.subtitle, self.image) = (title, subtitle, image)
    }

    /// Those that are on, in it and in its submenus.
    open var selectedElements: [UIMenuElement] { leaves.filter { $0.state == .on }.compactMap { $0 as? UIMenuElement } }

    open func replacingChildren(_ newChildren: [UIMenuElement]) -> UIMenu {
        UIMenu(
            title: title, subtitle: subtitle, image: image, identifier: identifier, options: options,
            preferredElementSize: preferredElementSize, children: newChildren)
    }

    /// With what deferred elements have provided in their place.
    var providedChildren: [UIMenuElement] {
        children.flatMap { ($0 as? UIDeferredMenuElement)?.elements ?? [$0] }
    }

    var leaves: [any UIMenuLeaf] {
        providedChildren.flatMap { ($0 as? UIMenu)?.leaves ?? [$0 as? any UIMenuLeaf].compactMap { $0 } }
    }

    /// Moves the tick to the element, in the outermost menu around it that allows only one.
    func select(_ leaf: any UIMenuLeaf, isSingle: Bool) {
        guard leaves.contains(where: { $0 === leaf }) else { return }
        if isSingle || options.contains(.singleSelection) {
            for other in leaves { other.state = other === leaf ? .on : .off }
        } else {
            for case let inner as UIMenu in providedChildren { inner.select(leaf, isSingle: false) }
        }
    }
}
