/// An open menu. It lies over its whole window, so that a touch beside the panel closes it.
///
/// The sizes are guesses after iOS 18's look.
package final class MenuPresentation: UIView {
    private static let width: CGFloat = 250
    private static let margin: CGFloat = 8

    private(set) weak var source: UIContextMenuInteraction?
    private let configuration: UIContextMenuConfiguration
    /// The menu, and then each submenu that has been entered.
    private var path: [UIMenu]
    private let panel: UIView = UIView()
    private let list: UIView = UIView()
    private weak var previousFocus: UIView?
    private var requested: Set<UIDeferredMenuElement> = []
    package private(set) var rows: [MenuRow] = []

    init(_ menu: UIMenu, from source: UIContextMenuInteraction, configuration: UIContextMenuConfiguration) {
        (path, self.source, self.configuration) = ([menu], source, configuration)
        super.init(frame: .zero)
        accessibilityViewIsModal = true
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        panel.backgroundColor = .tertiarySystemBackground
        (panel.layer.cornerRadius, list.layer.cornerRadius, list.clipsToBounds) = (13, 13, true)
        (panel.layer.shadowOpacity, panel.layer.shadowRadius, panel.layer.shadowOffset) = (
            0.2, 16, CGSize(width: 0, height: 4)
        )
        addSubview(panel)
        panel.addSubview(list)
        let pan = UIPanGestureRecognizer(target: nil, action: nil)
        pan.handler = { [unowned self, unowned pan] in
            scroll(to: list.bounds.minY - pan.translation(in: self).y)
            pan.setTranslation(.zero, in: self)
        }
        list.addGestureRecognizer(pan)
    }

    package required init?(coder: NSCoder) { nil }

    func show(in window: UIWindow) {
        previousFocus = window.focus.focusedView
        frame = window.bounds
        window.openMenu = self
        window.addSubview(self)
        fill()
    }

    func close() {
        guard let window else { return }
        window.openMenu = nil
        removeFromSuperview()
        window.focus.dropIfUnreachable()
        if let previousFocus { window.focus.requestFocusUpdate(to: previousFocus) }
        source?.didClose(configuration)
    }

    func update(_ change: (UIMenu) -> UIMenu) {
        path = path.map(change)
        fill()
    }

    /// Escape leaves a submenu first.
    func goBack() {
        guard path.count > 1 else { return close() }
        path.removeLast()
        fill()
    }

    /// - Parameter point: In the window.
    func slide(to point: CGPoint, lifts: Bool) {
        layoutIfNeeded()
        let isInside: Bool = list.bounds.contains(list.convert(point, from: nil))
        let row: MenuRow? = rows.first { isInside && $0.isEnabled && $0.frame.contains(list.convert(point, from: nil)) }
        for each in rows { each.isHighlighted = each === row && !lifts }
        if lifts, let row { pick(row) }
    }

    package func reveal(_ row: MenuRow) {
        layoutIfNeeded()
        scroll(to: min(row.frame.minY, max(list.bounds.minY, row.frame.maxY - list.bounds.height)))
    }

    package override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if touches.contains(where: { $0.view === self }) { close() }
    }

    package override func didUpdateFocus(in context: UIFocusUpdateContext, with _: UIFocusAnimationCoordinator) {
        if let row = context.nextFocusedView as? MenuRow { reveal(row) }
    }

    private func pick(_ row: MenuRow) {
        if let submenu = row.element as? UIMenu {
            guard submenu !== path.last else { return goBack() }
            path.append(submenu)
            return fill()
        }
        guard let leaf = row.element as? any UIMenuLeaf else { return }
        let sender: UIView? = source?.view
        let popUp: UIButton? = (sender as? UIButton).flatMap { $0.isPopUp ? $0 : nil }
        path[0].select(leaf, isSingle: popUp != nil)
        popUp?.showChosenElement()
        let isKept: Bool = leaf.attributes.contains(.keepsMenuPresented)
        if !isKept { close() }
        leaf.performWithSender(sender, target: nil)
        popUp?.sendActions(for: [.valueChanged, .primaryActionTriggered])
        if isKept { fill() }
    }

    // MARK: Rows

    /// An inline menu is a section of its own.
    private func sections(of menu: UIMenu) -> [(title: String, elements: [UIMenuElement])] {
        for case let deferred as UIDeferredMenuElement in menu.children where requested.insert(deferred).inserted {
            deferred.request { [weak self] in self?.fill() }
        }
        var found: [(title: String, elements: [UIMenuElement])] = [
            (menu === path.last && path.count > 1 ? "" : menu.title, [])
        ]
        for element in menu.providedChildren where (element as? any UIMenuLeaf)?.attributes.contains(.hidden) != true {
            if let inner = element as? UIMenu, inner.options.contains(.displayInline) {
                found += sections(of: inner) + [("", [])]
            } else {
                found[found.count - 1].elements.append(element)
            }
        }
        return found.filter { !$0.elements.isEmpty }
    }

    private func fill() {
        guard let window, let menu = path.last else { return }
        var sections: [(title: String, elements: [UIMenuElement])] = sections(of: menu)
        if anchor.midY > bounds.midY, configuration.preferredMenuElementOrder != .fixed {
            sections = sections.reversed().map { ($0.title, $0.elements.reversed()) }
        }
        if path.count > 1 { sections.insert(("", [menu]), at: 0) }
        let hasTicks: Bool = sections.flatMap(\.elements).contains { ($0 as? any UIMenuLeaf)?.state ?? .off != .off }
        for view in list.subviews { view.removeFromSuperview() }
        rows = []
        for (title, elements) in sections {
            if !rows.isEmpty { append(UIView(), height: 8).backgroundColor = .tertiarySystemFill }
            if !title.isEmpty { append(MenuRow.heading(title), height: 32) }
            for element in elements {
                let row = MenuRow(element, hasTickColumn: hasTicks, leadsBack: element === menu)
                row.addAction(UIAction { [unowned self, unowned row] _ in pick(row) }, for: .primaryActionTriggered)
                rows.append(append(row, height: element.subtitle == nil ? 44 : 60))
            }
        }
        list.bounds.origin = .zero
        setNeedsLayout()
        if previousFocus != nil { window.focus.requestFocusUpdate(to: rows.first(where: \.isTicked) ?? list) }
    }

    @discardableResult
    private func append<View: UIView>(_ view: View, height: CGFloat) -> View {
        view.frame = CGRect(
            x: 0, y: contentHeight, width: min(Self.width, bounds.width - 2 * Self.margin), height: height)
        list.addSubview(view)
        return view
    }

    // MARK: Layout

    private var contentHeight: CGFloat { list.subviews.last?.frame.maxY ?? 0 }

    private var anchor: CGRect { source?.view.map { $0.convert($0.bounds, to: self) } ?? .zero }

    private func scroll(to offset: CGFloat) {
        list.bounds.origin.y = max(0, min(offset, contentHeight - list.bounds.height))
    }

    /// Below its view in the upper half of the window, and above it in the lower.
    package override func layoutSubviews() {
        let area: CGRect = bounds.inset(by: safeAreaInsets).insetBy(dx: Self.margin, dy: Self.margin)
        let size = CGSize(width: min(Self.width, area.width), height: min(contentHeight, area.height))
        let control: UIControl? = source?.view as? UIControl
        let point: CGPoint =
            control.map { $0.convert($0.menuAttachmentPoint(for: configuration), to: self) }
            ?? source?.location(in: self) ?? .zero
        let top: CGFloat = anchor.midY > bounds.midY ? point.y - 6 - size.height : point.y + 6
        let left: CGFloat = point.x > bounds.midX ? point.x - size.width : point.x
        panel.frame = CGRect(
            x: max(area.minX, min(left, area.maxX - size.width)).rounded(),
            y: max(area.minY, min(top, area.maxY - size.height)).rounded(), width: size.width, height: size.height)
        panel.layer.shadowPath = UIBezierPath(roundedRect: panel.bounds, cornerRadius: 13).cgPath
        list.frame = panel.bounds
    }
}
