/// The built-in images of the info, disclosure, contact and close types, drawn from paths.
@MainActor
enum ButtonGlyphs {
    private enum Glyph: Hashable {
        case info
        case plus
        case close(isDark: Bool)
    }

    private struct Key: Hashable {
        let glyph: Glyph
        let scale: CGFloat
    }

    private static var made: [Key: UIImage] = [:]

    static let popUpIndicator: UIImage = UIImage.vector(size: CGSize(width: 10, height: 14)) { context in
        stroke([(1, 5), (5, 1), (5, 1), (9, 5), (1, 9), (5, 13), (5, 13), (9, 9)], width: 1.6, in: context)
    }.withRenderingMode(.alwaysTemplate)

    static func image(for type: UIButton.ButtonType, traits: UITraitCollection) -> UIImage? {
        guard type.hasGlyph else { return nil }
        let glyph: Glyph =
            switch type {
            case .contactAdd: .plus
            case .close: .close(isDark: traits.userInterfaceStyle == .dark)
            default: .info
            }
        let key = Key(glyph: glyph, scale: traits.displayScale)
        let image = made[key] ?? make(glyph, grid: PixelGrid(scale: key.scale))
        made[key] = image
        return image
    }

    private static func make(_ glyph: Glyph, grid: PixelGrid) -> UIImage {
        if case .close(let isDark) = glyph {
            let traits = UITraitCollection(userInterfaceStyle: isDark ? .dark : .light)
            let disc = CGColor(UIColor.tertiarySystemFill.rgba(for: traits))
            let cross = CGColor(UIColor.secondaryLabel.rgba(for: traits))
            // The size is a guess.
            return UIImage.vector(size: CGSize(width: 30, height: 30)) { context in
                context.translateBy(x: 15, y: 15)
                context.setFillColor(disc)
                context.fillEllipse(in: CGRect(x: -15, y: -15, width: 30, height: 30))
                context.setStrokeColor(cross)
                stroke([(-4.6, -4.6), (4.6, 4.6), (4.6, -4.6), (-4.6, 4.6)], width: 2.1, in: context)
            }.withRenderingMode(.alwaysOriginal)
        }
        // Recorded for contactAdd at 3x, and taken for the info glyph too.
        let size = CGSize(width: grid.nearest(73.0 / 3), height: grid.nearest(71.0 / 3))
        return UIImage.vector(size: size) { context in
            context.translateBy(x: size.width / 2, y: size.height / 2)
            context.setLineWidth(1.6)
            context.strokeEllipse(in: CGRect(x: -10.2, y: -10.2, width: 20.4, height: 20.4))
            if glyph == .plus {
                stroke([(-4.8, 0), (4.8, 0), (0, -4.8), (0, 4.8)], width: 1.7, in: context)
            } else {
                context.fillEllipse(in: CGRect(x: -1.5, y: -6.6, width: 2.9, height: 2.9))
                stroke([(-1.8, -1.3), (0.2, -1.3), (0.2, -1.3), (0.2, 5), (-2, 5), (2.4, 5)], width: 1.6, in: context)
            }
        }.withRenderingMode(.alwaysTemplate)
    }

    /// Strokes a line between each two points.
    private nonisolated static func stroke(_ ends: [(CGFloat, CGFloat)], width: CGFloat, in context: CGContext) {
        context.setLineWidth(width)
        context.setLineCap(.round)
        for (index, (x, y)) in ends.enumerated() {
            let point = CGPoint(x: x, y: y)
            if index.isMultiple(of: 2) { context.move(to: point) } else { context.addLine(to: point) }
        }
        context.strokePath()
    }
}
