/// A scroll view with no data source. Its cells are those that a test adds as subviews.
@preconcurrency @MainActor
open class UITableView: UIScrollView {
    /// How iOS sets its sections apart. Here only the background follows it.
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

    public private(set) var style: Style = .plain
    /// No separator is drawn; see docs/no-effect.md.
    open var separatorColor: UIColor?

    /// From the top.
    open var visibleCells: [UITableViewCell] { rows.filter { $0.frame.intersects(bounds) } }

    private var rows: [UITableViewCell] {
        subviews.compactMap { $0 as? UITableViewCell }.sorted { $0.frame.minY < $1.frame.minY }
    }

    /// By their identifiers, the cells that have been taken out of it.
    private var spareCells: [String: [UITableViewCell]] = [:]

    /// By their identifiers, what makes the registered cells, headers and footers.
    package var makers: [String: () -> UIView?] = [:]
    package var headerMakers: [String: () -> UIView?] = [:]

    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
        if style != .plain { backgroundColor = .systemGroupedBackground }
    }

    public override init(frame: CGRect) { super.init(frame: frame) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        makers[identifier] = (cellClass as? UITableViewCell.Type).map { type in { type.make(identifier: identifier) } }
    }

    open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = (aClass as? UITableViewHeaderFooterView.Type).map { type in
            { type.make(identifier: identifier) }
        }
    }

    /// Always a new one.
    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
        let view: UITableViewHeaderFooterView? = headerMakers[identifier]?() as? UITableViewHeaderFooterView
        view?.reuseIdentifier = identifier
        return view
    }

    /// One that was removed from it, or else a new one of what is registered.
    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        spareCells[identifier]?.removeAll { $0.superview != nil }
        if let spare = spareCells[identifier]?.popLast() {
            spare.prepareForReuse()
            return spare
        }
        let cell: UITableViewCell? = makers[identifier]?() as? UITableViewCell
        cell?.reuseIdentifier = identifier
        return cell
    }

    /// The same, or else a new `UITableViewCell`.
    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        dequeueReusableCell(withIdentifier: identifier) ?? UITableViewCell(style: .default, reuseIdentifier: identifier)
    }

    open override func willRemoveSubview(_ subview: UIView) {
        super.willRemoveSubview(subview)
        guard let cell = subview as? UITableViewCell, let identifier = cell.reuseIdentifier else { return }
        spareCells[identifier] = (spareCells[identifier] ?? []).filter { $0 !== cell } + [cell]
    }

    open func indexPath(for cell: UITableViewCell) -> IndexPath? {
        rows.firstIndex(of: cell).map { IndexPath(row: $0, section: 0) }
    }

    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        rows.first { $0.frame.contains(point) }.flatMap(indexPath)
    }

    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
        rows.first { self.indexPath(for: $0) == indexPath }
    }
}

/// What stands above or below a section, to put buttons in.
@preconcurrency @MainActor
open class UITableViewHeaderFooterView: UIView, ContentHolder {
    package var content: UIView = UIView()

    open var contentView: UIView { content }
    public internal(set) var reuseIdentifier: String?

    public init(reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: .zero)
        addFilling(content)
    }

    public override convenience init(frame: CGRect) {
        self.init(reuseIdentifier: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        addFilling(content)
        coder.fill(self, as: UITableViewHeaderFooterView.self)
    }

    // One symbol, as in `CALayer.make`.
    @_silgen_name("openbutton_make_header")
    convenience init(ofDynamicType identifier: String) { self.init(reuseIdentifier: identifier) }

    @_silgen_name("openbutton_make_header")
    static func make(identifier: __owned String) -> UITableViewHeaderFooterView

    /// For overriding, and for a test to call.
    open func prepareForReuse() {}
}

extension IndexPath {
    public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
    public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

    public var section: Int { first ?? 0 }
    public var row: Int { dropFirst().first ?? 0 }
    public var item: Int { row }
}
