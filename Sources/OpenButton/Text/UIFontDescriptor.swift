/// A font's description, from which a bolder, italic or resized one can be made.
open class UIFontDescriptor: NSObject, @unchecked Sendable {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Features of a font, such as bold and italic.
    public struct SymbolicTraits: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let traitItalic: SymbolicTraits = SymbolicTraits(rawValue: 1 << 0)
        public static let traitBold: SymbolicTraits = SymbolicTraits(rawValue: 1 << 1)
        public static let traitMonoSpace: SymbolicTraits = SymbolicTraits(rawValue: 1 << 10)
    }

    /// The cuts of the system font.
    public enum SystemDesign: Sendable { case `default`, monospaced, rounded, serif }

    let source: UIFont

    init(_ source: UIFont) { self.source = source }

    public convenience init(name fontName: String, size: CGFloat) { self.init(.substitute(name: fontName, size: size)) }

    open class func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        preferredFontDescriptor(withTextStyle: style, compatibleWith: nil)
    }

    open class func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFontDescriptor {
        UIFontDescriptor(.preferredFont(forTextStyle: style, compatibleWith: traitCollection))
    }

    open var pointSize: CGFloat { source.pointSize }
    open var postscriptName: String { source.fontName }

    open var symbolicTraits: SymbolicTraits {
        var traits: SymbolicTraits = source.font.isItalic ? .traitItalic : []
        if source.weight >= .semibold { traits.insert(.traitBold) }
        if source.font.typeface == .systemMonospaced { traits.insert(.traitMonoSpace) }
        return traits
    }

    open func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor { UIFontDescriptor(source.withSize(newPointSize)) }

    /// Nil for any but the system font. The rounded and serif designs have stand-ins.
    open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        var font = source.font
        guard font.typeface.name == nil else { return nil }
        font.typeface =
            switch design {
            case .default: .system
            case .monospaced: .systemMonospaced
            case .rounded: FontLibrary.standIn(for: "SF Rounded", size: 1).typeface
            case .serif: FontLibrary.standIn(for: "New York Serif", size: 1).typeface
            }
        return UIFontDescriptor(UIFont(font))
    }

    /// Nil when the font's family has no such face.
    open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
        let (isBold, isItalic) = (symbolicTraits.contains(.traitBold), symbolicTraits.contains(.traitItalic))
        var font = source.font
        if font.typeface.name != nil, font.typeface.substitute == nil {
            let ending = (isBold ? "Bold" : "") + (isItalic ? "Italic" : "")
            let family = source.familyName
            let name =
                ending.isEmpty ? family : UIFont.fontNames(forFamilyName: family).first { $0.hasSuffix("-" + ending) }
            return name.flatMap { UIFont(name: $0, size: pointSize) }.map(UIFontDescriptor.init)
        }
        if isBold != self.symbolicTraits.contains(.traitBold) { font.weight = isBold ? .bold : .regular }
        font.isItalic = isItalic
        if symbolicTraits.contains(.traitMonoSpace) { font.typeface = .systemMonospaced }
        return UIFontDescriptor(UIFont(font))
    }
}
