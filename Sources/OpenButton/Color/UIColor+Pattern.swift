extension UIColor {
    /// A colour that tiles a view's or a layer's background with the image. Anywhere else it is the image's mean colour.
    public convenience init(patternImage image: UIImage) {
        guard let bitmap = image.flattened, !CGRect(origin: .zero, size: image.size).isEmpty else {
            self.init(source: .fixed(.clear, isGray: true))
            return
        }
        self.init(source: .pattern(CGColor(tiling: bitmap, size: image.size)))
    }

    /// Nil for a plain colour.
    var pattern: CGColor? { if case .pattern(let color) = source { color } else { nil } }
}
