/// A configured button's title or subtitle, with its fonts and colours worked out.
struct ConfigurationText {
    private(set) var content: LabelText
    let color: UIColor

    /// - Parameter style: The Dynamic Type style of text that brings no font.
    init?(
        _ text: UIButton.Configuration.Text?, style: UIFont.TextStyle, colors: ConfigurationColors,
        transformer: UIConfigurationTextAttributesTransformer?, mode: NSLineBreakMode, alignment: NSTextAlignment,
        category: UIContentSizeCategory
    ) {
        guard let text, !text.string.isEmpty else { return nil }
        let standard = FontScaling.style(style).font(for: category)
        let tight = FontScaling.tightStyle(style).font(for: category)

        func finished(_ own: AttributeContainer) -> AttributeContainer {
            var attributes = own
            attributes.font = own.font ?? standard
            attributes.foregroundColor = own.foregroundColor ?? colors.baseForeground
            attributes = transformer?(attributes) ?? attributes
            let font = attributes.font ?? standard
            attributes.font = font === standard ? tight : font.adjusted(to: category)
            // A colour that the text or the transformer brings is final, whatever the state.
            if own.foregroundColor == nil, attributes.foregroundColor ?? colors.baseForeground === colors.baseForeground
            {
                attributes.foregroundColor = colors.foreground
            }
            return attributes
        }

        content = LabelText(font: tight)
        (content.alignment, content.lineBreakMode) = (alignment, mode)
        content.numberOfLines = mode == .byWordWrapping || mode == .byCharWrapping ? 0 : 1
        if case .plain(let string) = text, transformer == nil {
            content.setPlain(string)
        } else {
            var attributed = text.attributed
            for run in attributed.runs { attributed[run.range].setAttributes(finished(run.attributes)) }
            content.setAttributed(NSAttributedString(attributed))
        }
        color = colors.foreground
    }

    func measured(on grid: PixelGrid) -> ConfigurationLayout.Text {
        let size = grid.up(content.layout().size)
        guard content.numberOfLines == 0 else { return ConfigurationLayout.Text(size: size) }
        return ConfigurationLayout.Text(size: size) { [content] in grid.up(content.layout(width: $0).size) }
    }

    /// Whatever the app did to the label's font or lines is overwritten: the configuration decides.
    @MainActor
    func apply(to label: UILabel) {
        label.setPlainColor(color)
        guard !label.content.hasSameShape(as: content) else { return }
        label.changeText { text in
            let shrinking = (text.shrinksToFit, text.minimumScale)
            text = content
            (text.shrinksToFit, text.minimumScale) = shrinking
        }
    }
}

extension LabelText {
    fileprivate func hasSameShape(as other: LabelText) -> Bool {
        string == other.string && attributed === other.attributed && font == other.font && alignment == other.alignment
            && lineBreakMode == other.lineBreakMode && numberOfLines == other.numberOfLines
    }
}
