internal import Cassowary

/// The equations of one tree of views, solved once. A copy that was made before that serves other intrinsic sizes.
@MainActor
final class LayoutSystem {
    struct Node {
        let view: UIView
        let frame: LayoutBox
        let parent: Int?
        /// Whether constraints decide the frame.
        let isPlaced: Bool
        var intrinsicSize: CGSize = CGSize(width: -1, height: -1)
        /// Those of its lengths that required equalities settle, so that its content has no say in them.
        var fixedWidth: Double?
        var fixedHeight: Double?
    }

    /// A line at a share of a view's height, and an offset from there.
    private struct Baseline: Equatable {
        let view: UIView
        let share: CGFloat
        let offset: CGFloat
    }

    /// Parents come before their subviews.
    private(set) var nodes: [Node] = []
    private(set) var guides: [(guide: UILayoutGuide, box: LayoutBox, owner: Int)] = []
    /// The insets that were taken as constants, though they depend on where views end up.
    private(set) var assumedInsets: [(view: UIView, kind: UILayoutGuide.Kind, insets: UIEdgeInsets)] = []
    private(set) var broken: [NSLayoutConstraint] = []
    private(set) var unconstrained: [(node: Int, attribute: NSLayoutConstraint.Attribute)] = []

    private var solver: Solver
    private var assumedBaselines: [(view: UIView, isFirst: Bool, line: Baseline)] = []
    /// Their shares follow the intrinsic sizes, and so are not among the equations that are kept.
    private var proportionalStacks: [UIStackView] = []
    private var indices: [ObjectIdentifier: Int] = [:]
    private var guideBoxes: [ObjectIdentifier: LayoutBox] = [:]
    private var wishes: [Float: [Solver.Wish]] = [:]

    /// - Parameters:
    ///   - sizesRoot: Whether the root's size is an unknown too.
    ///   - guarded: Views that must be kept from a negative size. Saying so of all would hide which are unconstrained.
    init(root: UIView, sizesRoot: Bool, guarded: Set<ObjectIdentifier>) {
        let count = Self.countViews(in: root)
        // Four unknowns for each view, and for most a pair of wishes on each length.
        solver = Solver(capacity: 12 * count)
        nodes.reserveCapacity(count)
        indices.reserveCapacity(count)
        let size = root.bounds.size
        let frame = LayoutBox(
            x: Linear(0), y: Linear(0), width: sizesRoot ? unknown() : Linear(size.width),
            height: sizesRoot ? unknown() : Linear(size.height))
        add(Node(view: root, frame: frame, parent: nil, isPlaced: sizesRoot))
        for node in nodes where guarded.contains(ObjectIdentifier(node.view)) {
            for length in [node.frame.width, node.frame.height] { add(length, .atLeast, Linear(0)) }
        }
        measure()
        let stacks: [UIStackView] = nodes.compactMap { $0.view as? UIStackView }
        for stack in stacks { stack.arrangement(in: self).addConstraints() }
        proportionalStacks = stacks.filter { $0.distribution == .fillProportionally }

        // Of two that conflict, the later breaks. A fixed size is what UIKit is usually seen to give up.
        let all = nodes.flatMap { $0.view.constraintState?.constraints ?? [] }
        for constraint in all where constraint.secondAttribute != .notAnAttribute { add(constraint) }
        for constraint in all where constraint.secondAttribute == .notAnAttribute { add(constraint) }
        for index in nodes.indices where nodes[index].isPlaced {
            nodes[index].fixedWidth = solver.fixedValue(of: nodes[index].frame.width)
            nodes[index].fixedHeight = solver.fixedValue(of: nodes[index].frame.height)
        }
    }

    init(copying other: LayoutSystem) {
        (nodes, guides, assumedInsets, broken) = (other.nodes, other.guides, other.assumedInsets, other.broken)
        (solver, indices, guideBoxes, wishes) = (other.solver, other.indices, other.guideBoxes, other.wishes)
        (assumedBaselines, proportionalStacks) = (other.assumedBaselines, other.proportionalStacks)
    }

    convenience init(remeasuring other: LayoutSystem) {
        self.init(copying: other)
        measure()
    }

    var hasCurrentInsets: Bool { assumedInsets.allSatisfy { $0.view.insets(of: $0.kind).finite == $0.insets } }

    /// Whether the insets and the baselines that it took as constants are still the views' own.
    var isCurrent: Bool {
        hasCurrentInsets && assumedBaselines.allSatisfy { findBaseline(of: $0.view, isFirst: $0.isFirst) == $0.line }
    }

