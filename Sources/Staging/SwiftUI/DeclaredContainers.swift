import ButtonFaces
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProposalLayout

/// Makes the nodes of the views that hold others.
@MainActor
struct DeclaredContainers {
    typealias ID = LayoutTree.ID

    /// From a row's edges to its content. Across they are iOS 26's, which leave more room than those before it.
    static let rowInsets: Insets = Insets(across: 16, down: 11)
    private static let listMargin: CGFloat = 16
    private static let leastRowHeight: CGFloat = 44

    let tree: DeclaredTree

    private var scope: OperandScope { tree.scope }

    func nodes(for container: Container, holding content: ViewNode, in environment: ViewEnvironment) -> [ID] {
        switch container {
        case .stack(let isVertical, let spacing, let alignment):
            let axis: LayoutAxis = isVertical ? .down : .across
            var inner: ViewEnvironment = environment.inside(along: axis)
            if !isVertical || !environment.scrolls { inner.stateDoubt = inner.stateDoubt ?? stateDoubt(among: content) }
            let children: [ID] = tree.nodes(for: content, in: inner)
            let id: ID = tree.add(.stack(axis, spacing: scope.read(spacing), alignment: alignment.point, children))
            guard case .unknown(let reason) = scope.resolved(spacing), children.count > 1 else { return [id] }
            return [tree.unknown(id, along: [axis], reason)]
        case .layers(let alignment):
            return [tree.add(.layers(alignment: alignment.point, layers(content, in: environment.inside())))]
        case .whole(let alignment):
            let child: ID = tree.single(
                content, in: environment.inside(along: .down), along: alignment.down == 0 ? nil : .down)
            return [tree.add(.frame(across: .whole, down: .whole, alignment: alignment.point, child))]
        case .firstThatFits(let across, let down):
            var inner: ViewEnvironment = environment.inside()
            inner.comesAndGoes = true
            return [tree.add(.firstThatFits(axes(across, down), tree.nodes(for: content, in: inner)))]
        case .grid(let count, let least, let spacing):
            let children: [ID] = tree.nodes(for: content, in: environment.inside())
            let id: ID = tree.add(
                .grid(count: count, least: scope.read(least), spacing: scope.read(spacing) ?? 8, children))
            guard case .unknown(let reason) = scope.resolved(least) else { return [id] }
            return [tree.unknown(id, reason)]
        case .scroll(let across, let down):
            return [scrolling(axes(across, down), in: environment) { tree.single(content, in: $0, along: .down) }]
        case .list: return [list(content, in: environment)]
        case .arranging(let reason):
            var inner: ViewEnvironment = environment.inside(along: .down)
            inner.roomDoubt = reason
            tree.label?.take(nil, in: environment, evidence: [.behavior: .unknown(reason)])
            return [unplaced(content, doubting: [.color], reason, in: inner)]
        case .unknown(let reason):
            tree.label?.take(nil, in: environment, evidence: [.label: .unknown(reason), .behavior: .unknown(reason)])
            return [unplaced(content, doubting: [.layout, .color], reason, in: environment.inside(along: .down))]
        }
    }

    /// The content of a view that is not modelled, as a column whose size and place are open.
    /// - Parameter aspects: What else is in doubt about the buttons in it.
    private func unplaced(
        _ content: ViewNode, doubting aspects: [Aspect], _ reason: Reason, in environment: ViewEnvironment
    ) -> ID {
        var inner: ViewEnvironment = environment
        if content.showsReportedButton { inner.weaken(aspects, to: .assumed(reason)) }
        inner.weaken([.position], to: .unknown(reason))
        tree.unknownLooks.append(reason)
        return tree.unknown(tree.single(content, in: inner, along: .down), reason)
    }

    func decorated(
        _ base: ViewNode, by decoration: ViewNode, isBehind: Bool, at alignment: ViewAlignment,
        in environment: ViewEnvironment
    ) -> [ID] {
        // Each view of a group gets a decoration of its own.
        if case .group(let children) = base {
            let each: [ViewNode.Child] = children.map {
                ViewNode.Child(.decorated($0.node, by: decoration, isBehind: isBehind, alignment), when: $0.when)
            }
            return tree.nodes(for: .group(each), in: environment)
        }
        var around: ViewEnvironment = environment.inside()
        around.clip = environment.clip
        let start: Int = tree.unknownLooks.count
        // Views are made from back to front.
        var other: ID? = isBehind ? tree.single(decoration, in: around, along: nil) : nil
        let children: [ID] = tree.nodes(for: base, in: over(unknownLooksFrom: start, environment))
        other = other ?? tree.single(decoration, in: over(unknownLooksFrom: start, around), along: nil)
        guard let other, let first = children.first else { return [] }
        return [tree.add(.decorated(first, by: other, alignment: alignment.point))] + children.dropFirst()
    }

