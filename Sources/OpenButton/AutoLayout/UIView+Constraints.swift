/// What a view holds once it takes part in Auto Layout.
@MainActor
final class ConstraintState {
    var constraints: [NSLayoutConstraint] = []
    var guides: [UILayoutGuide] = []
    /// Horizontal, then vertical.
    var hugging: (UILayoutPriority, UILayoutPriority) = (.defaultLow, .defaultLow)
    var resistance: (UILayoutPriority, UILayoutPriority) = (.defaultHigh, .defaultHigh)
    var needsUpdate: Bool = true
    /// The width that the first pass gave a view whose text wraps; zero before that.
    var wrappingWidth: CGFloat = 0
    /// The intrinsic size that the last solution used.
    var solvedIntrinsicSize: CGSize?
    /// The parts of the frame that no constraint bore on in the last solution.
    var unconstrained: [NSLayoutConstraint.Attribute] = []

    // These are used on the topmost view only.
    var needsSolving: Bool = false
    var isSolving: Bool = false
    /// Views whose intrinsic size may have changed, which is all that has.
    var resized: [UIView] = []
}

extension UIView {
    public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
    public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    /// Makes the state on this view and on all above it, so that a view without one has no constraints inside.
    @discardableResult
    func joinAutoLayout() -> ConstraintState {
        if let constraintState { return constraintState }
        let state = ConstraintState()
        constraintState = state
        parent?.joinAutoLayout()
        return state
    }

    var topmost: UIView { parent?.topmost ?? self }

    /// The parts of the frame (left, top, width, height) that nothing constrains, and that so kept their value.
    package var unconstrainedAttributes: [NSLayoutConstraint.Attribute] { constraintState?.unconstrained ?? [] }

    /// Whether some part of the frame has no constraint on it.
    public var hasAmbiguousLayout: Bool {
        LayoutEngine.solveIfNeeded(topmost)
        return !unconstrainedAttributes.isEmpty
    }

    func setNeedsSolving() {
        joinAutoLayout()
        let top = topmost
        top.constraintState?.needsSolving = true
        top.layer.request(.layoutBelow)
    }

    func intrinsicSizeMayHaveChanged() {
        guard let own = constraintState, !translatesAutoresizingMaskIntoConstraints else { return }
        let top = topmost
        guard let state = top.constraintState, !state.needsSolving else { return }
        guard top !== self, own.solvedIntrinsicSize != nil, !wrapsText, state.resized.count < 64 else {
            return setNeedsSolving()
        }
        if state.resized.last !== self { state.resized.append(self) }
        top.layer.request(.layoutBelow)
    }

    /// A frame that was set by hand is an input of the constraints around and inside it.
    func frameDidChange() {
        guard constraintState != nil, translatesAutoresizingMaskIntoConstraints,
            topmost.constraintState?.isSolving != true
        else { return }
        setNeedsSolving()
    }

    func setPriority(_ priority: UILayoutPriority, in slot: ReferenceWritableKeyPath<ConstraintState, UILayoutPriority>)
    {
        guard joinAutoLayout()[keyPath: slot] != priority, !priority.rawValue.isNaN else { return }
        joinAutoLayout()[keyPath: slot] = priority
        setNeedsSolving()
    }

    func hold(_ constraint: NSLayoutConstraint) {
        guard constraint.holder !== self else { return }
        guard let (first, second) = constraint.views, first.isDescendant(of: self),
            second?.isDescendant(of: self) != false
        else { return Warnings.report("\(constraint.summary) was not added: its items are not inside \(layoutName).") }
        constraint.holder?.release(constraint)
        constraint.holder = self
        joinAutoLayout().constraints.append(constraint)
        first.joinAutoLayout()
        second?.joinAutoLayout()
        setNeedsSolving()
    }

    func release(_ constraint: NSLayoutConstraint) {
        guard constraint.holder === self,
            let index = constraintState?.constraints.lastIndex(where: { $0 === constraint })
        else { return }
        constraintState?.constraints.remove(at: index)
        constraint.holder = nil
        setNeedsSolving()
    }

    /// Deactivates the constraints of this view and those above it for which the test holds.
    func releaseConstraints(where test: (NSLayoutConstraint) -> Bool) {
        for view in sequence(first: self, next: { $0.parent }) {
            view.constraintState?.constraints.removeAll { constraint in
                guard test(constraint) else { return false }
                constraint.holder = nil
                return true
            }
        }
        setNeedsSolving()
    }

    /// Constraints between a subview's tree and the rest go with it.
    func willLose(_ subview: UIView) {
        guard subview.constraintState != nil else { return }
        (self as? UIStackView)?.forget(subview)
        topmost.constraintState?.resized = []
        releaseConstraints { constraint in
            guard let (first, second) = constraint.views else { return true }
            return first.isDescendant(of: subview) || second?.isDescendant(of: subview) == true
        }
    }

    func didChangeSuperview() {
        guard constraintState != nil || type(of: self).requiresConstraintBasedLayout else { return }
        constraintState?.resized = []
        parent?.joinAutoLayout()
        setNeedsSolving()
    }

    // MARK: Guides

    public var layoutGuides: [UILayoutGuide] { constraintState?.guides ?? [] }
    public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
    public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
    public var readableContentGuide: UILayoutGuide { guide(.readableContent) }

    private func guide(_ kind: UILayoutGuide.Kind) -> UILayoutGuide {
        if let known = layoutGuides.first(where: { $0.kind == kind }) { return known }
        let guide = UILayoutGuide(kind, of: self)
        joinAutoLayout().guides.append(guide)
        return guide
    }

    public func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView !== self, layoutGuide.kind == nil else { return }
        layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
        layoutGuide.owningView = self
        joinAutoLayout().guides.append(layoutGuide)
    }

    public func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView === self, layoutGuide.kind == nil else { return }
        releaseConstraints { $0.firstItem === layoutGuide || $0.secondItem === layoutGuide }
        constraintState?.guides.removeAll { $0 === layoutGuide }
        layoutGuide.owningView = nil
    }

    /// Subviews first, as in UIKit.
    func updateConstraintsInTree() {
        guard let state = constraintState else { return }
        (self as? UIButton)?.updateConfigurationIfNeeded()
        for child in children { child.updateConstraintsInTree() }
        guard state.needsUpdate else { return }
        state.needsUpdate = false
        if let controller = rare.controller { controller.updateViewConstraints() } else { updateConstraints() }
    }
}
