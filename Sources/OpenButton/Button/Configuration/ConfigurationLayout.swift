/// The geometry of a button that has a configuration.
struct ConfigurationLayout {
    struct Text {
        /// On one line, rounded up to pixels.
        var size: CGSize
        /// The size when it wraps at a width. Nil for text that is cut instead, whose label takes the whole width.
        var wrapped: ((_ width: CGFloat) -> CGSize)?

        fileprivate func size(within width: CGFloat) -> CGSize {
            guard size.width > width + 1e-6 else { return size }
            let squeezed = wrapped?(max(0, width)) ?? size
            return CGSize(width: min(squeezed.width, max(0, width)), height: squeezed.height)
        }
    }

    struct Image {
        /// The room that it takes. A symbol is taller than that, since it lines up with the text.
        var slot: CGSize
        var size: CGSize
    }

    enum Side { case left, right, top, bottom }

    struct Frames {
        var image: CGRect = .zero
        var title: CGRect = .zero
        var subtitle: CGRect = .zero
    }

    var grid: PixelGrid
    var title: Text?
    var subtitle: Text?
    var image: Image?
    var insets: UIEdgeInsets = .zero
    var imageSide: Side = .left
    var imagePadding: CGFloat = 0
    var imageReservation: CGFloat = 0
    var titlePadding: CGFloat = 1
    /// Where the narrower text lies along the wider: 0 at the left, 1 at the right.
    var textAlignment: CGFloat = 0
    /// Left, right, center or fill.
    var horizontal: UIControl.ContentHorizontalAlignment = .center
    var vertical: UIControl.ContentVerticalAlignment = .center

    private var isRow: Bool { imageSide == .left || imageSide == .right }
    private var gap: CGFloat { image != nil && (title != nil || subtitle != nil) ? imagePadding : 0 }

    private var slot: CGSize {
        guard let size = image?.slot else { return .zero }
        return isRow
            ? CGSize(width: max(size.width, imageReservation), height: size.height)
            : CGSize(width: size.width, height: max(size.height, imageReservation))
    }

    private func measure(within width: CGFloat) -> (title: CGSize, subtitle: CGSize, text: CGSize, whole: CGSize) {
        let room = width - (isRow ? slot.width + gap : 0)
        let (first, second) = (title?.size(within: room) ?? .zero, subtitle?.size(within: room) ?? .zero)
        let between = title != nil && subtitle != nil ? titlePadding : 0
        let text = CGSize(width: max(first.width, second.width), height: first.height + between + second.height)
        let whole =
            isRow
            ? CGSize(width: slot.width + gap + text.width, height: max(slot.height, text.height))
            : CGSize(width: max(slot.width, text.width), height: slot.height + gap + text.height)
        return (first, second, text, whole)
    }

    /// Insets are not rounded.
    func fittingSize(width: CGFloat = .infinity) -> CGSize {
        let across = insets.left + insets.right
        let whole = measure(within: width - across).whole
        return CGSize(width: whole.width + across, height: whole.height + insets.top + insets.bottom)
    }

    func frames(in bounds: CGRect) -> Frames {
        let box = bounds.inset(by: insets)
        var (titleSize, subtitleSize, textSize, whole) = measure(within: box.size.width)
        let across: CGFloat = horizontal == .left ? 0 : horizontal == .right ? 1 : 0.5
        let down: CGFloat = vertical == .top ? 0 : vertical == .bottom ? 1 : 0.5
        // Filling pushes the image and the text to opposite edges.
        if horizontal == .fill, isRow, image != nil, textSize != .zero { whole.width = box.size.width }
        if vertical == .fill, !isRow, image != nil, textSize != .zero { whole.height = box.size.height }

        var block = place(whole, in: box, across: across, down: down)
        // Wrapped titles were recorded one pixel left of the centre.
        if title?.wrapped != nil, titleSize.height > title?.size.height ?? 0, horizontal == .center {
            block.origin.x = max(min(box.origin.x, block.origin.x), block.origin.x - 1 / grid.scale)
        }
        let imageFirst: CGFloat = imageSide == .left || imageSide == .top ? 0 : 1
        let imageBox = place(slot, in: block, across: isRow ? imageFirst : across, down: isRow ? down : imageFirst)
        let textBox = place(
            textSize, in: block, across: isRow ? 1 - imageFirst : across, down: isRow ? down : 1 - imageFirst)

        var frames = Frames()
        if title != nil { frames.title = place(titleSize, in: textBox, across: textAlignment, down: 0) }
        if subtitle != nil { frames.subtitle = place(subtitleSize, in: textBox, across: textAlignment, down: 1) }
        if let image {
            frames.image = place(image.size, in: imageBox, across: 0.5, down: 0.5)
            // A symbol's view was recorded half a point above the centre of its slot.
            if image.size.height > image.slot.height { frames.image.origin.y -= grid.down(0.5) }
        }
        return frames
    }

    /// It is the offset that is rounded, not the position, and ties go down.
    private func place(_ size: CGSize, in box: CGRect, across: CGFloat, down: CGFloat) -> CGRect {
        func offset(_ spare: CGFloat, _ share: CGFloat) -> CGFloat {
            share == 0.5 ? grid.nearestTiesDown(spare / 2) : spare * share
        }
        return CGRect(
            x: box.origin.x + offset(box.size.width - size.width, across),
            y: box.origin.y + offset(box.size.height - size.height, down), width: size.width, height: size.height)
    }

    /// - Parameter background: The background's own radius, which only the fixed and dynamic styles use.
    static func cornerRadius(_ style: UIButton.Configuration.CornerStyle, background: CGFloat, size: CGSize) -> CGFloat
    {
        let side = min(size.width, size.height)
        return switch style {
        case .fixed: background
        case .dynamic: min(side / 2, background)
        case .small: 0.125 * side
        case .medium: 0.175 * side
        case .large: 0.25 * side
        case .capsule: side / 2
        }
    }
}
