import OpenButtonExtras

func block(_ width: CGFloat, _ height: CGFloat, _ color: UIColor = .red) -> UIImage {
    UIGraphicsImageRenderer(size: CGSize(width: width, height: height)).image { context in
        color.setFill()
        context.fill(CGRect(x: 0, y: 0, width: width, height: height))
    }
}

/// A button whose title, "Upload" at 15 pt, is 49 x 18 on iOS.
@MainActor
func styled(_ position: ImagePosition = .leading, spacing: CGFloat = 0, image: UIImage? = block(24, 24)) -> StyledButton
{
    let button = StyledButton(frame: .zero)
    button.titleLabel?.font = .systemFont(ofSize: 15)
    button.setTitle("Upload", for: .normal)
    button.setImage(image, for: .normal)
    (button.imagePosition, button.imageTitleSpacing) = (position, spacing)
    return button
}

extension UIButton {
    var parts: (image: CGRect, title: CGRect) {
        layoutIfNeeded()
        return (imageView!.frame, titleLabel!.frame)
    }

    /// Red, green, blue and alpha at a point, from 0 to 255.
    func pixel(at point: CGPoint) -> [Int] {
        let bitmap = Bitmap(size: bounds.size, scale: 1)!
        layer.render(in: CGContext(bitmap: bitmap, scale: 1))
        let color = bitmap.pixel(x: Int(point.x), y: Int(point.y))
        return [color.red, color.green, color.blue, color.alpha].map { Int(($0 * 255).rounded()) }
    }
}

/// SplitMix64, so that a failing seed can be run again.
struct Seeded: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return again ^ again >> 31
    }

    mutating func pick<Value>(_ values: Value...) -> Value { values.randomElement(using: &self)! }
}
