/// A row to put buttons in. Test it on its own: no table makes or reuses cells here.
@preconcurrency @MainActor
open class UITableViewCell: UIView, ContentHolder {
    /// Only `default` exists, since the labels of the others do not.
    public enum CellStyle: Int, Sendable { case `default` }

    package var content: UIView = UIView()

    open var contentView: UIView { content }
    public let reuseIdentifier: String?
    open var isSelected: Bool = false
    open var isHighlighted: Bool = false

    public init(style: CellStyle, reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        addFilling(content)
    }

    public override convenience init(frame: CGRect) {
        self.init(style: .default, reuseIdentifier: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        reuseIdentifier = nil
        super.init(coder: coder)
        addFilling(content)
        coder.fill(self, as: UITableViewCell.self)
    }

    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }

    /// For overriding, and for a test to call.
    open func prepareForReuse() {}
}

/// A scroll view with no data source. Its cells are those that a test adds as subviews.
@preconcurrency @MainActor
open class UITableView: UIScrollView {
    /// From the top.
    open var visibleCells: [UITableViewCell] { rows.filter { $0.frame.intersects(bounds) } }

    private var rows: [UITableViewCell] {
        subviews.compactMap { $0 as? UITableViewCell }.sorted { $0.frame.minY < $1.frame.minY }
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

extension IndexPath {
    public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
    public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

    public var section: Int { first ?? 0 }
    public var row: Int { dropFirst().first ?? 0 }
    public var item: Int { row }
}
