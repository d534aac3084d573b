import OpenButton

/// Images written as rows of letters, one a pixel: r, g, b, k for black, and a dot for clear.
enum Stripes {
    private static let colors: [Character: UIColor] = ["r": .red, "g": .green, "b": .blue, "k": .black, ".": .clear]

    static func image(_ rows: String..., scale: CGFloat = 1) -> UIImage {
        let drawn = render(rows[0].count, rows.count) { context in
            for (y, row) in rows.enumerated() {
                for (x, letter) in row.enumerated() {
                    colors[letter]!.setFill()
                    context.fill(CGRect(x: x, y: y, width: 1, height: 1))
                }
            }
        }
        return UIImage(cgImage: drawn.cgImage!, scale: scale, orientation: .up)
    }

    static func render(_ width: Int, _ height: Int, _ draw: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        return UIGraphicsImageRenderer(size: CGSize(width: width, height: height), format: format).image(actions: draw)
    }

    /// The rows of an image's pixels, with "?" for any other colour.
    static func rows(of image: UIImage?) -> [String] {
        guard let bitmap = image?.cgImage?.bitmap else { return [] }
        return (0..<bitmap.height).map { y in
            String(
                (0..<bitmap.width).map { x in colors.first { $1.cgColor.rgba == bitmap.pixel(x: x, y: y) }?.key ?? "?" }
            )
        }
    }

    static func rows(drawing image: UIImage, _ width: Int, _ height: Int) -> [String] {
        rows(of: render(width, height) { image.draw(in: $0.format.bounds) })
    }
}