    private func measure() {
        for index in nodes.indices where nodes[index].isPlaced {
            nodes[index].intrinsicSize = nodes[index].view.intrinsicContentSize
        }
    }

    private static func countViews(in view: UIView) -> Int {
        view.children.reduce(1) { $1.constraintState == nil ? $0 : $0 + countViews(in: $1) }
    }

    private func unknown() -> Linear { Linear(solver.newVariable()) }
    private func unknownBox() -> LayoutBox {
        LayoutBox(x: unknown(), y: unknown(), width: unknown(), height: unknown())
    }

    private func add(_ node: Node) {
        let index = nodes.count
        nodes.append(node)
        indices[ObjectIdentifier(node.view)] = index
        for guide in node.view.layoutGuides where guide.kind == nil {
            let box = unknownBox()
            guides.append((guide, box, index))
            guideBoxes[ObjectIdentifier(guide)] = box
        }
        for child in node.view.children where child.constraintState != nil {
            let isPlaced = !child.translatesAutoresizingMaskIntoConstraints
            add(
                Node(
                    view: child, frame: isPlaced ? unknownBox() : autoresized(child, in: node), parent: index,
                    isPlaced: isPlaced))
        }
    }

    /// An autoresizing mask as a constraint: the present frame, plus its shares of any change in the superview.
    private func autoresized(_ view: UIView, in parent: Node) -> LayoutBox {
        let (frame, size) = (view.layer.untransformedFrame.tamed, parent.view.bounds.size)
        let mask = parent.view.autoresizesSubviews ? view.autoresizingMask : []
        let across = mask.shares(vertical: false, start: frame.minX, length: frame.width, within: size.width)
        let down = mask.shares(vertical: true, start: frame.minY, length: frame.height, within: size.height)
        let (wider, taller) = (parent.frame.width - size.width, parent.frame.height - size.height)
        return LayoutBox(
            x: (parent.frame.x + frame.minX).adding(wider, times: across.start),
            y: (parent.frame.y + frame.minY).adding(taller, times: down.start),
            width: Linear(frame.width).adding(wider, times: across.length),
            height: Linear(frame.height).adding(taller, times: down.length))
    }

    /// By priority, what the views' content asks for. Of equals the later view is squeezed, and the earlier one stretched.
    private var contentWishes: [Float: [Solver.Wish]] {
        var levels: [Float: [Solver.Wish]] = [:]
        for (index, node) in nodes.enumerated() where node.isPlaced {
            for axis in [NSLayoutConstraint.Axis.horizontal, .vertical]
            where (axis == .horizontal ? node.fixedWidth : node.fixedHeight) == nil {
                let content: CGFloat = axis == .horizontal ? node.intrinsicSize.width : node.intrinsicSize.height
                guard content >= 0, content.isFinite else { continue }
                let length: Linear = node.frame.inset(by: node.view.alignmentRectInsets.finite).length(axis)
                let wanted = Linear(node.view.pixelGrid.up(min(content, 1e9)))
                // Even at 1000, content gives way to the app's required constraints.
                let resistance: Float = min(node.view.contentCompressionResistancePriority(for: axis).rawValue, 999.75)
                let hugging: Float = min(node.view.contentHuggingPriority(for: axis).rawValue, 999.75)
                levels[resistance, default: []].append(
                    Solver.Wish(Constraint(length, .atLeast, wanted), firmness: Double(nodes.count - index)))
                levels[hugging, default: []].append(
                    Solver.Wish(Constraint(length, .atMost, wanted), firmness: Double(index + 1)))
            }
        }
        return levels
    }

    // MARK: Terms

    /// The rectangle that constraints on the view refer to.
    func box(of view: UIView) -> LayoutBox? {
        indices[ObjectIdentifier(view)].map { nodes[$0].frame.inset(by: view.alignmentRectInsets.finite) }
    }

    func intrinsicSize(of view: UIView) -> CGSize? {
        indices[ObjectIdentifier(view)].map { nodes[$0].intrinsicSize }
    }

    func box(of view: UIView, inside kind: UILayoutGuide.Kind) -> LayoutBox? {
        guard let index = indices[ObjectIdentifier(view)] else { return nil }
        let known = assumedInsets.last { $0.view === view && $0.kind == kind }?.insets
        let insets = known ?? view.insets(of: kind).finite
        if known == nil { assumedInsets.append((view, kind, insets)) }
        return nodes[index].frame.inset(by: insets)
    }

    func baseline(of view: UIView, isFirst: Bool) -> Linear? {
        guard let line = findBaseline(of: view, isFirst: isFirst) else { return nil }
        assumedBaselines.append((view, isFirst, line))
        return box(of: line.view).map { $0.point(at: line.share, .vertical) + line.offset }
    }

