import ButtonModel

extension ViewNode {
    /// The trees that are laid out apart from each other, and that show a reported button: its own, and each that it presents.
    /// - Parameter seen: What has been presented so far. A part that adds nothing to that is left out.
    func parts(besides seen: inout [Placement: Repeats], noting omissions: Omissions) -> [(
        placement: Placement, node: ViewNode
    )] {
        let others: [(placement: Placement, node: ViewNode)] = presented.filter { placement, node in
            seen[placement, default: Repeats()].admit(
                node, noting: [.screen, .bar].contains(placement) ? omissions : nil)
        }
        let all: [(placement: Placement, node: ViewNode)] = (showsReportedButton ? [(.screen, self)] : []) + others
        // What the system places needs no tree of its own.
        let shared: [(placement: Placement, node: ViewNode)] = [Placement.bar, .actions, .unknown].map { placement in
            (
                placement,
                .all(
                    all.filter { $0.placement == placement }.map {
                        placement == .bar
                            ? $0.node.inBar(noting: omissions) : $0.node.trimmed(isApart: true, noting: nil)
                    })
            )
        }
        return all.filter { $0.placement == .screen }.map {
            (.screen, $0.node.trimmed(isApart: false, noting: omissions))
        }
            + shared.filter(\.node.showsReportedButton)
    }

    /// The items of one bar share its width as UIKit's do: the narrow ones keep theirs, and the wide ones share the rest.
    private func inBar(noting omissions: Omissions) -> ViewNode {
        let gap: Length = .known(.constant(Double(BarLayout.gap)))
        return .container(
            .stack(isVertical: false, spacing: gap, ViewAlignment()), trimmed(isApart: false, noting: omissions))
    }

    /// What it presents, each under the guards and in the environment that hold where it does.
    private var presented: [(placement: Placement, node: ViewNode)] {
        var found: [(placement: Placement, node: ViewNode)] = children.flatMap { child in
            child.node.presented.map { ($0.placement, .any([Child($0.node, when: child.when)])) }
        }
        switch self {
        case .presenting(_, let placement, let content): found += [(placement, content)] + content.presented
        case .modified(_, let change) where change.reachesPresented:
            found = found.map { ($0.placement, $0.node.with(change)) }
        default: break
        }
        return found
    }

    /// Without the rows that cannot change a reported button's size.
    /// - Parameter omissions: Nil if it is not laid out, so that nothing around the buttons matters but what they inherit.
    private func trimmed(isApart: Bool, noting omissions: Omissions?) -> ViewNode {
        let isAlone: Bool = omissions == nil
        guard showsReportedButton else { return isAlone ? .empty : isApart ? .omittedRow : self }
        switch self {
        case .group(let children):
            var seen: [Guard: Repeats] = [:]
            return .group(
                children.map { child in
                    // The rows of one `ForEach` may all have the same buttons.
                    let isKept: Bool =
                        !isApart || children.count == 1 || !child.node.showsReportedButton
                        || seen[child.when, default: Repeats()].admit(child.node, noting: omissions)
                    return Child(
                        (isKept ? child.node : .empty).trimmed(isApart: isApart, noting: omissions), when: child.when)
                })
        case .modified(let base, let change):
            let inner: ViewNode = base.trimmed(isApart: isApart, noting: omissions)
            return !isAlone || change.isInherited ? inner.with(change) : inner
        case .presenting(let base, _, _): return base.trimmed(isApart: isApart, noting: omissions)
        case .container where isAlone, .decorated where isAlone, .label where isAlone:
            return .all(children.map { $0.node.trimmed(isApart: true, noting: nil) })
        case .decorated(let base, let decoration, let isBehind, let alignment) where base.showsReportedButton:
            return .decorated(
                base.trimmed(isApart: isApart, noting: omissions), by: decoration, isBehind: isBehind, alignment)
        case .container(let container, let content):
            let keepsApart: Bool =
                switch container {
                case .list: true
                case .scroll(_, let down): down
                case .stack(let isVertical, _, _): isVertical && isApart
                default: false
                }
            return .container(container, content.trimmed(isApart: keepsApart, noting: omissions))
        default: return self
        }
    }

    /// It is far enough from its neighbours to keep them from crowding each other.
    private static var omittedRow: ViewNode {
        var height = ViewChange.Bounds()
        height.exact = .known(.constant(44))
        return ViewNode.unlaidRow.with(
            .frame(across: ViewChange.Bounds(), down: height, ViewAlignment()))
    }
}

extension ViewChange {
    fileprivate var isInherited: Bool {
        switch self {
        case .setting, .doubt, .unknownRoom: true
        default: false
        }
    }

    /// What a view says of itself, such as its label, says nothing of its sheet or its menu.
    fileprivate var reachesPresented: Bool {
        switch self {
        case .setting(.spokenLabel), .setting(.hiddenFromVoiceOver), .setting(.combinedForVoiceOver), .setting(.hidden),
            .setting(.opacity), .setting(.placeholder), .setting(.takesNoTouches), .setting(.turned),
            .setting(.labelParts):
            false
        default: isInherited
        }
    }
}
