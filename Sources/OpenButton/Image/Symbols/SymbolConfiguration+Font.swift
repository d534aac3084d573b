extension UIImage.SymbolConfiguration {
    /// The size and weight of a font.
    public convenience init(font: UIFont) { self.init(font: font, scale: .unspecified) }

    public convenience init(font: UIFont, scale: UIImage.SymbolScale) {
        self.init(size: font.pointSize, weight: font.weight.symbolWeight(), scale: scale)
    }

    /// The size and weight that a text style has now. It does not follow later changes of text size.
    public convenience init(textStyle: UIFont.TextStyle) { self.init(textStyle: textStyle, scale: .unspecified) }

    public convenience init(textStyle: UIFont.TextStyle, scale: UIImage.SymbolScale) {
        self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
    }
}

extension UIImage.SymbolWeight {
    /// The font weight of the same name.
    public func fontWeight() -> UIFont.Weight {
        switch self {
        case .ultraLight: .ultraLight
        case .thin: .thin
        case .light: .light
        case .unspecified, .regular: .regular
        case .medium: .medium
        case .semibold: .semibold
        case .bold: .bold
        case .heavy: .heavy
        case .black: .black
        }
    }
}

extension UIFont.Weight {
    /// The nearest symbol weight.
    public func symbolWeight() -> UIImage.SymbolWeight {
        (1...9).compactMap(UIImage.SymbolWeight.init(rawValue:))
            .min { abs($0.fontWeight().rawValue - rawValue) < abs($1.fontWeight().rawValue - rawValue) } ?? .regular
    }
}
