extension UILabel {
    /// The text as it is set in the label's bounds.
    package var shownLayout: TextLayout { layouts.layout(of: content, in: bounds.size) }

    /// The text with all the room it wants.
    package var naturalLayout: TextLayout { layouts.natural(of: content) }

    /// Whether any of the text is left out at the present size.
    package var isTruncated: Bool { !content.isEmpty && shownLayout.isTruncated }

    /// The colour of the first character, as it is drawn.
    package var shownColor: RGBA { resolve(overridingColor ?? textColor) }

    /// Nil for plain text, where `attributedText` makes one up.
    package var ownAttributedText: NSAttributedString? { content.attributed }

    var plainAttributes: [NSAttributedString.Key: Any] {
        let paragraph = NSParagraphStyle(.init(alignment: content.alignment, lineBreakMode: content.lineBreakMode))
        return [.font: content.font, .foregroundColor: plainColor, .paragraphStyle: paragraph]
    }

    func measuredRect(in bounds: CGRect, lines: Int) -> CGRect {
        guard !content.isEmpty else { return CGRect(origin: bounds.origin, size: .zero) }
        let natural = lines == content.numberOfLines ? naturalLayout : content.layout(lines: lines)
        let fits = natural.size.width <= bounds.width + 1e-4 && natural.size.height <= bounds.height
        let layout =
            fits || lines == 1 ? natural : content.layout(width: bounds.width, height: bounds.height, lines: lines)
        var size = pixelGrid.up(layout.size)
        size.width = min(size.width, bounds.width)
        let spare = bounds.width < 1e9 ? bounds.width - size.width : 0
        let isRight = textAlignment == .right || textAlignment == .natural && isRightToLeft
        let offset = textAlignment == .center ? pixelGrid.nearest(spare / 2) : isRight ? spare : 0
        return CGRect(origin: CGPoint(x: bounds.minX + offset, y: bounds.minY), size: size)
    }

    /// The bounds with room for accents, overhanging letters and the shadow.
    var inkBounds: CGRect {
        guard !hasCustomDrawing else { return layer.bounds }
        let size = content.stretches.reduce(content.font.pointSize) { max($0, $1.attributes.font?.pointSize ?? 0) }
        let reach = (size / 4).rounded(.up)
        let offset = CGRect(origin: .zero, size: shadowOffset).tamed
        return layer.bounds.insetBy(dx: -reach - offset.width, dy: -reach - offset.height)
    }

    func paintText(in rect: CGRect, context: CGContext) {
        guard !content.isEmpty, rect.width > 0, rect.height > 0 else { return }
        let layout = layouts.layout(of: content, in: rect.size)
        var top = rect.minY + (rect.height - layout.size.height) / 2
        // A button centres a title that has shrunk.
        if layout.fontScale < 1, layout.lineCount == 1, baselineAdjustment != .alignCenters, !(self is ButtonLabel) {
            top = rect.minY + (rect.height - naturalLayout.size.height) / 2
            if baselineAdjustment == .alignBaselines { top += naturalLayout.firstBaseline - layout.firstBaseline }
        }
        let place = CGRect(x: rect.minX, y: top, width: rect.width, height: layout.size.height)

        // Text that overflows is cut at the bounds, as on iOS. Text that fits keeps its accents, and is cut only
        // at the area that the layer reports, which is needless for letters known to stay inside it.
        let overflows = layout.size.width > rect.width + 0.01 || layout.size.height > rect.height + 1
        let clips =
            overflows || content.attributed != nil || content.string?.utf8.allSatisfy { $0 < 0x80 } != true
            || content.font.font.typeface.name != nil
        if clips {
            context.saveGState()
            context.clip(to: overflows ? bounds : inkBounds)
        }
        var inks = content.inks(color: plainColor, resolve: resolve)
        if let color = overridingColor {
            for index in inks.indices { inks[index].color = resolve(color) }
        }
        if let shadowColor, shadowOffset != .zero {
            let shifted = place.offsetBy(dx: shadowOffset.width, dy: shadowOffset.height)
            let shadow = [TextInk](repeating: TextInk(color: resolve(shadowColor)), count: inks.count)
            layout.draw(in: shifted, context: context, inks: shadow, isRightToLeft: isRightToLeft)
        }
        layout.draw(in: place, context: context, inks: inks, isRightToLeft: isRightToLeft)
        if clips { context.restoreGState() }
    }
}