    /// For what lies over views that could not be drawn.
    private func over(unknownLooksFrom start: Int, _ environment: ViewEnvironment) -> ViewEnvironment {
        var inner: ViewEnvironment = environment
        if start < tree.unknownLooks.count { inner.weaken([.color], to: .unknown(tree.unknownLooks[start])) }
        return inner
    }

    private func layers(_ content: ViewNode, in environment: ViewEnvironment) -> [ID] {
        guard case .group(let children) = content else { return tree.nodes(for: content, in: environment) }
        let start: Int = tree.unknownLooks.count
        return children.flatMap { tree.nodes(for: .group([$0]), in: over(unknownLooksFrom: start, environment)) }
    }

    private func axes(_ across: Bool, _ down: Bool) -> [LayoutAxis] {
        (across ? [.across] : []) + (down ? [.down] : [])
    }

    /// Conditions that were read apart may exclude each other.
    private func stateDoubt(among content: ViewNode) -> Reason? {
        func guards(in node: ViewNode) -> [Guard] {
            guard case .group(let children) = node else { return [] }
            return children.filter { scope.holds($0.when) }.flatMap {
                $0.when.isAlways ? guards(in: $0.node) : [$0.when]
            }
        }
        let open: [Int] = guards(in: content).compactMap(\.clauses.last?.branch)
        guard Set(open).count > 1 else { return nil }
        return tree.script.branches[open[0]].origin.saying("the views beside it may never be shown together")
    }

    /// The content goes into a view of its own, so that what lies outside it can be scrolled to.
    private func scrolling(_ axes: [LayoutAxis], in environment: ViewEnvironment, content: (ViewEnvironment) -> ID)
        -> ID
    {
        var inner: ViewEnvironment = environment.inside(along: .down)
        inner.scrolls = true
        guard tree.label == nil else { return tree.add(.scroll(axes, content(inner))) }
        let view = UIView()
        let outer: UIView = tree.holder
        tree.record(view, kind: .scrollView, look: .known)
        tree.holder = view
        let child: ID = content(inner)
        tree.holder = outer
        let id: ID = tree.add(.scroll(axes, child))
        tree.place(view, at: id, in: environment)
        return id
    }

    private func list(_ content: ViewNode, in environment: ViewEnvironment) -> ID {
        let style: String = scope.known(environment.listStyle)?.spelling.lowercased() ?? ""
        let isInset: Bool = !["plain", "grouped", "inset"].contains { style == $0 || style == $0 + "liststyle" }
        return scrolling([.down], in: environment) { scrolled in
            var inner: ViewEnvironment = scrolled
            (inner.isRow, inner.stackAxis) = (true, .across)
            inner.weaken([.color], to: .assumed(Reason("the list may give its rows another colour")))
            let page: [ID] = DeclaredLeaves(tree: tree).fill(
                .rectangle, .known(.member("secondarySystemGroupedBackground", namespaces: [])), in: ViewEnvironment())
            let rows: [ID] = tree.nodes(for: content, in: inner).map(row)
            let stack: ID = tree.add(.stack(.down, spacing: 0, alignment: .zero, rows))
            return tree.add(
                .padding(
                    Insets(across: isInset ? Self.listMargin : 0, down: 0),
                    tree.add(.decorated(stack, by: page[0], alignment: .zero))))
        }
    }

    private func row(_ content: ID) -> ID {
        let padded: ID = tree.add(.padding(Self.rowInsets, content))
        let row: ID = tree.add(
            .frame(
                across: .whole, down: FrameRule(least: Self.leastRowHeight), alignment: CGPoint(x: 0, y: 0.5), padded))
        // Nodes are added from the inside out, so a row's button is the last one before its content.
        if let place = tree.layout.targets.lastIndex(where: { $0.node <= content }), tree.layout.targets[place].isRow,
            tree.layout.targets[place].row == nil
        {
            tree.layout.targets[place].row = row
        }
        return row
    }
}
