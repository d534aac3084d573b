import OpenButton

/// An image over a title, centred in an area. A title that is too wide is cut.
struct ImageOverTitle {
    static let spacing: CGFloat = 6

    let image: CGRect
    let title: CGRect

    init(image: CGSize, title: CGSize, in area: CGRect) {
        let (width, height): (CGFloat, CGFloat) = (min(title.width.rounded(.up), area.width), title.height.rounded(.up))
        let top: CGFloat = area.midY - (image.height + Self.spacing + height) / 2
        self.image = CGRect(origin: CGPoint(x: area.midX - image.width / 2, y: top), size: image)
        self.title = CGRect(x: area.midX - width / 2, y: self.image.maxY + Self.spacing, width: width, height: height)
    }
}
