import OpenButton

/// How a button lies among the other views and on the screen.
struct Neighbourhood {
    /// Another button that takes some of its touches.
    struct Overlap {
        var name: String?
        var size: CGSize
    }

    /// The distance from its centre to the nearest other button.
    var clearance: CGFloat = .infinity
    var overlap: Overlap?
    /// Whether an empty, clear view takes all its touches.
    var isCovered: Bool = false
    /// The edge of the screen, such as "bottom", whose unsafe strip holds the middle of its content.
    var unsafeEdge: String?

    init() {}

    /// - Parameter others: The buttons of the tree that can be tapped, with their frames in the root, from back to front.
    @MainActor
    init(
        of button: UIButton, in root: UIView, among others: [(button: UIButton, frame: CGRect)],
        surroundings: Surroundings
    ) {
        guard let place = others.firstIndex(where: { $0.button === button }) else { return }
        let own: CGRect = others[place].frame
        func isSettled(_ view: UIView) -> Bool { view.lineage.allSatisfy(surroundings.isSettled) }
        for (position, (other, frame)) in others.enumerated() where position != place {
            let across: CGFloat = max(frame.minX - own.midX, own.midX - frame.maxX, 0)
            let down: CGFloat = max(frame.minY - own.midY, own.midY - frame.maxY, 0)
            let (areas, shared): ([CGFloat], CGSize) = (
                [own, frame].map { $0.width * $0.height }, own.overlaps(frame) ? own.intersection(frame).size : .zero
            )
            // A small button on a large one, such as the cross on a card, is meant.
            let isNested: Bool =
                shared.width * shared.height > 0.9 * min(areas[0], areas[1])
                && max(areas[0], areas[1]) > 2 * min(areas[0], areas[1])
            if !isNested { clearance = min(clearance, hypot(across, down)) }
            if position > place, !isNested, min(shared.width, shared.height) > 4,
                shared.width * shared.height > 0.2 * areas[0],
                !other.isDescendant(of: button), button.scroller(surroundings) === other.scroller(surroundings),
                isSettled(button), isSettled(other)
            {
                overlap = Overlap(name: surroundings.name(other), size: shared)
            }
        }
        isCovered =
            Self.cover(over: own, of: button, in: root, surroundings: surroundings).map(isSettled) == true
            && isSettled(button)
        guard button.scroller(surroundings) == nil, let content = button.shownTitleFrame ?? button.shownImageFrame
        else { return }
        let middle: CGPoint = button.convert(CGPoint(x: content.midX, y: content.midY), to: root)
        let safe: CGRect = root.bounds.inset(by: surroundings.screenEdges)
        let whole: CGRect = root.bounds
        func lies(_ value: CGFloat, from start: CGFloat, to end: CGFloat) -> Bool { start <= value && value < end }
        if lies(middle.y, from: safe.maxY, to: whole.maxY) { unsafeEdge = "bottom" }
        if lies(middle.y, from: whole.minY, to: safe.minY) { unsafeEdge = "top" }
        if lies(middle.x, from: whole.minX, to: safe.minX) || lies(middle.x, from: safe.maxX, to: whole.maxX) {
            unsafeEdge = "side"
        }
    }

    @MainActor
    private static func cover(over frame: CGRect, of button: UIButton, in root: UIView, surroundings: Surroundings)
        -> UIView?
    {
        for inner in button.lineage {
            guard let siblings = inner.superview?.subviews, siblings.last !== inner else { continue }
            let front: UIView? = siblings.reversed().prefix { $0 !== inner }.first { view in
                view.subviews.isEmpty && view.isTappable && (view.layer.backgroundColor?.rgba.alpha ?? 0) < 0.05
                    && surroundings.isInert(view)
                    && view.convert(view.bounds, to: root).insetBy(dx: -1, dy: -1).contains(frame)
            }
            if let front { return front }
        }
        return nil
    }
}

extension UIView {
    /// Itself and the views that hold it.
    var lineage: some Sequence<UIView> { sequence(first: self) { $0.superview } }

    var isVisible: Bool { lineage.allSatisfy { $0 is UIWindow || !$0.isHidden && $0.alpha > 0.01 } }

    fileprivate var isTappable: Bool { !isHidden && alpha > 0.01 && isUserInteractionEnabled }

    /// The buttons in it that can be tapped, with their frames in it, from back to front.
    package var tappableButtons: [(button: UIButton, frame: CGRect)] {
        func buttons(in view: UIView) -> [UIButton] {
            guard view.isTappable || view === self else { return [] }
            return ((view as? UIButton).map { [$0] } ?? []) + view.subviews.flatMap(buttons)
        }
        return buttons(in: self).map { ($0, $0.convert($0.bounds, to: self)) }.filter { !$0.frame.isEmpty }
    }

    fileprivate func scroller(_ surroundings: Surroundings) -> UIView? { lineage.first(where: surroundings.makesRoom) }
}
