#if os(Linux) || canImport(UIKit)
    extension UIButton {
        /// Puts the image on one side of the title, by setting the three insets and nothing else.
        ///
        /// The insets fit the present title, font, image, alignment and direction, so call it again when one of
        /// those changes. It does not suit the fill alignments. `StyledButton` has none of these limits.
        /// - Parameters:
        ///   - spacing: The gap between the two. Negative, NaN and infinite values count as zero.
        ///   - padding: The room around them, which takes the place of `contentEdgeInsets`.
        public func placeImage(_ position: ImagePosition, spacing: CGFloat = 0, padding: UIEdgeInsets = .zero) {
            (imageEdgeInsets, titleEdgeInsets, contentEdgeInsets) = (.zero, .zero, padding)
            layoutIfNeeded()
            guard currentImage != nil, (currentAttributedTitle?.string ?? currentTitle)?.isEmpty == false,
                let image = imageView?.intrinsicContentSize, let text = titleLabel?.intrinsicContentSize
            else { return }
            let title = CGSize(width: text.width.rounded(.up), height: text.height.rounded(.up))
            let isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
            let (gap, isRow) = (spacing.asLength, position.isBesideTitle)

            // UIKit's own row, and the block that is wanted. The content insets make up the difference in size.
            let row = CGSize(width: image.width + title.width, height: max(image.height, title.height))
            let block =
                isRow
                ? CGSize(width: row.width + gap, height: row.height)
                : CGSize(width: max(image.width, title.width), height: image.height + gap + title.height)
            let left = ((block.width - row.width) / 2).rounded(.down)
            let top = ((block.height - row.height) / 2).rounded(.down)
            contentEdgeInsets = UIEdgeInsets(
                top: padding.top + top, left: padding.left + left,
                bottom: padding.bottom + block.height - row.height - top,
                right: padding.right + block.width - row.width - left)

            let across: CGFloat = [.left: 0, .right: 1][effectiveContentHorizontalAlignment] ?? 0.5
            let down: CGFloat = [.top: 0, .bottom: 1][contentVerticalAlignment] ?? 0.5
            // Opposite insets that cancel move an item without squeezing it, under every alignment.
            func shift(_ size: CGSize, firstInRow: Bool, firstInBlock: Bool) -> UIEdgeInsets {
                let end: CGFloat = firstInBlock ? 0 : 1
                let x =
                    (block.width - size.width) * (isRow ? end : across) - left
                    - (firstInRow ? 0 : row.width - size.width)
                let y = (block.height - size.height) * (isRow ? down : end) - top - (row.height - size.height) * down
                return UIEdgeInsets(top: y, left: x, bottom: -y, right: -x)
            }
            let imageFirst = position.comesFirst(isRightToLeft: isRightToLeft)
            imageEdgeInsets = shift(image, firstInRow: !isRightToLeft, firstInBlock: imageFirst)
            titleEdgeInsets = shift(title, firstInRow: isRightToLeft, firstInBlock: !imageFirst)
        }
    }
#endif
