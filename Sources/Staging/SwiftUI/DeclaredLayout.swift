import ButtonFaces
import ButtonModel
import InterfaceBuilder
import OpenButton
import ProposalLayout

/// Gives the views of a SwiftUI tree their frames, as often as their texts change.
@MainActor
final class DeclaredLayout {
    typealias ID = LayoutTree.ID

    /// What decides the area of a button that takes taps.
    struct Target {
        let button: DeclaredButton
        let node: ID
        /// Nodes are added from the inside out, so those of its label run from this one up to its own.
        let firstNode: ID
        let parts: [ID]
        let fills: [ID]
        /// Why it may be offered another room. That matters only if its size follows its room.
        let roomDoubt: Reason?
        /// Whether it is all of a list's row, and then the node of that row.
        let isRow: Bool
        var row: ID?
        /// Whether the list makes the whole row take its taps.
        let takesRow: Bool
    }

    private struct Placed {
        let view: UIView
        let node: ID
        let radius: CGFloat?
        let isHidden: Bool
    }

    var tree: LayoutTree = LayoutTree()
    var top: ID = 0
    var unknowns: [(node: ID, reason: Reason)] = []
    var targets: [Target] = []
    var labels: [ID: UILabel] = [:]
    var images: [ID: (size: CGSize, isResizable: Bool)] = [:]
    /// Whether the screen's content reaches under its side edges, and under its top and bottom.
    var ignoresSafeArea: (across: Bool, down: Bool) = (false, false)

    /// Whether a view grows to cover what it is offered, as an image that fills its frame does.
    var fillsProposal: Bool = false

    /// False where no rule reads its sizes, so that one layout serves all languages.
    var isJudged: Bool = true

    private let root: UIView
    private let isScreen: Bool
    private var placed: [Placed] = []
    private var textSizes: [ID: [Proposal: CGSize]] = [:]
    private var offers: [ID: Proposal] = [:]

    init(root: UIView, isScreen: Bool) {
        self.root = root
        self.isScreen = isScreen
    }

    func place(_ view: UIView, at node: ID, radius: CGFloat?, isHidden: Bool) {
        placed.append(Placed(view: view, node: node, radius: radius, isHidden: isHidden))
    }

    func arrange() {
        textSizes = [:]
        let pass = LayoutPass(tree, measure: measure)
        if !isScreen { root.frame.size.height = pass.size(of: top, in: Proposal(width: root.bounds.width - 32)).height }
        let isMirrored: Bool = root.traitCollection.layoutDirection == .rightToLeft
        let placements: [LayoutPass.Placement?] = pass.arrange(top, in: area, isMirrored: isMirrored)
        var origins: [ObjectIdentifier: CGPoint] = [:]
        for item in placed { origins[ObjectIdentifier(item.view)] = placements[item.node]?.frame.origin }
        for item in placed {
            let frame: CGRect = placements[item.node]?.frame ?? .zero
            let origin: CGPoint = item.view.superview.flatMap { origins[ObjectIdentifier($0)] } ?? .zero
            // An infinite padding is a way to open one side of an outline, which is then clipped.
            let isEndless: Bool = !(frame.width + frame.height < 1e5)
            item.view.frame =
                isEndless ? item.view.superview?.bounds ?? .zero : frame.offsetBy(dx: -origin.x, dy: -origin.y).tamed
            item.view.isHidden = item.isHidden || placements[item.node] == nil
            if let radius = item.radius {
                item.view.layer.cornerRadius = min(radius, item.view.bounds.width / 2, item.view.bounds.height / 2)
            }
        }
        let others: [LayoutPass.Placement?] =
            unknowns.isEmpty
            ? placements
            : LayoutPass(tree, at: .greatest, measure: measure).arrange(top, in: area, isMirrored: isMirrored)
        for target in targets {
            target.button.idealSize = pass.size(of: target.node, in: Proposal())
            offers[target.node] = placements[target.node]?.proposal
            finish(target, placements, others)
            if let reason = target.roomDoubt, target.isRow || !pass.isRigid(target.node) {
                target.button.sizeDoubt = reason
            }
        }
        if isScreen { doubtCrowdedTitles(in: placements, by: pass, isMirrored: isMirrored) }
    }

    /// What a button was offered in the last layout; nil if that is open on either axis, or is not known.
    func offer(to view: UIView) -> CGSize? {
        guard let target = targets.first(where: { $0.button === view }), target.button.sizeDoubt == nil,
            let width = offers[target.node]?.width, let height = offers[target.node]?.height
        else { return nil }
        return CGSize(width: width, height: height)
    }

