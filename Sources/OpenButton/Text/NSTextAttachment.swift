/// An image in a line of text.
///
///     title.append(NSAttributedString(attachment: NSTextAttachment(image: icon)))
open class NSTextAttachment: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    open var image: UIImage?
    /// From the baseline upwards. If it is empty, the image has its own size and stands on the baseline.
    open var bounds: CGRect = .zero

    public override init() {}

    public init(image: UIImage) { self.image = image }

    private var box: CGRect { bounds.tamed.isEmpty ? CGRect(origin: .zero, size: image?.size ?? .zero) : bounds.tamed }

    /// The image lies over a space, which is made as wide as it is, and at least as tall.
    func makeRoom(in style: inout TextStyle, font: UIFont) {
        style.font = font.withSize(font.pointSize * max(1, box.maxY / max(1, font.ascender))).font
        style.kern = 0
        var space = StyledText()
        space.append("\u{A0}", style: style)
        style.kern = box.width - TextLayout(space, in: TextBox()).size.width
    }

    /// A template or a symbol takes the colour of the text.
    func painter(color: RGBA) -> @Sendable (CGPoint, CGContext) -> Void {
        let (image, box): (UIImage?, CGRect) = (image?.resolved(for: .current), box)
        let isTemplate: Bool =
            image?.renderingMode == .alwaysTemplate
            || image?.renderingMode == .automatic && image?.isSymbolImage == true
        return { baseline, context in
            let place = CGRect(origin: CGPoint(x: baseline.x + box.minX, y: baseline.y - box.maxY), size: box.size)
            image?.draw(in: place, context: context, tint: isTemplate ? color : nil)
        }
    }
}

extension NSAttributedString {
    public convenience init(attachment: NSTextAttachment) {
        self.init(string: "\u{FFFC}", attributes: [.attachment: attachment])
    }
}
