#if os(Linux) || canImport(UIKit)
    /// The geometry of a `StyledButton`: an image and a title in a row or a column.
    struct StyledLayout {
        var scale: CGFloat
        var imageSize: CGSize?
        /// The title's size when it may be this wide.
        var titleSize: ((_ width: CGFloat) -> CGSize)?
        var position: ImagePosition = .leading
        var spacing: CGFloat = 0
        var contentInsets: UIEdgeInsets = .zero
        /// Margins around the image and the title.
        var imageInsets: UIEdgeInsets = .zero
        var titleInsets: UIEdgeInsets = .zero
        /// Left, right, center or fill.
        var horizontal: UIControl.ContentHorizontalAlignment = .center
        var vertical: UIControl.ContentVerticalAlignment = .center
        var isRightToLeft: Bool = false

        /// One item along one axis.
        private struct Span {
            var before: CGFloat = 0
            var length: CGFloat = 0
            var after: CGFloat = 0

            var outer: CGFloat { before + length + after }
        }

        /// Both items along one axis.
        private struct Axis {
            var image: Span
            var title: Span
            /// Nil where they lie side by side across this axis.
            var gap: CGFloat?
            var imageComesFirst: Bool

            var length: CGFloat { gap.map { image.outer + $0 + title.outer } ?? max(image.outer, title.outer) }
        }

        private func nearest(_ value: CGFloat) -> CGFloat { (value * scale + 0.5 + 1e-6).rounded(.down) / scale }

        private func rounded(_ insets: UIEdgeInsets) -> UIEdgeInsets {
            insets.map { $0.isFinite ? nearest(min(max($0, -1e6), 1e6)) : 0 }
        }

        /// The title gives way first. An image that is too large even then shrinks, and keeps its shape.
        private func measure(in size: CGSize) -> (across: Axis, down: Axis) {
            let content = rounded(contentInsets)
            let room = CGSize(width: size.width - content.across, height: size.height - content.down)
            let around = imageSize == nil ? .zero : rounded(imageInsets)
            let margins = titleSize == nil ? .zero : rounded(titleInsets)

            var image = imageSize ?? .zero
            let ratios = [(room.width - around.across) / image.width, (room.height - around.down) / image.height]
            if image.width > 0, image.height > 0, let ratio = ratios.min(), ratio < 1 - 1e-9 {
                image = CGSize(width: image.width * max(0, ratio), height: image.height * max(0, ratio))
            }
            let (isRow, first) = (position.isBesideTitle, position.comesFirst(isRightToLeft: isRightToLeft))
            let facing =
                isRow
                ? (first ? around.right + margins.left : margins.right + around.left)
                : (first ? around.bottom + margins.top : margins.bottom + around.top)
            // Negative margins may close the gap, but never make the two overlap.
            var gap = imageSize == nil || titleSize == nil ? 0 : max(spacing, -facing)
            var free = CGSize(width: room.width - margins.across, height: room.height - margins.down)
            let taken = isRow ? image.width + around.across : image.height + around.down
            gap = min(gap, max((isRow ? free.width : free.height) - taken, min(gap, max(0, -facing))))
            if isRow { free.width -= taken + gap } else { free.height -= taken + gap }

            var title = titleSize?(max(0, free.width) + 1e-6) ?? .zero
            if title.width > free.width + 1e-6 { title.width = max(0, free.width) }
            if title.height > free.height + 1e-6 { title.height = max(0, free.height) }
            return (
                Axis(
                    image: Span(before: around.left, length: image.width, after: around.right),
                    title: Span(before: margins.left, length: title.width, after: margins.right),
                    gap: isRow ? gap : nil, imageComesFirst: first),
                Axis(
                    image: Span(before: around.top, length: image.height, after: around.bottom),
                    title: Span(before: margins.top, length: title.height, after: margins.bottom),
                    gap: isRow ? nil : gap, imageComesFirst: first)
            )
        }

        func fittingSize(width: CGFloat) -> CGSize {
            let content = rounded(contentInsets)
            var (across, down) = measure(in: CGSize(width: CGFloat.infinity, height: .infinity))
            let excess = across.length + content.across - width
            if excess > 0 {
                // Only the title is squeezed, and never to nothing.
                let room =
                    (across.gap == nil
                        ? width - content.across - across.title.before - across.title.after
                        : across.title.length - excess)
                if room > 0, room < across.title.length, let size = titleSize?(room) {
                    (across.title.length, down.title.length) = (size.width, size.height)
                }
            }
            func up(_ value: CGFloat) -> CGFloat { max(0, (value * scale - 1e-6).rounded(.up) / scale) }
            return CGSize(width: up(across.length + content.across), height: up(down.length + content.down))
        }

        func frames(in size: CGSize) -> (image: CGRect, title: CGRect) {
            // Worked out from the mirror image, so that rounding cannot make the two directions differ.
            if isRightToLeft {
                let (image, title) = mirrored.frames(in: size)
                return (
                    image.offsetBy(dx: size.width - image.maxX - image.minX, dy: 0),
                    title.offsetBy(dx: size.width - title.maxX - title.minX, dy: 0)
                )
            }
            let content = rounded(contentInsets)
            let (across, down) = measure(in: size)
            let x = place(
                across, from: content.left, room: size.width - content.across,
                share: horizontal == .left ? 0 : horizontal == .right ? 1 : 0.5, fills: horizontal == .fill)
            let y = place(
                down, from: content.top, room: size.height - content.down,
                share: vertical == .top ? 0 : vertical == .bottom ? 1 : 0.5, fills: vertical == .fill)
            return (
                CGRect(x: x.image, y: y.image, width: across.image.length, height: down.image.length),
                CGRect(x: x.title, y: y.title, width: x.titleLength, height: y.titleLength)
            )
        }

        private var mirrored: StyledLayout {
            var layout = self
            layout.isRightToLeft = false
            layout.position = position == .left ? .right : position == .right ? .left : position
            layout.horizontal = horizontal == .left ? .right : horizontal == .right ? .left : horizontal
            layout.contentInsets = contentInsets.mirrored
            (layout.imageInsets, layout.titleInsets) = (imageInsets.mirrored, titleInsets.mirrored)
            return layout
        }

        /// Filling gives the spare room to the title; the image is never stretched.
        private func place(_ axis: Axis, from start: CGFloat, room: CGFloat, share: CGFloat, fills: Bool)
            -> (image: CGFloat, title: CGFloat, titleLength: CGFloat)
        {
            var axis = axis
            if fills, titleSize != nil {
                axis.title.length += max(0, room - (axis.gap == nil ? axis.title.outer : axis.length))
            }
            func origin(of length: CGFloat) -> CGFloat {
                start + (share == 0.5 ? nearest((room - length) / 2) : (room - length) * share)
            }
            let (image, title) = (axis.image, axis.title)
            guard let gap = axis.gap else {
                return (origin(of: image.outer) + image.before, origin(of: title.outer) + title.before, title.length)
            }
            let block = origin(of: axis.length)
            return axis.imageComesFirst
                ? (block + image.before, block + image.outer + gap + title.before, title.length)
                : (block + title.outer + gap + image.before, block + title.before, title.length)
        }
    }
#endif
