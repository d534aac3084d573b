/// A view's margins as they were set: by physical or by directional sides.
enum AssignedMargins: Equatable {
    case physical(UIEdgeInsets)
    case directional(NSDirectionalEdgeInsets)
}

extension UIView {
    /// What bars and the shape of a screen cover of this view. Set, it replaces what the view would inherit.
    package var screenSafeAreaInsets: UIEdgeInsets? {
        get { rare.screenSafeAreaInsets }
        set {
            rare.screenSafeAreaInsets = newValue?.finite
            insetsDidChange()
        }
    }

    var resolvedSafeAreaInsets: UIEdgeInsets {
        let inherited = rare.screenSafeAreaInsets ?? parent.map { overlap(with: $0.safeAreaInsets, of: $0) } ?? .zero
        guard let controller = rare.controller else { return inherited }
        return inherited.combined(with: controller.barInsets, by: +)
            .combined(with: controller.additionalSafeAreaInsets.finite, by: +)
    }

    var resolvedMargins: UIEdgeInsets {
        var margins: UIEdgeInsets
        switch rare.margins {
        case .physical(let insets): margins = insets.finite
        case .directional(let insets): margins = insets.physical(isRightToLeft: isRightToLeft).finite
        case nil:
            let side: CGFloat = bounds.width >= 400 ? 20 : 16
            let isScreen = rare.controller != nil || rare.hasScreenMargins
            margins = isScreen ? UIEdgeInsets(top: 0, left: side, bottom: 0, right: side) : defaultMargins
        }
        if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, by: +) }
        guard preservesSuperviewLayoutMargins, let parent else { return margins }
        return margins.combined(with: overlap(with: parent.layoutMargins, of: parent), by: max)
    }

    /// Gives the view the default margins of a view controller's view, though it has no controller.
    package func useScreenMargins() {
        rare.hasScreenMargins = true
        insetsDidChange()
    }

    /// How much of the strips along the superview's edges lies on this view.
    private func overlap(with strips: UIEdgeInsets, of parent: UIView) -> UIEdgeInsets {
        guard strips != .zero else { return .zero }
        let (frame, outer) = (layer.untransformedFrame, parent.bounds)
        let distances = UIEdgeInsets(
            top: frame.minY - outer.minY, left: frame.minX - outer.minX, bottom: outer.maxY - frame.maxY,
            right: outer.maxX - frame.maxX)
        return strips.combined(with: distances.finite) { strip, distance in max(0, strip - max(0, distance)) }
    }

    func insets(of guide: UILayoutGuide.Kind) -> UIEdgeInsets {
        guard guide != .safeArea else { return safeAreaInsets }
        var margins = layoutMargins
        // Readable lines are at most 672 pt long at the default text size.
        let excess = guide == .readableContent ? max(0, bounds.width - margins.left - margins.right - 672) : 0
        margins.left += excess / 2
        margins.right += excess / 2
        return margins
    }

    func setMargins(_ margins: AssignedMargins) {
        guard margins != rare.margins else { return }
        rare.margins = margins
        insetsDidChange()
        layoutMarginsDidChange()
    }

    func insetsDidChange() {
        forEachInTree { $0.setNeedsLayout() }
        if constraintState != nil { setNeedsSolving() }
    }

    /// Called before layout.
    func announceSafeAreaIfChanged() {
        let insets = resolvedSafeAreaInsets
        guard insets != rare.announcedSafeArea else { return }
        rare.announcedSafeArea = insets
        safeAreaInsetsDidChange()
        rare.controller?.viewSafeAreaInsetsDidChange()
        if insetsLayoutMarginsFromSafeArea { layoutMarginsDidChange() }
        for child in children { child.setNeedsLayout() }
    }
}

extension UIEdgeInsets {
    func combined(with other: UIEdgeInsets, by combine: (CGFloat, CGFloat) -> CGFloat) -> UIEdgeInsets {
        UIEdgeInsets(
            top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
            right: combine(right, other.right))
    }
}