    /// A title that is cut only for want of height rests on the height of every view of the screen, and of its bars.
    private func doubtCrowdedTitles(in placements: [LayoutPass.Placement?], by pass: LayoutPass, isMirrored: Bool) {
        let cut: [ID: UILabel] = labels.filter { $0.value.numberOfLines != 1 && $0.value.isTruncated }
        guard !cut.isEmpty else { return }
        var tall: CGRect = area
        tall.size.height *= 4
        let roomy: [LayoutPass.Placement?] = pass.arrange(top, in: tall, isMirrored: isMirrored)
        for (node, label) in cut where roomy[node]?.frame.height ?? 0 > (placements[node]?.frame.height ?? 0) + 0.5 {
            for button in targets.map(\.button) where button.titles.contains(where: { $0.label === label }) {
                button.sizeDoubt = button.sizeDoubt ?? Reason("it is cut only since the screen is crowded")
            }
        }
    }

    private var area: CGRect {
        guard isScreen else { return root.bounds.insetBy(dx: 16, dy: 0) }
        var safe: UIEdgeInsets = root.safeAreaInsets
        if ignoresSafeArea.across { (safe.left, safe.right) = (0, 0) }
        if ignoresSafeArea.down { (safe.top, safe.bottom) = (0, 0) }
        return root.bounds.inset(by: safe)
    }

    /// - Parameter others: The placements at the other end of what is not known.
    private func finish(_ target: Target, _ placements: [LayoutPass.Placement?], _ others: [LayoutPass.Placement?]) {
        let button: DeclaredButton = target.button
        let (own, other): (CGRect, CGRect) = (
            placements[target.node]?.frame ?? .zero, others[target.node]?.frame ?? .zero
        )
        let nearest: Reason? = nearestUnknown(to: target)
        button.sizeDoubt = abs(own.width - other.width) + abs(own.height - other.height) > 0.5 ? nearest : nil
        if fillsProposal, own.width > area.width + 0.5 {
            button.sizeDoubt = button.sizeDoubt ?? Reason("it fills a room that is not known")
        }
        button.placeDoubt = abs(own.minX - other.minX) + abs(own.minY - other.minY) > 0.5 ? nearest : button.sizeDoubt
        let row: CGRect? = target.row.flatMap { placements[$0]?.frame }
        let parts: [CGRect] = target.takesRow ? [row ?? own] : target.parts.compactMap { placements[$0]?.frame }
        // A button that is filled shows where it ends, so its row does not look like a part of it.
        let isFilled: Bool = target.fills.contains { placements[$0]?.frame.width ?? 0 >= own.width - 0.5 }
        button.touch = TouchArea(parts: parts, apparentWidth: isFilled ? own.width : row?.width ?? own.width)
        for (node, label) in labels {
            guard let place = button.titles.firstIndex(where: { $0.label === label }) else { continue }
            button.titles[place].room = placements[node]?.proposal.width ?? label.bounds.width
            // In a button of a known size, what lies around a title may still be open.
            if abs(label.bounds.width - (others[node]?.frame.width ?? 0)) > 0.5, !label.isHidden {
                button.sizeDoubt = button.sizeDoubt ?? nearest
            }
        }
    }

    /// One in its label is the likeliest cause of a doubt, and a row that was left out is the least likely.
    private func nearestUnknown(to target: Target) -> Reason? {
        func rank(_ unknown: (node: ID, reason: Reason)) -> (Int, Int) {
            let isInside: Bool = (target.firstNode...target.node).contains(unknown.node)
            return (isInside ? 0 : unknown.reason == ViewNode.unlaidReason ? 2 : 1, abs(unknown.node - target.node))
        }
        return unknowns.min { rank($0) < rank($1) }?.reason
    }

    private func measure(_ node: ID, in proposal: Proposal) -> CGSize {
        guard let label = labels[node] else {
            let (size, isResizable): (CGSize, Bool) = images[node] ?? (.zero, false)
            return isResizable
                ? CGSize(width: proposal.width ?? size.width, height: proposal.height ?? size.height) : size
        }
        let size: CGSize = textSizes[node]?[proposal] ?? Self.size(of: label, in: proposal)
        textSizes[node, default: [:]][proposal] = size
        return size
    }

    /// It wraps, and shows as many lines as its limit and the height allow. One line is always drawn.
    private static func size(of label: UILabel, in proposal: Proposal) -> CGSize {
        let unlimited: CGFloat = 1e6
        func size(width: CGFloat, height: CGFloat) -> CGSize {
            label.textRect(
                forBounds: CGRect(x: 0, y: 0, width: width, height: height), limitedToNumberOfLines: label.numberOfLines
            ).size
        }
        let ideal: CGSize = size(width: unlimited, height: unlimited)
        let line: CGFloat = min(ideal.height, label.font.lineHeight + 1)
        let (width, height): (CGFloat, CGFloat) = (
            min(proposal.width ?? unlimited, unlimited), max(line, min(proposal.height ?? unlimited, unlimited))
        )
        if ideal.width <= width, ideal.height <= height { return ideal }
        guard width >= 1 else { return CGSize(width: 0, height: line) }
        let wrapped: CGSize = size(width: width, height: height)
        // One that may shrink is drawn anew in its frame, and needs all of its room for that.
        return label.adjustsFontSizeToFitWidth
            ? CGSize(width: min(width, ideal.width), height: wrapped.height) : wrapped
    }
}
