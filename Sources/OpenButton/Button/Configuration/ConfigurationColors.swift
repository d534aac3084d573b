/// The fill and the foreground of a configuration in one state.
struct ConfigurationColors {
    let fill: UIColor
    /// Before the state has its say: what the transformers are given.
    let baseForeground: UIColor
    let foreground: UIColor

    private static let pressedAlpha: CGFloat = 0.75
    private static let grey: UIColor = UIColor(red: 120.0 / 255, green: 120.0 / 255, blue: 128.0 / 255, alpha: 1)

    /// - Parameter titleColor: One that was set on the button for the state, which counts as a base colour.
    init(_ configuration: UIButton.Configuration, state: UIControl.State, tint: UIColor, titleColor: UIColor? = nil) {
        let showsSelection = state.contains(.selected) && configuration.automaticallyUpdateForSelection
        let style = showsSelection ? .tinted : configuration.style
        let base = configuration.baseBackgroundColor
        let (restingFill, ink): (UIColor?, UIColor) =
            switch style {
            case .plain: (nil, tint)
            case .tinted: ((base ?? tint).scalingAlpha(light: 0.18, dark: 0.25), tint)
            case .gray: (base ?? Self.grey.scalingAlpha(light: 0.16, dark: 0.32), .label)
            case .filled: (base ?? tint, .white)
            case .glass(let isClear, isProminent: true):
                ((base ?? tint).scalingAlpha(light: isClear ? 0.7 : 0.95, dark: isClear ? 0.7 : 0.95), .white)
            case .glass(let isClear, isProminent: false): (.glass(isClear: isClear), .label)
            }
        baseForeground = configuration.baseForegroundColor ?? titleColor ?? ink
        if state.contains(.disabled) {
            // The dark value is a guess: that of the system fill whose light value was measured here.
            fill = restingFill == nil ? .clear : Self.grey.scalingAlpha(light: 0.12, dark: 0.24)
            foreground = .tertiaryLabel
        } else if state.contains(.highlighted) {
            fill = restingFill?.scalingAlpha(light: Self.pressedAlpha, dark: Self.pressedAlpha) ?? .clear
            foreground = baseForeground.scalingAlpha(light: Self.pressedAlpha, dark: Self.pressedAlpha)
        } else {
            (fill, foreground) = (restingFill ?? .clear, baseForeground)
        }
    }
}

extension UIColor {
    fileprivate func scalingAlpha(light: CGFloat, dark: CGFloat) -> UIColor {
        let alphas = [UIUserInterfaceStyle.light, .dark].map {
            rgba(for: UITraitCollection(userInterfaceStyle: $0)).alpha
        }
        // This way also keeps `UIColor.tintColor` standing for the view's tint.
        if alphas[0] * light == alphas[1] * dark { return withAlphaComponent(alphas[0] * light) }
        return UIColor { [self] traits in
            withAlphaComponent(traits.userInterfaceStyle == .dark ? alphas[1] * dark : alphas[0] * light)
        }
    }
}
