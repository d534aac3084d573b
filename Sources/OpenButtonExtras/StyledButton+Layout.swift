#if os(Linux) || canImport(UIKit)
    extension StyledButton {
        private var hasTitle: Bool { (currentAttributedTitle?.string ?? currentTitle)?.isEmpty == false }

        /// A lone title keeps `UIButton`'s padding and least width, so that this class can take its place.
        private var isPadded: Bool {
            currentImage == nil && currentBackgroundImage == nil && contentEdgeInsets == .zero
        }

        private var imageBox: CGSize? {
            guard let image = currentImage else { return nil }
            // The view knows the size of a symbol under the preferred configuration.
            let fitted = image.isSymbolImage ? imageView?.sizeThatFits(.zero) : nil
            let natural = fitted.flatMap { $0.width > 0 ? $0 : nil } ?? image.size
            let (width, height) = (imageSize.width.asLength, imageSize.height.asLength)
            let shape = natural.width > 0 && natural.height > 0 ? natural.width / natural.height : 1
            if width == 0 { return height == 0 ? natural : CGSize(width: height * shape, height: height) }
            return CGSize(width: width, height: height == 0 ? width / shape : height)
        }

        private var styledLayout: StyledLayout {
            var layout = StyledLayout(scale: max(1, traitCollection.displayScale), imageSize: imageBox)
            if hasTitle, let label = titleLabel {
                // On iOS the label gets its text only during layout.
                if let attributed = currentAttributedTitle {
                    if label.text != attributed.string { label.attributedText = attributed }
                } else {
                    label.text = currentTitle
                }
                layout.titleSize = { width in
                    let size = label.sizeThatFits(CGSize(width: min(width, 1e7), height: 1e7))
                    let whole = (size.width - 1e-4).rounded(.up)
                    return CGSize(
                        width: label.numberOfLines == 1 ? whole : min(whole, width),
                        height: (size.height - 1e-4).rounded(.up))
                }
            }
            layout.position = imagePosition
            layout.spacing = imageTitleSpacing.asLength
            (layout.contentInsets, layout.imageInsets, layout.titleInsets) = (
                contentEdgeInsets, imageEdgeInsets, titleEdgeInsets
            )
            (layout.horizontal, layout.vertical) = (effectiveContentHorizontalAlignment, contentVerticalAlignment)
            layout.isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
            return layout
        }

        func fittingSize(width: CGFloat) -> CGSize {
            updateLook()
            var size = styledLayout.fittingSize(width: width)
            if isPadded {
                let line = (titleLabel?.font.lineHeight ?? 0).rounded(.up)
                size = CGSize(width: max(size.width, 30), height: (hasTitle ? size.height : line) + 12)
            }
            let least = currentBackgroundImage?.size ?? .zero
            return CGSize(width: max(size.width, least.width), height: max(size.height, least.height))
        }

        /// `UIButton` learns them from the rect hooks, and so puts a system button's selection plate in the right place.
        func planFrames() {
            let frames = styledLayout.frames(in: bounds.size)
            shown.imageFrame = currentImage == nil ? .zero : frames.image.offsetBy(dx: bounds.minX, dy: bounds.minY)
            shown.titleFrame = hasTitle ? frames.title.offsetBy(dx: bounds.minX, dy: bounds.minY) : .zero
        }

        func layOutContent() {
            let content = contentRect(forBounds: bounds)
            let frames = (image: imageRect(forContentRect: content), title: titleRect(forContentRect: content))
            if let image = currentImage, let view = imageView {
                place(view, at: frames.image)
                view.contentMode = .scaleAspectFit
                view.layer.cornerRadius = min(
                    imageCornerRadius.asLength, min(frames.image.width, frames.image.height) / 2)
                view.clipsToBounds = true
                if styles.imageTints.isInUse {
                    let tint = imageTintColor(for: state)
                    view.tintColor = tint
                    if let tint, image.renderingMode != .alwaysOriginal {
                        view.image = image.withTintColor(
                            tint == .tintColor ? tintColor : tint, renderingMode: .alwaysOriginal)
                    }
                }
            }
            if hasTitle, let label = titleLabel {
                place(label, at: frames.title)
                centreLines(of: label)
                if label.numberOfLines != 1, shown.width != bounds.width { invalidateIntrinsicContentSize() }
            }
            shown.width = bounds.width
            if isCapsule { layer.cornerRadius = min(bounds.width, bounds.height) / 2 }
        }

        private func place(_ view: UIView, at frame: CGRect) {
            view.bounds.size = frame.size
            view.center = CGPoint(x: frame.midX, y: frame.midY)
        }

        /// Under or over an image, lines are centred unless the app has chosen an alignment.
        private func centreLines(of label: UILabel) {
            let alignment = effectiveContentHorizontalAlignment
            let wanted = !imagePosition.isBesideTitle && (alignment == .center || alignment == .fill)
            guard currentAttributedTitle == nil, label.textAlignment == (shown.centresText ? .center : .natural) else {
                return
            }
            label.textAlignment = wanted ? .center : .natural
            shown.centresText = wanted
        }
    }
#endif
