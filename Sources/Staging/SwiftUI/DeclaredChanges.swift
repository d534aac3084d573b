import ButtonFaces
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProposalLayout

/// Applies a modifier to each view that its base stands for.
@MainActor
struct DeclaredChanges {
    typealias ID = LayoutTree.ID

    let tree: DeclaredTree

    private var scope: OperandScope { tree.scope }

    func nodes(for base: ViewNode, with change: ViewChange, in environment: ViewEnvironment) -> [ID] {
        var inner: ViewEnvironment = environment
        switch change {
        case .setting(let setting):
            inner.apply(setting, in: scope)
            if tree.label != nil, inner.isHidden, !environment.isHidden { inner.onlyTakesRoom = true }
            if case .spokenLabel(let label) = setting { tree.label?.spokenLabel = label }
        case .unknownRoom(let reason):
            guard base.showsReportedButton else {
                return nodes(for: base, with: .doubt([.layout], reason), in: environment)
            }
            inner.roomDoubt = reason
            inner.weaken([.position], to: .assumed(reason))
        case .doubt(let aspects, let reason):
            inner.weaken(aspects, to: .assumed(reason))
            if aspects.contains(.color) { tree.unknownLooks += base.showsReportedButton ? [] : [reason] }
            // What is around a reported button is its own doubt, and what is beside it is a range of sizes.
            if aspects.contains(.layout), !base.showsReportedButton {
                return tree.nodes(for: base, in: inner).map { tree.unknown($0, reason) }
            }
        case .clipped(let outline): inner.clip = outline
        case .unseen: inner.isUnseen = true
        case .contentShape where tree.label == nil:
            inner.weaken([.behavior], to: .assumed(Reason("a content shape around it may take its taps")))
        case .styled(let style): return [DeclaredControls(tree: tree).styled(base, as: style, in: environment)]
        case .repeated where environment.stackAxis == .across && !environment.scrolls:
            let reason = Reason("how many views share its row is not known")
            if tree.label == nil { inner.roomDoubt = reason }
            inner.weaken([tree.label == nil ? .position : .layout], to: .assumed(reason))
        case .repeated: inner.comesAndGoes = true
        case .ignoresSafeArea(let across, let down) where base.showsReportedButton:
            tree.layout.ignoresSafeArea = (
                across || tree.layout.ignoresSafeArea.across, down || tree.layout.ignoresSafeArea.down
            )
        case .padding, .frame:
            inner.clip = nil
            inner.stateDoubt = inner.stateDoubt ?? change.lengths.lazy.compactMap(openCondition).first
        case .aspect(_, fills: true): tree.layout.fillsProposal = true
        default: break
        }
        return tree.nodes(for: base, in: inner).map { changed($0, by: change, in: environment) }
    }

    /// What picks a length as the app runs. The one that is staged may never occur on this device.
    private func openCondition(of length: Length) -> Reason? {
        guard case .choice(let options) = length else { return nil }
        let open: Branch? = options.flatMap(\.when.clauses).map { tree.script.branches[$0.branch] }.first {
            if case .test = $0.kind { false } else { true }
        }
        return open?.origin.saying("a length around it depends on a condition")
    }

    private func changed(_ id: ID, by change: ViewChange, in environment: ViewEnvironment) -> ID {
        var open: [LayoutAxis] = []
        var reason = Reason("a length is not known")
        /// Nil if it is not given, or not known.
        func read(_ length: Length, _ axis: LayoutAxis) -> CGFloat? {
            if let value = scope.read(length) { return value >= 1e6 ? .infinity : value }
            if scope.isSet(length), !scope.isNull(length) { open.append(axis) }
            if case .unknown(let own) = scope.resolved(length), own.path != nil { reason = own }
            return nil
        }
        func finite(_ length: Length, _ axis: LayoutAxis) -> CGFloat? {
            read(length, axis).flatMap { $0.isFinite ? $0 : nil }
        }
        func rule(_ bounds: ViewChange.Bounds, _ axis: LayoutAxis) -> FrameRule {
            finite(bounds.exact, axis).map(FrameRule.init(exactly:))
                ?? FrameRule(
                    least: finite(bounds.least, axis), ideal: finite(bounds.ideal, axis), most: read(bounds.most, axis))
        }
        func insets(_ change: ViewChange) -> Insets {
            guard case .padding(let top, let leading, let bottom, let trailing) = change else { return .all(0) }
            return Insets(
                top: finite(top, .down) ?? 0, leading: finite(leading, .across) ?? 0,
                bottom: finite(bottom, .down) ?? 0, trailing: finite(trailing, .across) ?? 0)
        }
        let node: LayoutNode
        switch change {
        case .padding: node = .padding(insets(change), id)
        case .rowInsets(let padding) where environment.isRow:
            let (own, usual): (Insets, Insets) = (insets(padding), DeclaredContainers.rowInsets)
            node = .padding(
                Insets(
                    top: own.top - usual.top, leading: own.leading - usual.leading, bottom: own.bottom - usual.bottom,
                    trailing: own.trailing - usual.trailing), id)
        case .frame(let across, let down, let alignment):
            node = .frame(across: rule(across, .across), down: rule(down, .down), alignment: alignment.point, id)
        case .fixedSize(let across, let down):
            node = .fixedSize(
                (scope.read(across) ?? true ? [.across] : []) + (scope.read(down) ?? true ? [.down] : []), id)
        case .priority(let priority): node = .priority(Double(finite(priority, .across) ?? 0), id)
        case .aspect(let ratio, let fills): node = .aspect(finite(ratio, .down), fills: fills, id)
        case .offset(let x, let y): node = .offset(CGPoint(x: finite(x, .across) ?? 0, y: finite(y, .down) ?? 0), id)
        case .contentShape:
            tree.label?.touchParts.append(id)
            return id
        case .ignoresSafeArea, .clipped, .rowInsets, .styled, .unseen, .repeated, .setting, .doubt, .unknownRoom:
            return id
        }
        let outer: ID = tree.add(node)
        return open.isEmpty ? outer : tree.unknown(outer, along: [.across, .down].filter(open.contains), reason)
    }
}

extension ViewChange {
    fileprivate var lengths: [Length] {
        switch self {
        case .padding(let top, let leading, let bottom, let trailing): [top, leading, bottom, trailing]
        case .frame(let across, let down, _): [across.exact, across.most, down.exact, down.most]
        default: []
        }
    }
}

extension ViewAlignment {
    var point: CGPoint { CGPoint(x: across, y: down) }
}

extension Insets {
    init(across: CGFloat, down: CGFloat) { self.init(top: down, leading: across, bottom: down, trailing: across) }

    static func all(_ length: CGFloat) -> Insets { Insets(across: length, down: length) }
}
