/// The geometry of a button that has no configuration. docs/fidelity.md says which rules were measured.
struct ClassicLayout {
    struct Title {
        /// The label's own size, before the button rounds it up to whole points.
        var size: CGSize
        /// The size that the label takes when it must wrap or cut its text; without this it takes the whole width.
        var squeezed: ((_ width: CGFloat) -> CGSize)?
        /// The height of an attributed title is rounded up only to pixels.
        var isAttributed: Bool = false
    }

    var grid: PixelGrid
    var title: Title?
    var imageSize: CGSize?
    var backgroundSize: CGSize?
    /// That of the title's font. It is the least height of the content, title or not.
    var lineHeight: CGFloat = 0
    var contentInsets: UIEdgeInsets = .zero
    var titleInsets: UIEdgeInsets = .zero
    var imageInsets: UIEdgeInsets = .zero
    /// Left, right, center or fill.
    var horizontal: UIControl.ContentHorizontalAlignment = .center
    var vertical: UIControl.ContentVerticalAlignment = .center
    var isRightToLeft: Bool = false
    /// Whether `sizeToFit` or Auto Layout has sized the button, which makes the padding count in layout too.
    var isSelfSized: Bool = false

    private static let minimumWidth: CGFloat = 30
    private static let padding: CGFloat = 6

    private var image: CGSize { imageSize ?? .zero }
    private var text: CGSize {
        let size: CGSize = title?.size ?? .zero
        return CGSize(
            width: PixelGrid.points.up(size.width),
            height: (title?.isAttributed == true ? grid : .points).up(size.height))
    }

    private var isPadded: Bool { imageSize == nil && backgroundSize == nil && contentInsets == .zero }

    // MARK: Size

    var fittingSize: CGSize {
        let width = image.width + text.width
        let height = max(image.height, text.height, PixelGrid.points.up(lineHeight))
        if isPadded { return CGSize(width: max(Self.minimumWidth, width), height: height + 2 * Self.padding) }
        let size = CGSize(
            width: width + grid.nearest(contentInsets.left) + grid.nearest(contentInsets.right),
            height: height + grid.nearest(contentInsets.top) + grid.nearest(contentInsets.bottom))
        guard let backgroundSize else { return size }
        return CGSize(width: max(size.width, backgroundSize.width), height: max(size.height, backgroundSize.height))
    }

    var intrinsicSize: CGSize {
        let size = fittingSize
        let none = UIView.noIntrinsicMetric
        return CGSize(width: size.width == 0 ? none : size.width, height: size.height == 0 ? none : size.height)
    }

    // MARK: Rects

    func contentRect(in bounds: CGRect) -> CGRect {
        func span(_ low: CGFloat, _ high: CGFloat) -> (start: CGFloat, length: CGFloat) {
            let middle = (low + high) / 2
            let start = grid.down(min(low, middle))
            return (start, grid.up(max(high, middle)) - start)
        }
        let across = span(bounds.minX + contentInsets.left, bounds.maxX - contentInsets.right)
        let down = span(bounds.minY + contentInsets.top, bounds.maxY - contentInsets.bottom)
        return CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
    }

    func imageRect(in content: CGRect) -> CGRect {
        guard imageSize != nil else { return .zero }
        // The image is squeezed on each axis by itself, and so loses its shape.
        let room = content.inset(by: imageInsets).size
        let size = CGSize(width: max(0, min(image.width, room.width)), height: max(0, min(image.height, room.height)))
        let (y, height) = verticalSpan(of: size.height, insets: imageInsets, in: content)
        guard horizontal != .fill else {
            let x = grid.nearest(content.minX + imageInsets.left)
            return CGRect(x: x, y: y, width: filledWidths(in: content).image, height: height)
        }
        // The title counts only as far as it fits in the image's own room. Apps push an arrow to the edge that way.
        // A title that comes first was recorded to count in full.
        let other = titleSize(within: (isRightToLeft ? content.width : room.width) - size.width).width
        let x = left(of: size.width, beside: other, isFirst: !isRightToLeft, insets: imageInsets, in: content)
        return CGRect(x: x, y: y, width: size.width, height: height)
    }

    func titleRect(in content: CGRect) -> CGRect {
        guard title != nil else { return .zero }
        let padded = isPadded && isSelfSized && content.height >= 2 * Self.padding
        let content = padded ? content.insetBy(dx: 0, dy: Self.padding) : content
        guard horizontal != .fill else {
            let width = filledWidths(in: content).title
            let (y, height) = verticalSpan(of: titleSize(within: width).height, insets: titleInsets, in: content)
            let x = grid.nearest(grid.nearest(content.maxX - titleInsets.right) - width)
            return CGRect(x: x, y: y, width: width, height: height)
        }
        // Each item ignores the other's insets.
        let other = min(image.width, content.width)
        let size = titleSize(within: content.width - other - titleInsets.left - titleInsets.right)
        let (y, height) = verticalSpan(of: size.height, insets: titleInsets, in: content)
        let x = left(of: size.width, beside: other, isFirst: isRightToLeft, insets: titleInsets, in: content)
        return CGRect(x: x, y: y, width: size.width, height: height)
    }

    private func titleSize(within width: CGFloat) -> CGSize {
        guard let title, text.width > width + 1e-6 else { return text }
        guard width > 0, let squeezed = title.squeezed else { return CGSize(width: max(0, width), height: text.height) }
        let size = PixelGrid.points.up(squeezed(width))
        return CGSize(width: min(size.width, width), height: size.height)
    }

    private func left(of width: CGFloat, beside other: CGFloat, isFirst: Bool, insets: UIEdgeInsets, in content: CGRect)
        -> CGFloat
    {
        let start: CGFloat =
            switch horizontal {
            case .left: content.minX + insets.left
            case .right: content.maxX - insets.right - width - other
            default: content.midX + (insets.left - insets.right - width - other) / 2
            }
        return grid.nearest(start + (isFirst ? 0 : other))
    }

    private func verticalSpan(of height: CGFloat, insets: UIEdgeInsets, in content: CGRect) -> (CGFloat, CGFloat) {
        let top = grid.nearest(content.minY + insets.top)
        return switch vertical {
        case .top: (top, height)
        case .center: (grid.nearest(content.midY + (insets.top - insets.bottom - height) / 2), height)
        case .bottom: (grid.nearest(content.maxY - insets.bottom - height), height)
        case .fill: (top, grid.nearest(content.maxY - insets.bottom) - top)
        }
    }

    /// Fill shares each item's own span in proportion to the natural widths. Crossed insets give negative
    /// widths, and nothing is rounded or mirrored: UIKit's hooks return the same.
    private func filledWidths(in content: CGRect) -> (image: CGFloat, title: CGFloat) {
        func span(_ insets: UIEdgeInsets) -> CGFloat {
            grid.nearest(content.maxX - insets.right) - grid.nearest(content.minX + insets.left)
        }
        let (imageSpan, titleSpan) = (span(imageInsets), span(titleInsets))
        let imageShare = imageSize == nil ? 0 : min(image.width, imageSpan)
        let titleShare = max(0, min(text.width, titleSpan))
        let total = imageShare + titleShare == 0 ? 1 : imageShare + titleShare
        return (imageSpan * imageShare / total, titleSpan * titleShare / total)
    }
}
