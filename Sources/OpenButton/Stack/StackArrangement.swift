internal import Cassowary

/// The constraints that a stack view stands for. The priorities are those that UIKit's logs show.
@MainActor
struct StackArrangement {
    private typealias Item = (view: UIView, box: LayoutBox)

    private let stack: UIStackView
    private let system: LayoutSystem
    private let along: NSLayoutConstraint.Axis
    private let across: NSLayoutConstraint.Axis
    private let canvas: LayoutBox?
    private let items: [Item]

    init(of stack: UIStackView, in system: LayoutSystem) {
        (self.stack, self.system, along) = (stack, system, stack.axis)
        across = stack.axis == .horizontal ? .vertical : .horizontal
        let isRightToLeft = stack.isRightToLeft
        func directed(_ box: LayoutBox) -> LayoutBox { isRightToLeft ? box.mirrored : box }
        let area =
            stack.isLayoutMarginsRelativeArrangement ? system.box(of: stack, inside: .margins) : system.box(of: stack)
        canvas = area.map(directed)
        items = stack.arrangedSubviews.compactMap { view in system.box(of: view).map { (view, directed($0)) } }
    }

    func addConstraints() {
        guard let canvas else { return }
        let shown = items.filter { !$0.view.isHidden }
        if shown.isEmpty {
            for axis in [along, across] { system.add(canvas.length(axis), .equal, Linear(0), priority: 49) }
        } else {
            distribute(shown, in: canvas)
            align(shown, in: canvas)
        }
        tuckAwayHiddenViews(in: canvas)
    }

    /// What a stack that fills proportionally adds, once its views are measured.
    func addProportions() {
        let shown: [Item] = items.filter { !$0.view.isHidden }
        let lengths: [CGFloat] = shown.map { naturalLength(of: $0.view) }
        // UIKit counts the spacing in the whole, and so gives the last view what is left.
        let whole: CGFloat = lengths.reduce(spacing(between: shown), +)
        guard let canvas, whole > 0, shown.count > 1 else { return }
        for (index, (item, length)) in zip(shown, lengths).enumerated() {
            let share: Linear = canvas.length(along) * Double(length / whole)
            system.add(item.box.length(along), .equal, share, priority: Float(max(751, 999 - index)))
        }
    }

    private func spacing(between shown: [Item]) -> CGFloat {
        shown.dropLast().reduce(0) { $0 + stack.gap(after: $1.view) }
    }

    private func distribute(_ shown: [Item], in canvas: LayoutBox) {
        let (first, last) = (shown[0].box, shown[shown.count - 1].box)
        let isSpread = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        system.add(first.start(along), .equal, canvas.start(along))
        for (index, (previous, next)) in zip(shown, shown.dropFirst()).enumerated() {
            let gap = self.gap(from: previous, to: next)
            system.add(gap, isSpread ? .atLeast : .equal, Linear(stack.gap(after: previous.view)))
            if stack.distribution == .fillEqually { system.add(next.box.length(along), .equal, first.length(along)) }
            guard index > 0 else { continue }
            if stack.distribution == .equalSpacing { system.add(gap, .equal, self.gap(from: shown[0], to: shown[1])) }
            if stack.distribution == .equalCentering, shown.count > 100 {
                // So many have no order of priority left, and a chain of them makes the solver's rows dense.
                let share: Double = Double(index) / Double(shown.count - 1)
                let place = first.middle(along) * (1 - share) + last.middle(along) * share
                system.add(previous.box.middle(along), .equal, place, priority: 51)
            } else if stack.distribution == .equalCentering {
                system.add(
                    next.box.middle(along) - previous.box.middle(along), .equal,
                    shown[1].box.middle(along) - first.middle(along), priority: Float(max(51, 150 - index)))
            }
        }
        system.add(canvas.end(along), .equal, last.end(along))
        if isSpread { system.add(canvas.length(along), .equal, Linear(0), priority: 49) }

        let wrapping = shown.filter(\.view.wrapsText)
        if along == .horizontal, stack.distribution == .fill, wrapping.count > 1 {
            let share = (canvas.width - Double(spacing(between: shown))) * (1 / Double(shown.count))
            for item in wrapping { system.add(item.box.width, .equal, share, priority: 760) }
        }
    }

    private func gap(from previous: Item, to next: Item) -> Linear {
        if along == .vertical, stack.isBaselineRelativeArrangement,
            let lower = system.baseline(of: next.view, isFirst: true),
            let upper = system.baseline(of: previous.view, isFirst: false)
        {
            return lower - upper
        }
        return next.box.start(along) - previous.box.end(along)
    }

    /// The intrinsic length, a nested stack's own, or else the length that the view is constrained to.
    private func naturalLength(of view: UIView) -> CGFloat {
        let size = system.intrinsicSize(of: view) ?? .zero
        let intrinsic = along == .horizontal ? size.width : size.height
        if intrinsic > 0 { return intrinsic }
        if let nested = view as? UIStackView {
            let shown = nested.arrangedSubviews.filter { !$0.isHidden }
            let lengths = shown.map(naturalLength)
            guard nested.axis == along else { return lengths.max() ?? 0 }
            return lengths.reduce(0, +) + shown.dropLast().reduce(0) { $0 + nested.gap(after: $1) }
        }
        let own = view.constraints.first {
            $0.firstItem === view && $0.secondAttribute == .notAnAttribute
                && $0.firstAttribute.isVertical == (along == .vertical)
        }
        return max(0, own?.constant ?? 0)
    }

    private func align(_ shown: [Item], in canvas: LayoutBox) {
        let isBaseline = stack.alignment == .firstBaseline || stack.alignment == .lastBaseline
        // Baselines mean nothing across a column.
        let alignment = isBaseline && along == .vertical ? .leading : stack.alignment
        for (index, (view, box)) in shown.enumerated() {
            if alignment == .fill {
                system.add(box.start(across), .equal, canvas.start(across))
                system.add(box.length(across), .equal, canvas.length(across))
                continue
            }
            if alignment == .center { system.add(box.middle(across), .equal, canvas.middle(across)) }
            if isBaseline, along == .horizontal, index > 0,
                let own = system.baseline(of: view, isFirst: alignment == .firstBaseline),
                let common = system.baseline(of: shown[0].view, isFirst: alignment == .firstBaseline)
            {
                system.add(own, .equal, common)
            }
            system.add(box.start(across), alignment == .leading ? .equal : .atLeast, canvas.start(across))
            system.add(box.end(across), alignment == .trailing ? .equal : .atMost, canvas.end(across))
            system.add(box.length(across), .equal, Linear(0), priority: 25)
        }
        guard alignment != .fill else { return }
        system.add(canvas.length(across), .equal, Linear(0), priority: 49)
        // In a stack that is taller than its views, they keep to the side of their baseline.
        if alignment == .firstBaseline { system.add(shown[0].box.y, .equal, canvas.y, priority: 24) }
        if alignment == .lastBaseline { system.add(shown[0].box.end(across), .equal, canvas.end(across), priority: 24) }
    }

    /// Unlike UIKit's, these give way to a hidden view's own constraints instead of conflicting with them.
    private func tuckAwayHiddenViews(in canvas: LayoutBox) {
        var edge = canvas.start(along)
        for (view, box) in items {
            guard view.isHidden else {
                edge = box.end(along)
                continue
            }
            system.add(box.start(along), .equal, edge)
            system.add(box.start(across), .equal, canvas.start(across))
            system.add(box.length(along), .equal, Linear(0), priority: 999.9)
            system.add(box.length(across), .equal, canvas.length(across), priority: 0.5)
        }
    }
}
