/// Lays views out in a row or a column, with Auto Layout.
@preconcurrency @MainActor
open class UIStackView: UIView {
    /// How the length is shared out along the axis.
    public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    /// Where the views lie across the axis.
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    /// As a custom spacing: the stack's own.
    public nonisolated static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    /// As a spacing: the standard 8 pt.
    public nonisolated static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    private var arranged: [UIView] = [] { didSet { setNeedsSolving() } }
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:] { didSet { setNeedsSolving() } }

    public override init(frame: CGRect) { super.init(frame: frame) }

    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        coder.fill(self, as: UIStackView.self)
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { setNeedsSolving() } }
    open var distribution: Distribution = .fill { didSet { setNeedsSolving() } }
    open var alignment: Alignment = .fill { didSet { setNeedsSolving() } }
    open var spacing: CGFloat = 0 { didSet { setNeedsSolving() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { setNeedsSolving() } }

    /// In a column, measures the spacing from each view's last baseline to the next one's first.
    open var isBaselineRelativeArrangement: Bool = false { didSet { setNeedsSolving() } }

    /// A hidden one takes no length and no spacing.
    open var arrangedSubviews: [UIView] { arranged }

    open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: .max) }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        if view.parent === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        guard view.parent === self else { return }
        view.translatesAutoresizingMaskIntoConstraints = false
        arranged.insert(view, at: min(max(0, stackIndex), arranged.count))
    }

    /// The view stays a subview.
    open func removeArrangedSubview(_ view: UIView) { forget(view) }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arrangedSubview.parent === self else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    open override var forFirstBaselineLayout: UIView { baselineView(among: arranged) }
    open override var forLastBaselineLayout: UIView { baselineView(among: arranged.reversed()) }

    /// The view at that end of a column, or the tallest of a row.
    private func baselineView(among views: [UIView]) -> UIView {
        let shown = views.filter { !$0.isHidden }
        let tallest = { shown.max { $0.intrinsicContentSize.height < $1.intrinsicContentSize.height } }
        return (axis == .vertical ? shown.first : tallest()) ?? self
    }

    override var defaultMargins: UIEdgeInsets { .zero }

    func forget(_ view: UIView) {
        arranged.removeAll { $0 === view }
        customSpacings[ObjectIdentifier(view)] = nil
    }

    func gap(after view: UIView) -> CGFloat {
        let gap = customSpacings[ObjectIdentifier(view)] ?? spacing
        return gap == Self.spacingUseSystem ? 8 : gap.isFinite && abs(gap) < 1e9 ? gap : 0
    }

    func arrangement(in system: LayoutSystem) -> StackArrangement { StackArrangement(of: self, in: system) }
}
