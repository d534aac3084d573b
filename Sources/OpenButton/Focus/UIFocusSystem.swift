/// Keeps track of which view of a window the keyboard acts on.
@preconcurrency @MainActor
open class UIFocusSystem: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    private weak var window: UIWindow?
    private(set) weak var focusedView: UIView?

    init(window: UIWindow) { self.window = window }

    /// Nil for what is not in a window.
    open class func focusSystem(for environment: any UIFocusEnvironment) -> UIFocusSystem? {
        view(of: environment)?.window?.focus
    }

    open var focusedItem: (any UIFocusItem)? { focusedView }

    /// Focuses the view, or the first inside it that can be focused, at once.
    open func requestFocusUpdate(to environment: any UIFocusEnvironment) {
        guard let view = Self.view(of: environment) else { return }
        window?.layoutIfNeeded()
        let all = candidates
        if let next = all.first(where: { $0 === view }) ?? all.first(where: { $0.isDescendant(of: view) }) {
            focus(next)
        }
    }

    private static func view(of environment: any UIFocusEnvironment) -> UIView? {
        environment as? UIView ?? (environment as? UIViewController)?.viewIfLoaded
    }

    /// The views that can take the focus, in reading order.
    var candidates: [UIView] {
        guard let window else { return [] }
        func collect(_ view: UIView) -> [UIView] {
            guard view.acceptsTouches else { return [] }
            return (view.canBecomeFocused && !view.bounds.isEmpty ? [view] : [])
                + view.reachableChildren.flatMap(collect)
        }
        return ReadingOrder.sorted(collect(window), in: window)
    }

    /// Goes to the next view in reading order, round and round.
    func step(backwards: Bool) {
        let views = backwards ? candidates.reversed() : candidates
        guard !views.isEmpty else { return }
        focus(views[views.firstIndex { $0 === focusedView }.map { ($0 + 1) % views.count } ?? 0])
    }

    /// Goes to the nearest view in a direction, preferring those in line with the focused one.
    func move(_ direction: CGVector) {
        guard let current = focusedView else { return step(backwards: false) }
        let from = current.convert(current.bounds, to: nil)
        let costs = candidates.compactMap { view -> (view: UIView, cost: CGFloat)? in
            let to = view.convert(view.bounds, to: nil)
            let (across, down) = (to.midX - from.midX, to.midY - from.midY)
            let gapAcross = max(to.minX - from.maxX, from.minX - to.maxX)
            let gapDown = max(to.minY - from.maxY, from.minY - to.maxY)
            let (ahead, aside, offset) =
                direction.dx == 0 ? (gapDown, gapAcross, across) : (gapAcross, gapDown, down)
            // A view that is level with this one is beside it, not ahead of it.
            guard across * direction.dx + down * direction.dy > 0, ahead >= min(0, aside) else { return nil }
            return (view, ahead + (aside >= 0 ? 1e4 + 2 * aside : 0) + abs(offset) / 1000)
        }
        if let nearest = costs.min(by: { $0.cost < $1.cost }) { focus(nearest.view) }
    }

    func dropIfUnreachable() {
        guard let view = focusedView, let window else { return }
        if !view.isShown(in: window) || !view.canBecomeFocused || !view.isReachable { focus(nil) }
    }

    private func focus(_ next: UIView?) {
        let previous = focusedView
        guard next !== previous else { return }
        focusedView = next
        previous?.setFocused(false)
        next?.setFocused(true)
        window?.input.cancelSelectKeys()
        let (context, coordinator) = (UIFocusUpdateContext(from: previous, to: next), UIFocusAnimationCoordinator())
        var told: Set<UIResponder> = []
        for responder in [previous, next].compactMap({ $0 }).flatMap(\.chain) where told.insert(responder).inserted {
            (responder as? UIView)?.didUpdateFocus(in: context, with: coordinator)
            (responder as? UIViewController)?.didUpdateFocus(in: context, with: coordinator)
        }
    }
}
