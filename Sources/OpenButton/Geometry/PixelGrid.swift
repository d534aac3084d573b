/// Rounds lengths in points to the pixels of a display.
package struct PixelGrid: Sendable {
    package let scale: CGFloat

    /// Keeps a value that is on the grid but for floating-point dust from moving a whole step.
    private static let dust: CGFloat = 1e-6

    /// The grid of whole points.
    package static let points: PixelGrid = PixelGrid(scale: 1)

    package init(scale: CGFloat) { self.scale = scale > 0 && scale.isFinite ? scale : 1 }

    /// The nearest pixel, with ties going up, also below zero.
    package func nearest(_ value: CGFloat) -> CGFloat { (value * scale + 0.5 + Self.dust).rounded(.down) / scale }

    /// The nearest pixel, with ties going down.
    package func nearestTiesDown(_ value: CGFloat) -> CGFloat { 0 - nearest(-value) }

    package func up(_ value: CGFloat) -> CGFloat { 0 - down(-value) }

    package func down(_ value: CGFloat) -> CGFloat { (value * scale + Self.dust).rounded(.down) / scale }

    package func up(_ size: CGSize) -> CGSize { CGSize(width: up(size.width), height: up(size.height)) }
}
