import Canvas
import OpenButton

/// What `PictureStore` can write.
@MainActor
protocol Drawing {
    var bitmap: Bitmap { get }
    /// What the picture covers, in points.
    var area: CGRect { get }

    func svgData() -> Data
}

/// A whole scene, on the system's background colour.
@MainActor
struct SceneDrawing: Drawing {
    static let refusal: String = ButtonDrawing.refusal.replacing("the button", with: "the scene")

    let bitmap: Bitmap
    let area: CGRect
    private let root: UIView

    /// Nil when the picture would be too large.
    init?(_ root: UIView) {
        root.isHidden = false
        root.layoutIfNeeded()
        self.root = root
        area = CGRect(origin: .zero, size: root.bounds.size)
        let scale: CGFloat = root.traitCollection.displayScale
        let sides: [CGFloat] = [area.width, area.height].map { max(1, ($0 * scale).rounded()) }
        guard sides[0] * sides[1] <= CGFloat(ButtonDrawing.pixelLimit),
            let sheet = Bitmap(width: Int(sides[0]), height: Int(sides[1]))
        else { return nil }
        bitmap = sheet
        draw(in: CGContext(bitmap: sheet, scale: scale))
    }

    func svgData() -> Data { CGContext.svg(size: area.size) { draw(in: $0) } }

    private func draw(in context: CGContext) {
        context.setFillColor(UIColor.systemBackground.resolvedColor(with: root.traitCollection).cgColor)
        context.fill(area)
        context.translateBy(x: -root.bounds.minX, y: -root.bounds.minY)
        root.layer.render(in: context)
    }
}
