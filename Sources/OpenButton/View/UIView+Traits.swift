extension UIView {
    /// The traits that this view and its subviews take instead of the inherited ones.
    public var traitOverrides: UITraitOverrides {
        get { rare.traitOverrides }
        set {
            rare.traitOverrides = newValue
            inheritTraits()
        }
    }

    /// The smallest Dynamic Type size that this view and its subviews take.
    public var minimumContentSizeCategory: UIContentSizeCategory? {
        get { rare.textSizeLimits.least }
        set {
            rare.textSizeLimits.least = newValue
            inheritTraits()
        }
    }

    /// The largest Dynamic Type size that this view and its subviews take.
    public var maximumContentSizeCategory: UIContentSizeCategory? {
        get { rare.textSizeLimits.most }
        set {
            rare.textSizeLimits.most = newValue
            inheritTraits()
        }
    }

    public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    {
        let isRightToLeft = UITraitCollection.current.layoutDirection == .rightToLeft
        return userInterfaceLayoutDirection(for: attribute, relativeTo: isRightToLeft ? .rightToLeft : .leftToRight)
    }

    public class func userInterfaceLayoutDirection(
        for semanticContentAttribute: UISemanticContentAttribute,
        relativeTo layoutDirection: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        switch semanticContentAttribute {
        case .unspecified: layoutDirection
        case .playback, .spatial, .forceLeftToRight: .leftToRight
        case .forceRightToLeft: .rightToLeft
        }
    }

    package var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

    func layoutDirectionDidChange() { surroundingsDidChange(movesViews: true) }

    private func surroundingsDidChange(movesViews: Bool) {
        environmentDidChange()
        if movesViews, constraintState != nil { setNeedsSolving() }
        setNeedsLayout()
        setNeedsDisplay()
    }

    /// Works the traits out again, here and below, and tells the views whose traits changed.
    func inheritTraits() {
        var updated = parent?.traits ?? .standard
        if let overrides = rareValues?.value.traitOverrides, overrides != UITraitOverrides() {
            updated = UITraitCollection(updated.values.overridden(by: overrides))
        }
        if let (least, most) = rareValues?.value.textSizeLimits, least != nil || most != nil {
            var values: UITraitOverrides = updated.values
            let category: UIContentSizeCategory = updated.preferredContentSizeCategory
            values.preferredContentSizeCategory = min(
                max(category, least ?? category), most ?? .accessibilityExtraExtraExtraLarge)
            updated = UITraitCollection(values)
        }
        guard updated !== traits, updated.values != traits.values else { return }
        let previous = traits
        traits = updated
        // Between light and dark, constraints need solving only if an image turns out to have another size.
        var restyled = previous.values
        restyled.userInterfaceStyle = updated.userInterfaceStyle
        let movesViews = restyled != updated.values
        updated.performAsCurrent {
            resolveBackgroundColor()
            surroundingsDidChange(movesViews: movesViews)
            if movesViews || type(of: self) != UILabel.self { invalidateIntrinsicContentSize() }
            rare.controller?.traitCollectionDidChange(previous)
            traitCollectionDidChange(previous)
            for watcher in rare.traitWatchers { watcher.notice(changeFrom: previous, to: updated) }
        }
        for child in children { child.inheritTraits() }
        if self is UIWindow, updated.preferredContentSizeCategory != previous.preferredContentSizeCategory {
            NotificationCenter.default.post(
                name: UIContentSizeCategory.didChangeNotification, object: UIApplication.shared,
                userInfo: [UIContentSizeCategory.newValueUserInfoKey: updated.preferredContentSizeCategory])
        }
    }
}
