extension UIButton {
    /// The layout's inputs but for the content, which takes measuring.
    var bareClassicLayout: ClassicLayout {
        var layout = ClassicLayout(grid: pixelGrid)
        if !kind.hasGlyph {
            layout.contentInsets = contentEdgeInsets.finite
            layout.titleInsets = titleEdgeInsets.finite
            layout.imageInsets = imageEdgeInsets.finite
        }
        layout.horizontal = effectiveContentHorizontalAlignment
        layout.vertical = contentVerticalAlignment
        layout.isRightToLeft = isRightToLeft
        layout.isSelfSized = wasSizedToFit || !translatesAutoresizingMaskIntoConstraints
        return layout
    }

    var classicLayout: ClassicLayout {
        var layout = bareClassicLayout
        layout.title = measuredTitle
        // An attributed title brings its own fonts, which are in its size already.
        let hasOwnFont = layout.title != nil && currentAttributedTitle != nil
        layout.lineHeight = hasOwnFont ? 0 : (label?.content.font ?? kind.defaultFont).lineHeight
        layout.backgroundSize = currentBackgroundImage?.size
        layout.imageSize = currentImage?
            .shown(in: traits, isRightToLeft: layout.isRightToLeft, symbols: currentPreferredSymbolConfiguration)
            .size(in: traits, growsWithText: adjustsImageSizeForAccessibilityContentSizeCategory)
        return layout
    }

    private var measuredTitle: ClassicLayout.Title? {
        guard let title = shownTitle, !title.isEmpty else { return nil }
        var text = label?.content ?? LabelText(font: kind.defaultFont)
        if label == nil { text.lineBreakMode = .byTruncatingMiddle }
        let attributed = currentAttributedTitle
        let isInLabel = label != nil && text.string == title && text.attributed === attributed
        if !isInLabel { if let attributed { text.setAttributed(attributed) } else { text.setPlain(title) } }
        let natural = (isInLabel ? label?.naturalLayout : nil) ?? text.layout()
        return ClassicLayout.Title(size: natural.size) { [text] width in
            let layout = text.layout(width: width)
            // Text that shrinks, tightens or is clipped takes all the room; a cut title is hugged and so centred.
            let takesAll = text.shrinksToFit || text.lineBreakMode == .byClipping
            return CGSize(width: takesAll ? width : layout.size.width, height: layout.size.height)
        }
    }

    /// Calls each of the four hooks, since any may be overridden.
    func layOutClassicParts() {
        let hasTitle = shownTitle?.isEmpty == false
        if currentBackgroundImage != nil, rareParts.backgroundView == nil { makeBackgroundView() }
        if currentImage != nil, iconView == nil { makeIconView() }
        if hasTitle, label == nil { makeLabel() }
        updateParts()

        let background = backgroundRect(forBounds: bounds)
        let content = contentRect(forBounds: bounds)
        let image = imageRect(forContentRect: content)
        let title = titleRect(forContentRect: content)
        place(rareParts.backgroundView, at: background)
        place(iconView, at: iconView?.image == nil ? .zero : image)
        place(label, at: hasTitle ? title : .zero)
        layOutDecorations(title: shownTitleFrame, image: shownImageFrame)
    }

    /// A part that the app has put under constraints is left to them.
    func place(_ part: UIView?, at frame: CGRect) {
        if let part, part.translatesAutoresizingMaskIntoConstraints { part.setUntransformedFrame(frame) }
    }
}

extension UIEdgeInsets {
    /// With NaN and infinite sides as zero, and huge ones cut down so that sums stay finite.
    var finite: UIEdgeInsets {
        func finite(_ value: CGFloat) -> CGFloat { value.isFinite ? min(max(value, -1e9), 1e9) : 0 }
        return UIEdgeInsets(top: finite(top), left: finite(left), bottom: finite(bottom), right: finite(right))
    }
}
