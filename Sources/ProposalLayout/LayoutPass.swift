import Foundation

/// Lays one tree out: a parent proposes a size, and its child answers with any size that it likes.
package final class LayoutPass {
    /// Where a node ends up, and what it was offered.
    package struct Placement: Equatable, Sendable {
        package var frame: CGRect
        package let proposal: Proposal
    }

    /// A node's size, and where each child that it shows lies in it.
    struct Arrangement {
        var size: CGSize
        var children: [(id: LayoutTree.ID, proposal: Proposal, origin: CGPoint)] = []
    }

    /// A proposal to a node. A length that is left open is minus infinity.
    private struct Question: Hashable {
        let id: LayoutTree.ID
        let width: Double
        let height: Double
    }

    /// What a shape is when it is asked for its ideal size.
    private static let idealFill: CGFloat = 10
    /// What an unknown node adds at its greatest, where nothing bounds it.
    private static let unboundedGrowth: CGFloat = 100

    let nodes: [LayoutNode]
    private let end: UnknownEnd
    private let measure: (LayoutTree.ID, Proposal) -> CGSize
    /// Nil where nothing is kept.
    private var sizes: [Question: CGSize]?

    package init(
        _ tree: LayoutTree, at end: UnknownEnd = .least, keepsSizes: Bool = true,
        measure: @escaping (LayoutTree.ID, Proposal) -> CGSize
    ) {
        nodes = tree.nodes
        self.end = end
        self.measure = measure
        sizes = keepsSizes ? Dictionary(minimumCapacity: 4 * nodes.count) : nil
    }

    package func size(of id: LayoutTree.ID, in proposal: Proposal) -> CGSize {
        let question = Question(id: id, width: proposal.width ?? -.infinity, height: proposal.height ?? -.infinity)
        if let known = sizes?[question] { return known }
        let size: CGSize = arrangement(of: id, in: proposal).size
        sizes?[question] = size
        return size
    }

    /// Whether it has one size, whatever it is offered.
    package func isRigid(_ id: LayoutTree.ID) -> Bool {
        let ends: [Proposal] = [Proposal(width: 0, height: 0), Proposal(width: .infinity, height: .infinity)]
        return ends.allSatisfy { size(of: id, in: $0) == size(of: id, in: Proposal()) }
    }

    /// Offers the root an area, and centres it there. A node that is not shown has no placement.
    package func arrange(_ root: LayoutTree.ID, in area: CGRect, isMirrored: Bool = false) -> [Placement?] {
        var placements: [Placement?] = Array(repeating: nil, count: nodes.count)
        let spare: CGPoint = offset(
            of: size(of: root, in: Proposal(area.size)), in: area.size, at: CGPoint(x: 0.5, y: 0.5))
        var waiting: [(id: LayoutTree.ID, proposal: Proposal, origin: CGPoint)] = [
            (root, Proposal(area.size), CGPoint(x: area.minX + spare.x, y: area.minY + spare.y))
        ]
        while let (id, proposal, origin) = waiting.popLast() {
            let own: Arrangement = arrangement(of: id, in: proposal)
            let x: CGFloat = isMirrored ? area.minX + area.maxX - origin.x - own.size.width : origin.x
            placements[id] = Placement(
                frame: CGRect(origin: CGPoint(x: x, y: origin.y), size: own.size), proposal: proposal)
            waiting += own.children.map {
                ($0.id, $0.proposal, CGPoint(x: origin.x + $0.origin.x, y: origin.y + $0.origin.y))
            }
        }
        return placements
    }

    private func arrangement(of id: LayoutTree.ID, in proposal: Proposal) -> Arrangement {
        switch nodes[id] {
        case .measured: return Arrangement(size: measure(id, proposal))
        case .fill:
            return Arrangement(
                size: CGSize(width: proposal.width ?? Self.idealFill, height: proposal.height ?? Self.idealFill))
        case .spacer(let least, let own):
            var size: CGSize = .zero
            for axis in own.map({ [$0] }) ?? [.across, .down] { size[axis] = max(least, proposal[axis] ?? 0) }
            return Arrangement(size: size)
        case .stack(let axis, let spacing, let alignment, let children):
            return StackLayout(pass: self, axis: axis, children: children).arrangement(
                in: proposal, spacing: spacing, alignment: alignment)
        case .layers(let alignment, let children): return layers(children, in: proposal, at: alignment)
        case .grid(let count, let least, let spacing, let children):
            return GridLayout(pass: self, children: children, spacing: spacing).arrangement(
                in: proposal, count: count, least: least)
        case .firstThatFits(let axes, let children):
            let ideal: Proposal = axes.reduce(proposal) { $0.with(nil, along: $1) }
            let fitting: LayoutTree.ID? = children.first { child in
                axes.allSatisfy { size(of: child, in: ideal)[$0] <= proposal[$0] ?? .infinity }
            }
            return (fitting ?? children.last).map { holding($0, in: proposal) } ?? Arrangement(size: .zero)
        case .scroll(let axes, let child):
            var scroll: Arrangement = holding(child, in: axes.reduce(proposal) { $0.with(nil, along: $1) })
            for axis in axes { scroll.size[axis] = proposal[axis] ?? scroll.size[axis] }
            return scroll
        case .padding(let insets, let child):
            let inner = Proposal(
                width: proposal.width.map { max(0, $0 - insets.total.width) },
                height: proposal.height.map { max(0, $0 - insets.total.height) })
            var padded: Arrangement = holding(child, in: inner, at: CGPoint(x: insets.leading, y: insets.top))
            for axis in [LayoutAxis.across, .down] {
                padded.size[axis] = max(0, padded.size[axis] + insets.total[axis])
            }
            return padded
        case .frame(let across, let down, let alignment, let child):
            let inner = Proposal(width: across.passed(proposal.width), height: down.passed(proposal.height))
            let content: CGSize = size(of: child, in: inner)
            let own = CGSize(
                width: across.answer(to: proposal.width, child: content.width),
                height: down.answer(to: proposal.height, child: content.height))
            return Arrangement(size: own, children: [(child, inner, offset(of: content, in: own, at: alignment))])
        case .fixedSize(let axes, let child):
            return holding(child, in: axes.reduce(proposal) { $0.with(nil, along: $1) })
        case .priority(_, let child): return holding(child, in: proposal)
        case .aspect(let ratio, let fills, let child):
            return holding(child, in: shaped(proposal, to: ratio, of: child, fills: fills))
        case .offset(let offset, let child): return holding(child, in: proposal, at: offset)
        case .decorated(let child, let decoration, let alignment):
            var whole: Arrangement = holding(child, in: proposal)
            guard whole.size.width.isFinite, whole.size.height.isFinite else { return whole }
            whole.children.append(
                (
                    decoration, Proposal(whole.size),
                    offset(of: size(of: decoration, in: Proposal(whole.size)), in: whole.size, at: alignment)
                ))
            return whole
        case .unknown(let axes, let child): return unknown(along: axes, child, in: proposal)
        }
    }

    private func holding(_ child: LayoutTree.ID, in proposal: Proposal, at origin: CGPoint = .zero) -> Arrangement {
        Arrangement(size: size(of: child, in: proposal), children: [(child, proposal, origin)])
    }

    func offset(of inner: CGSize, in outer: CGSize, at alignment: CGPoint) -> CGPoint {
        CGPoint(x: (outer.width - inner.width) * alignment.x, y: (outer.height - inner.height) * alignment.y)
    }

    /// A spacer has the lowest that there is.
    func priority(of id: LayoutTree.ID) -> Double {
        switch nodes[id] {
        case .priority(let priority, _): priority
        case .spacer: -.infinity
        case .padding(_, let child), .frame(_, _, _, let child), .fixedSize(_, let child), .offset(_, let child),
            .decorated(let child, _, _):
            if case .spacer = nodes[child] { 0 } else { priority(of: child) }
        default: 0
        }
    }

    /// It is as large as its largest children of the highest priority.
    private func layers(_ children: [LayoutTree.ID], in proposal: Proposal, at alignment: CGPoint) -> Arrangement {
        let highest: Double? = children.map(priority).max()
        let leaders: [CGSize] = children.filter { priority(of: $0) == highest }.map { size(of: $0, in: proposal) }
        let own = CGSize(width: leaders.map(\.width).max() ?? 0, height: leaders.map(\.height).max() ?? 0)
        return Arrangement(
            size: own,
            children: children.map { ($0, proposal, offset(of: size(of: $0, in: proposal), in: own, at: alignment)) })
    }

    private func shaped(_ proposal: Proposal, to given: CGFloat?, of child: LayoutTree.ID, fills: Bool) -> Proposal {
        let ideal: CGSize = size(of: child, in: Proposal())
        let ratio: CGFloat = given ?? ideal.width / ideal.height
        let widths: [CGFloat] = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        guard ratio.isFinite, ratio > 0, let width = fills ? widths.max() : widths.min() else { return proposal }
        return Proposal(width: width, height: width / ratio)
    }

    private func unknown(along axes: [LayoutAxis], _ child: LayoutTree.ID?, in proposal: Proposal) -> Arrangement {
        let inner: Proposal =
            end == .least ? proposal : axes.reduce(proposal) { $0.with(proposal[$1].map { $0 / 2 }, along: $1) }
        var own: Arrangement = child.map { holding($0, in: inner) } ?? Arrangement(size: .zero)
        for axis in end == .least ? [] : axes {
            own.size[axis] = max(own.size[axis], proposal[axis] ?? own.size[axis] + Self.unboundedGrowth)
        }
        return own
    }
}
