/// The amounts by which a classic button shows its state. docs/fidelity.md says which were measured.
enum ClassicLook {
    /// Measured on a system button's label; taken to hold for its images too.
    static let fadedAlpha: CGFloat = 0.2
    /// A guess.
    static let fadeDuration: TimeInterval = 0.3
    static let darkening: CGFloat = 0.46
    /// A guess.
    static let disabledImageOpacity: CGFloat = 0.5
    static let titleShadowColor: UIColor = UIColor(white: 0, alpha: 0.5)

    static let disabledTitleColor: UIColor = UIColor { traits in
        let grey: CGFloat = (traits.userInterfaceStyle == .dark ? 140 : 133) / 255
        return UIColor(red: grey, green: grey, blue: grey, alpha: 115.0 / 255)
    }

    /// The plate behind a selected system button's title. Its size is a guess.
    static let plateOutset: CGSize = CGSize(width: 5, height: 3)
    static let plateRadius: CGFloat = 4

    /// iOS cuts the title out of the plate; this is the colour that would most often show through.
    static func titleColor(onPlate plate: RGBA) -> UIColor {
        plate.luma > 0.8 ? .black : .white
    }
}

/// The white glow of `showsTouchWhenHighlighted`. Its size and falloff are guesses.
final class GlowLayer: CALayer {
    static let diameter: CGFloat = 100

    private static let gradient: CGGradient? = CGGradient(
        colorsSpace: nil, colors: [0.9, 0.7, 0.2, 0].map { CGColor(red: 1, green: 1, blue: 1, alpha: $0) },
        locations: [0, 0.25, 0.6, 1])

    override func paintContents(in context: CGContext) {
        guard let gradient = Self.gradient else { return }
        let center = CGPoint(x: bounds.midX, y: bounds.midY)
        context.saveGState()
        context.clip(to: bounds)
        context.drawRadialGradient(
            gradient, startCenter: center, startRadius: 0, endCenter: center, endRadius: bounds.width / 2, options: [])
        context.restoreGState()
    }
}
