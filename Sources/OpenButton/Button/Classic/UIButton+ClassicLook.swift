extension UIButton {
    func defaultTitleColor(for state: State) -> UIColor {
        if kind == .custom { return .white }
        return StateTable.key(for: state).contains(.disabled) ? ClassicLook.disabledTitleColor : tintColor
    }

    /// The colour of the plate that a selected system button shows behind its title. A press shows the faded title alone.
    private var plateColor: RGBA? {
        guard kind != .custom, isSelected, !isHighlighted, shownTitle?.isEmpty == false, currentBackgroundImage == nil
        else {
            return nil
        }
        let color = resolve(isEnabled ? tintColor : ClassicLook.disabledTitleColor)
        return color.alpha > 0 ? color : nil
    }

    func applyClassicLook() {
        let state = state
        if let label { applyTitle(to: label, in: state) }
        if let iconView {
            iconView.preferredSymbolConfiguration =
                currentPreferredSymbolConfiguration ?? iconView.preferredSymbolConfiguration
            iconView.adjustsImageSizeForAccessibilityContentSizeCategory =
                adjustsImageSizeForAccessibilityContentSizeCategory
            iconView.semanticContentAttribute = semanticContentAttribute
            iconView.image = currentImage
            var treatment = imageTreatment(in: state, hasOwnImage: table.exact(state, \.image) != nil)
            treatment.tintsAutomaticImages = kind != .custom
            if kind != .custom, state.contains(.disabled), iconView.image?.renderingMode != .alwaysOriginal {
                (treatment.tint, treatment.opacity) = (ClassicLook.disabledTitleColor, 1)
            }
            if let plateColor { treatment.tint = ClassicLook.titleColor(onPlate: plateColor) }
            iconView.treatment = treatment
        }
        if let background = rareParts.backgroundView {
            background.image = currentBackgroundImage
            background.treatment = imageTreatment(in: state, hasOwnImage: table.exact(state, \.backgroundImage) != nil)
        }
        setFaded(kind != .custom && state.contains(.highlighted))
    }

    private func applyTitle(to label: ButtonLabel, in state: State) {
        let attributed = currentAttributedTitle
        let title = attributed?.string ?? currentTitle ?? ""
        // A cleared title only hides the label, which keeps its old text, as in UIKit.
        label.isHidden = title.isEmpty
        if !title.isEmpty { if let attributed { label.attributedText = attributed } else { label.text = title } }
        let plate = table.exact(state, \.titleColor) == nil ? plateColor : nil
        label.setPlainColor(currentTitleColor)
        label.plateInk = plate.map(ClassicLook.titleColor(onPlate:))
        label.shadowColor = currentTitleShadowColor
        label.reversesShadow = reversesTitleShadowWhenHighlighted && state.contains(.highlighted)
    }

    /// An image that was set for the very state is shown as it is.
    private func imageTreatment(in state: State, hasOwnImage: Bool) -> UIImageView.Treatment {
        var treatment = UIImageView.Treatment()
        guard !hasOwnImage else { return treatment }
        if state.contains(.highlighted), adjustsImageWhenHighlighted { treatment.darkening = ClassicLook.darkening }
        if state.contains(.disabled), adjustsImageWhenDisabled || kind != .custom {
            treatment.opacity = ClassicLook.disabledImageOpacity
        }
        return treatment
    }

    /// For when a configuration takes over.
    func removeClassicLook() {
        setFaded(false)
        rareParts.backgroundView?.image = nil
        for layer in [rareParts.selectionPlate, rareParts.glow] { layer?.removeFromSuperlayer() }
    }

    /// Alphas are written only when the fade starts and ends, so that an app's own survive layout.
    func setFaded(_ faded: Bool) {
        guard faded != isFaded else { return }
        isFaded = faded
        let parts = [label, iconView, rareParts.backgroundView]
        func fade() { for part in parts { part?.alpha = faded ? ClassicLook.fadedAlpha : 1 } }
        guard layer.damage?.showsAnimations == true else { return fade() }
        // A press shows at once; only the way back is seen to fade.
        if faded { for part in parts { part?.layer.removeAnimation(forKey: "opacity") } }
        UIView.animate(
            UIView.AnimationOptions.curveEaseOut.timing(duration: faded ? 0 : ClassicLook.fadeDuration, delay: 0), fade,
            nil)
    }

    func layOutDecorations(title: CGRect?, image: CGRect?) {
        if let color = plateColor, let title {
            let plate = rareParts.selectionPlate ?? CALayer()
            if plate.superlayer == nil { layer.insertSublayer(plate, below: iconView?.layer ?? label?.layer) }
            rareParts.selectionPlate = plate
            plate.frame = title.union(image ?? title).insetBy(
                dx: -ClassicLook.plateOutset.width, dy: -ClassicLook.plateOutset.height)
            plate.cornerRadius = ClassicLook.plateRadius
            plate.backgroundColor = CGColor(color)
        } else {
            rareParts.selectionPlate?.removeFromSuperlayer()
        }

        if showsTouchWhenHighlighted, isHighlighted {
            let glow = rareParts.glow ?? GlowLayer()
            if glow.superlayer == nil { layer.addSublayer(glow) }
            rareParts.glow = glow
            glow.bounds.size = CGSize(width: GlowLayer.diameter, height: GlowLayer.diameter)
            let center = image ?? bounds
            glow.position = CGPoint(x: center.midX, y: center.midY)
        } else {
            rareParts.glow?.removeFromSuperlayer()
        }
    }
}
