import OpenButton

/// A view's pixels, addressed in points.
@MainActor
struct Snapshot {
    let bitmap: Bitmap
    let area: CGRect
    let scale: CGFloat

    init(_ view: UIView, margin: CGFloat = 0) {
        view.layoutIfNeeded()
        area = view.bounds.insetBy(dx: -margin, dy: -margin)
        scale = view.traitCollection.displayScale
        bitmap = Bitmap(size: area.size, scale: scale)!
        let context = CGContext(bitmap: bitmap, scale: scale)
        context.translateBy(x: -area.minX, y: -area.minY)
        view.layer.render(in: context)
    }

    subscript(x: CGFloat, y: CGFloat) -> RGBA {
        bitmap.pixel(x: Int((x - area.minX) * scale), y: Int((y - area.minY) * scale))
    }

    /// The smallest rectangle around the pixels that pass the test.
    func extent(where test: (RGBA) -> Bool = { $0.alpha > 0.1 }) -> CGRect {
        var rect = CGRect.null
        for y in 0..<bitmap.height {
            for x in 0..<bitmap.width where test(bitmap.pixel(x: x, y: y)) {
                let pixel = CGRect(x: CGFloat(x) / scale, y: CGFloat(y) / scale, width: 1 / scale, height: 1 / scale)
                rect = rect.union(pixel.offsetBy(dx: area.minX, dy: area.minY))
            }
        }
        return rect
    }

    var strongest: RGBA {
        (0..<bitmap.height).flatMap { y in (0..<bitmap.width).map { bitmap.pixel(x: $0, y: y) } }
            .max { $0.alpha < $1.alpha }!
    }

    var bytes: Data { bitmap.withUnsafeBytes { Data($0) } }
}

extension RGBA {
    func isClose(to color: UIColor, within tolerance: Double = 0.02) -> Bool {
        let other = color.rgba(for: .standard)
        return [red - other.red, green - other.green, blue - other.blue, alpha - other.alpha]
            .allSatisfy { abs($0) <= tolerance }
    }
}

func block(_ width: CGFloat, _ height: CGFloat, _ color: UIColor = .red) -> UIImage {
    UIGraphicsImageRenderer(size: CGSize(width: width, height: height)).image { context in
        color.setFill()
        context.fill(CGRect(x: 0, y: 0, width: width, height: height))
    }
}

func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func edges(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

@MainActor
func makeButton(_ type: UIButton.ButtonType = .custom, title: String? = nil, image: UIImage? = nil, size: CGSize? = nil)
    -> UIButton
{
    let button = UIButton(type: type)
    button.setTitle(title, for: .normal)
    button.setImage(image, for: .normal)
    if let size { button.frame.size = size } else { button.sizeToFit() }
    return button
}
