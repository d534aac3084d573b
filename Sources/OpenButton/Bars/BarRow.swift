/// Bar items side by side. Flexible spaces share what is left, and the gaps are guesses.
final class BarRow: UIView {
    private static let gap: CGFloat = 12

    var items: [UIBarButtonItem] = [] {
        didSet {
            for item in oldValue where item.row === self { item.row = nil }
            reload()
        }
    }

    private var buttons: [UIBarButtonItem: UIButton] = [:]

    private var shown: [UIBarButtonItem] { items.filter { !$0.isHidden } }

    func reload() {
        buttons = buttons.filter { items.contains($0.key) }
        for item in items { item.row = self }
        let views: [UIView] = shown.compactMap(view)
        for old in subviews where !views.contains(old) { old.removeFromSuperview() }
        for view in views where view.superview !== self { addSubview(view) }
        for (item, button) in buttons { item.dress(button) }
        setNeedsLayout()
        superview?.setNeedsLayout()
    }

    /// Nil for a space.
    private func view(for item: UIBarButtonItem) -> UIView? {
        guard item.systemItem != .flexibleSpace, item.systemItem != .fixedSpace else { return nil }
        if let known = item.customView ?? buttons[item] { return known }
        let button = UIButton(type: .system)
        button.addAction(
            UIAction { [weak item, unowned button] _ in item?.fire(from: button) }, for: .primaryActionTriggered)
        buttons[item] = button
        return button
    }

    private func size(of item: UIBarButtonItem) -> CGSize {
        guard let view = view(for: item) else { return CGSize(width: item.width, height: 0) }
        guard view === item.customView else {
            return CGSize(width: max(view.intrinsicContentSize.width, item.width, 30), height: 44)
        }
        let hasFrame: Bool =
            view.translatesAutoresizingMaskIntoConstraints && view.constraints.isEmpty && !view.bounds.isEmpty
        return hasFrame ? view.bounds.size : view.systemLayoutSizeFitting(.zero)
    }

    override func sizeThatFits(_: CGSize) -> CGSize {
        let widths: CGFloat = shown.map { size(of: $0).width }.reduce(0, +)
        return CGSize(width: widths + Self.gap * CGFloat(max(0, shown.compactMap(view).count - 1)), height: 44)
    }

    override func layoutSubviews() {
        let spare: CGFloat = max(0, bounds.width - sizeThatFits(.zero).width)
        let share: CGFloat = spare / CGFloat(max(1, shown.count { $0.systemItem == .flexibleSpace }))
        var x: CGFloat = 0
        for item in shown {
            let size: CGSize = size(of: item)
            let left: CGFloat = pixelGrid.nearest(isRightToLeft ? bounds.width - x - size.width : x)
            let view: UIView? = view(for: item)
            view?.translatesAutoresizingMaskIntoConstraints = true
            view?.frame = CGRect(
                origin: CGPoint(x: left, y: pixelGrid.nearest((bounds.height - size.height) / 2)), size: size)
            x += size.width + (item.systemItem == .flexibleSpace ? share : view == nil ? 0 : Self.gap)
        }
    }
}
