extension UIButton {
    /// The subviews that the app added, as opposed to the button's own parts.
    package var addedSubviews: [UIView] {
        children.filter { $0 !== label && $0 !== iconView && $0 !== rareParts.backgroundView }
    }
}
