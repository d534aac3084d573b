/// A linear relation between two attributes: first = multiplier x second + constant.
@preconcurrency @MainActor
open class NSLayoutConstraint: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// How the first side compares with the second.
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    /// Across or down.
    public enum Axis: Int, Sendable { case horizontal, vertical }

    /// An edge, a centre, a length or a baseline of a view or a guide.
    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin
        case trailingMargin, centerXWithinMargins, centerYWithinMargins

        package var isSize: Bool { self == .width || self == .height }
        package var isDirectional: Bool { [.leading, .trailing, .leadingMargin, .trailingMargin].contains(self) }

        package var isVertical: Bool {
            switch self {
            case .top, .bottom, .height, .centerY, .lastBaseline, .firstBaseline, .topMargin, .bottomMargin,
                .centerYWithinMargins:
                true
            default: false
            }
        }
    }

    /// A view or a layout guide. It is not retained.
    public private(set) weak var firstItem: AnyObject?
    public private(set) weak var secondItem: AnyObject?
    public let firstAttribute: Attribute
    public let secondAttribute: Attribute
    public let relation: Relation
    public let multiplier: CGFloat

    open var constant: CGFloat { didSet { if constant != oldValue { holder?.setNeedsSolving() } } }
    open var priority: UILayoutPriority = .required { didSet { if priority != oldValue { holder?.setNeedsSolving() } } }

    /// Names the constraint in messages.
    open var identifier: String?

    /// The view whose `constraints` list this one.
    weak var holder: UIView?
    /// The file and line that it was read from.
    package var origin: (path: String, line: Int)?
    var wasReportedBroken: Bool = false

    public init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
    ) {
        firstItem = view1 as? UIView ?? view1 as? UILayoutGuide
        secondItem = view2 as? UIView ?? view2 as? UILayoutGuide
        (firstAttribute, secondAttribute) = (attr1, view2 == nil ? .notAnAttribute : attr2)
        (self.relation, self.multiplier, constant) = (relation, multiplier, c)
    }

    /// A constraint on nothing, which apps use as a property's first value.
    public override init() {
        (firstAttribute, secondAttribute, relation, multiplier, constant) = (
            .notAnAttribute, .notAnAttribute, .equal, 1, 0
        )
    }

    /// Activating adds the constraint to the nearest view that holds both items.
    open var isActive: Bool {
        get { holder != nil }
        set {
            guard newValue != isActive else { return }
            guard newValue else { return holder?.release(self) ?? () }
            guard let ancestor = commonAncestor else {
                return Warnings.report("\(summary) was not activated: its items have no common ancestor.")
            }
            ancestor.hold(self)
        }
    }

    open class func activate(_ constraints: [NSLayoutConstraint]) { for each in constraints { each.isActive = true } }
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for each in constraints { each.isActive = false }
    }

    /// The views that the items are, or belong to. Nil once an item has gone.
    var views: (first: UIView, second: UIView?)? {
        func view(_ item: AnyObject?) -> UIView? { item as? UIView ?? (item as? UILayoutGuide)?.owningView }
        guard let first = view(firstItem) else { return nil }
        return secondAttribute == .notAnAttribute ? (first, nil) : view(secondItem).map { (first, $0) }
    }

    private var commonAncestor: UIView? {
        guard let (first, second) = views else { return nil }
        return sequence(first: first) { $0.parent }.first { second?.isDescendant(of: $0) ?? true }
    }

    /// The constraint as an equation, for messages.
    package var summary: String {
        func name(_ item: AnyObject?) -> String {
            (item as? UIView)?.layoutName ?? (item as? UILayoutGuide)?.layoutName ?? "nil"
        }
        func number(_ value: CGFloat) -> String { String(format: "%g", Double(value)) }
        var right = number(constant)
        if secondAttribute != .notAnAttribute {
            right = (multiplier == 1 ? "" : "\(number(multiplier)) * ") + "\(name(secondItem)).\(secondAttribute)"
            if constant != 0 { right += (constant < 0 ? " - " : " + ") + number(abs(constant)) }
        }
        let sign = relation == .equal ? "=" : relation == .lessThanOrEqual ? "<=" : ">="
        return (identifier.map { "\"\($0)\": " } ?? "") + "\(name(firstItem)).\(firstAttribute) \(sign) \(right)"
    }
}

extension UIView {
    /// The class, with the words that a person would know the view by.
    var layoutName: String {
        "\(type(of: self))" + ((accessibilityIdentifier ?? accessibilityLabel).map { "(\($0.prefix(30)))" } ?? "")
    }
}