    private func findBaseline(of view: UIView, isFirst: Bool) -> Baseline? {
        let source = isFirst ? view.forFirstBaselineLayout : view.forLastBaselineLayout
        if source !== view, source.isDescendant(of: view), let line = findBaseline(of: source, isFirst: isFirst) {
            return line
        }
        guard indices[ObjectIdentifier(view)] != nil else { return nil }
        let line = isFirst ? view.baselines.first : view.baselines.last
        return Baseline(view: view, share: line.share, offset: line.offset)
    }

    private func term(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute, mirrored: Bool) -> Linear? {
        if let guide = item as? UILayoutGuide, let owner = guide.owningView {
            let box = guide.kind.flatMap { self.box(of: owner, inside: $0) } ?? guideBoxes[ObjectIdentifier(guide)]
            return box?.value(of: attribute, mirrored: mirrored)
        }
        guard let item, let index = indices[ObjectIdentifier(item)] else { return nil }
        let view: UIView = nodes[index].view
        if attribute == .firstBaseline || attribute == .lastBaseline {
            return baseline(of: view, isFirst: attribute == .firstBaseline)
        }
        let isMargin: Bool = attribute.rawValue >= NSLayoutConstraint.Attribute.leftMargin.rawValue
        return (isMargin ? box(of: view, inside: .margins) : box(of: view))?.value(of: attribute, mirrored: mirrored)
    }

    // MARK: Constraints

    private func add(_ constraint: NSLayoutConstraint) {
        guard let holder = constraint.holder else { return }
        let (first, second) = (constraint.firstAttribute, constraint.secondAttribute)
        let mirrored = (first.isDirectional || second.isDirectional) && holder.isRightToLeft
        guard let left = term(constraint.firstItem, first, mirrored: mirrored),
            var right = second == .notAnAttribute ? Linear(0) : term(constraint.secondItem, second, mirrored: mirrored)
        else { return }
        if constraint.multiplier != 1 || second == .notAnAttribute {
            // A position is multiplied as a distance from the corner of the view that holds the constraint.
            let corner = first.isSize ? nil : term(holder, first.isVertical ? .top : .leading, mirrored: mirrored)
            let origin = corner ?? Linear(0)
            right = second == .notAnAttribute ? origin : origin.adding(right - origin, times: constraint.multiplier)
        }
        let relation: Constraint.Relation =
            constraint.relation == .equal ? .equal : constraint.relation == .lessThanOrEqual ? .atMost : .atLeast
        if !add(left, relation, right + constraint.constant, priority: constraint.priority.rawValue) {
            broken.append(constraint)
        }
    }

    /// Returns false for a required constraint that conflicts with those before it.
    @discardableResult
    func add(
        _ left: Linear, _ relation: Constraint.Relation, _ right: Linear, priority: Float = 1000, firmness: Double = 1
    ) -> Bool {
        let constraint = Constraint(left, relation, right)
        guard priority < 1000 else { return solver.require(constraint) }
        wishes[priority, default: []].append(Solver.Wish(constraint, firmness: firmness))
        return true
    }

    /// What nothing constrains keeps the value that it has.
    func solve() -> Solver.Solution {
        for stack in proportionalStacks { stack.arrangement(in: self).addProportions() }
        for (_, level) in contentWishes.merging(wishes, uniquingKeysWith: +).sorted(by: { $0.key > $1.key }) {
            solver.prefer(level)
        }
        solver.breakTies()
        let first = solver.solution()
        var isSettled = true
        for attribute in [NSLayoutConstraint.Attribute.width, .height, .left, .top] {
            let axis: NSLayoutConstraint.Axis = attribute.isVertical ? .vertical : .horizontal
            for index in nodes.indices where nodes[index].isPlaced {
                var unknown = attribute.isSize ? nodes[index].frame.length(axis) : nodes[index].frame.start(axis)
                guard first.mayBeUnconstrained(unknown) else { continue }
                let node = nodes[index]
                if !attribute.isSize, let parent = node.parent { unknown = unknown - nodes[parent].frame.start(axis) }
                let frame = node.view.layer.untransformedFrame
                let pair = attribute.isSize ? (frame.width, frame.height) : (frame.minX, frame.minY)
                guard solver.settle(unknown, at: axis == .horizontal ? pair.0 : pair.1) else { continue }
                unconstrained.append((index, attribute))
                isSettled = false
            }
        }
        return isSettled ? first : solver.solution()
    }
}
