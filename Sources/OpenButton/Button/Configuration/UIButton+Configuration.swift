extension UIButton {
    /// Nil for a classic button.
    var configured: ConfigurationPresenter? { presenter?.isActive == true ? presenter : nil }

    /// The tint, or red for a destructive button.
    var accentColor: UIColor { role == .destructive && !isTintDimmed ? .systemRed : tintColor }

    func changeConfiguration(_ change: (ConfigurationPresenter) -> Void) {
        let presenter = presenter ?? ConfigurationPresenter(button: self)
        self.presenter = presenter
        let (wasActive, old) = (presenter.isActive, presenter.assigned)
        change(presenter)
        // Of a title from the configuration and one from `setTitle`, the later shows. Likewise for images.
        if presenter.assigned?.titleText != old?.titleText { presenter.overridden.remove(.title) }
        if presenter.assigned?.image !== old?.image { presenter.overridden.remove(.image) }
        if presenter.isActive, !wasActive { removeClassicLook() }
        if wasActive, !presenter.isActive { presenter.removeParts() }
        contentDidChange()
    }

    func requestConfigurationUpdate() {
        let presenter = presenter ?? ConfigurationPresenter(button: self)
        self.presenter = presenter
        guard !presenter.isUpdating else { return }
        presenter.needsUpdate = true
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    /// For a change of state, tint or traits.
    func configurationInputDidChange() {
        guard let configured else { return }
        if configured.updatesAutomatically { setNeedsUpdateConfiguration() }
    }

    /// Requests merge, and one made from inside the update does not start another.
    func updateConfigurationIfNeeded() {
        guard let presenter, presenter.needsUpdate, !presenter.isUpdating else { return }
        (presenter.needsUpdate, presenter.isUpdating, presenter.updatedState) = (false, true, state)
        traits.performAsCurrent {
            updateConfiguration()
            configurationUpdateHandler?(self)
        }
        presenter.isUpdating = false
    }

    /// The size with the text wrapped to a width; nil for a classic button.
    func configuredSize(width: CGFloat) -> CGSize? {
        updateConfigurationIfNeeded()
        return configured?.resolved.layout.fittingSize(width: width > 0 ? width : .infinity)
    }
}
