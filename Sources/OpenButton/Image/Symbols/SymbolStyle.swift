/// A symbol configuration with its defaults filled in.
struct SymbolStyle: Hashable, Sendable {
    let pointSize: CGFloat
    let weight: UIImage.SymbolWeight
    let scale: UIImage.SymbolScale
    let displayScale: CGFloat

    init(_ configuration: UIImage.SymbolConfiguration?, displayScale: CGFloat) {
        let configuration = configuration ?? .unspecified
        pointSize = configuration.pointSize ?? 17
        weight = configuration.weight == .unspecified ? .regular : configuration.weight
        scale = [.small, .large].contains(configuration.scale) ? configuration.scale : .medium
        self.displayScale = displayScale > 0 ? displayScale : UITraitCollection.standard.displayScale
    }

    /// The size of each scale against medium, from the circles in Apple's symbol template: 15.8, 19.9 and 25.4.
    static func factor(for scale: UIImage.SymbolScale) -> CGFloat {
        scale == .small ? 0.79 : scale == .large ? 1.28 : 1
    }

    /// The size against a medium symbol of 17 points.
    var magnification: CGFloat { pointSize / 17 * Self.factor(for: scale) }

    /// The clear space on each side of the ink, for a medium symbol of 17 points. An estimate.
    static let margin: CGSize = CGSize(width: 1.5, height: 1.1)

    /// The picture of a symbol whose box is `box` when medium at 17 points.
    /// `draw` paints inside `ink`, which is scaled to fit within the margins.
    func picture(box: CGSize, ink: CGRect, byteCount: Int = 4096, draw: @escaping @Sendable (CGContext) -> Void)
        -> Picture
    {
        let grid = PixelGrid(scale: displayScale)
        // The large star.fill was recorded as 28 x 26.67, which is a little more height than the circles give.
        let headroom: CGFloat = scale == .large ? 4 / 3 / Self.factor(for: .large) : 1
        let size = CGSize(
            width: max(grid.nearest(box.width * magnification), 1),
            height: max(grid.nearest(box.height * magnification * headroom), 1))
        let room = CGSize(width: box.width - 2 * Self.margin.width, height: box.height - 2 * Self.margin.height)
        let zoom = min(room.width / ink.width, room.height / ink.height) * magnification
        return Picture(size: size, byteCount: byteCount) { context in
            context.translateBy(x: size.width / 2, y: size.height / 2)
            context.scaleBy(x: zoom, y: zoom)
            context.translateBy(x: -ink.midX, y: -ink.midY)
            draw(context)
        }
    }

    /// The box around ink of this size.
    static func box(around ink: CGSize, zoom: CGFloat) -> CGSize {
        CGSize(width: ink.width * zoom + 2 * margin.width, height: ink.height * zoom + 2 * margin.height)
    }
}
