extension NSAttributedString.Key {
    public static let font: Self = Self("NSFont")
    public static let foregroundColor: Self = Self("NSColor")
    public static let backgroundColor: Self = Self("NSBackgroundColor")
    public static let paragraphStyle: Self = Self("NSParagraphStyle")
    public static let kern: Self = Self("NSKern")
    public static let baselineOffset: Self = Self("NSBaselineOffset")
    public static let underlineStyle: Self = Self("NSUnderline")
    public static let underlineColor: Self = Self("NSUnderlineColor")
    public static let strikethroughStyle: Self = Self("NSStrikethrough")
    public static let strikethroughColor: Self = Self("NSStrikethroughColor")
    public static let strokeColor: Self = Self("NSStrokeColor")
    /// In hundredths of the font's size. Above zero only the outline is drawn, and below zero the letters are filled too.
    public static let strokeWidth: Self = Self("NSStrokeWidth")
    public static let shadow: Self = Self("NSShadow")
    public static let attachment: Self = Self("NSAttachment")
    /// A label shows it in the link colour, underlined. It cannot be tapped, as on iOS.
    public static let link: Self = Self("NSLink")
    /// Chooses the hyphenation patterns; English without it.
    public static let languageIdentifier: Self = Self("NSLanguage")
}

/// The look of an underline or a strike-through.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let single: Self = Self(rawValue: 0x01)
    public static let thick: Self = Self(rawValue: 0x02)
    public static let double: Self = Self(rawValue: 0x09)
    public static let patternDot: Self = Self(rawValue: 0x100)
    public static let patternDash: Self = Self(rawValue: 0x200)
    public static let patternDashDot: Self = Self(rawValue: 0x300)
    public static let patternDashDotDot: Self = Self(rawValue: 0x400)
}

/// A shadow behind attributed text.
open class NSShadow: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    open var shadowBlurRadius: CGFloat = 0
    /// A `UIColor`.
    open var shadowColor: Any? = UIColor(white: 0, alpha: 1.0 / 3)

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? NSShadow else { return false }
        return shadowOffset == other.shadowOffset && shadowBlurRadius == other.shadowBlurRadius
            && shadowColor as? UIColor == other.shadowColor as? UIColor
    }

    open override var hash: Int { shadowBlurRadius.hashValue }
}

/// The attributes of one stretch of text, read out of their dictionary.
struct TextAttributes {
    var font: UIFont?
    var color: UIColor?
    var paragraph: NSParagraphStyle.Values?
    private var others: [NSAttributedString.Key: Any] = [:]

    init() {}

    init(_ attributes: [NSAttributedString.Key: Any]) {
        font = attributes[.font] as? UIFont
        color = attributes[.foregroundColor] as? UIColor
        paragraph = (attributes[.paragraphStyle] as? NSParagraphStyle)?.values
        others = attributes
    }

    var attachment: NSTextAttachment? { others.isEmpty ? nil : others[.attachment] as? NSTextAttachment }

    /// Foundation gives a number back as any of several types, depending on how it went in.
    func number(_ key: NSAttributedString.Key) -> CGFloat? {
        guard !others.isEmpty, let value = others[key] else { return nil }
        let number =
            value as? CGFloat ?? (value as? NSNumber).map { CGFloat($0.doubleValue) }
            ?? (value as? NSUnderlineStyle).map { CGFloat($0.rawValue) }
        return number.map(Self.tamed)
    }

    private static func tamed(_ length: CGFloat) -> CGFloat { length.isFinite ? min(max(length, -1e6), 1e6) : 0 }

    func style(font fallback: UIFont, alignment: NSTextAlignment) -> TextStyle {
        var style = TextStyle(font: (font ?? fallback).font)
        style.kern = number(.kern)
        style.baselineOffset = number(.baselineOffset) ?? 0
        attachment?.makeRoom(in: &style, font: font ?? fallback)
        style.paragraph.alignment =
            switch paragraph?.alignment ?? alignment {
            case .left: .left
            case .center: .center
            case .right: .right
            case .justified: .justified
            case .natural: .natural
            }
        guard let paragraph else { return style }
        let direction = paragraph.baseWritingDirection
        style.paragraph.isRightToLeft = direction == .natural ? nil : direction == .rightToLeft
        style.paragraph.firstLineHeadIndent = max(0, Self.tamed(paragraph.firstLineHeadIndent))
        style.paragraph.headIndent = max(0, Self.tamed(paragraph.headIndent))
        style.paragraph.tailIndent = Self.tamed(paragraph.tailIndent)
        style.paragraph.lineSpacing = Self.tamed(paragraph.lineSpacing)
        style.paragraph.spacingAfter = Self.tamed(paragraph.paragraphSpacing)
        style.paragraph.spacingBefore = Self.tamed(paragraph.paragraphSpacingBefore)
        style.paragraph.lineHeightMultiple = Self.tamed(paragraph.lineHeightMultiple)
        style.paragraph.minimumLineHeight = Self.tamed(paragraph.minimumLineHeight)
        style.paragraph.maximumLineHeight = Self.tamed(paragraph.maximumLineHeight)
        style.paragraph.hyphenationFactor = Self.tamed(CGFloat(paragraph.hyphenationFactor))
        if let language = others[.languageIdentifier] as? String { style.paragraph.language = language }
        return style
    }

    func ink(color fallback: UIColor, resolve: (UIColor) -> RGBA) -> TextInk {
        var ink = TextInk(color: resolve(color ?? fallback))
        guard !others.isEmpty else { return ink }
        func resolved(_ key: NSAttributedString.Key) -> RGBA? { (others[key] as? UIColor).map(resolve) }
        if others[.link] != nil { ink.color = resolve(.link) }
        ink.picture = attachment?.painter(color: ink.color)
        ink.background = resolved(.backgroundColor)
        ink.underline = rule(.underlineStyle, color: resolved(.underlineColor) ?? ink.color)
        if others[.link] != nil, ink.underline == nil { ink.underline = TextInk.Rule(color: ink.color) }
        ink.strikethrough = rule(.strikethroughStyle, color: resolved(.strikethroughColor) ?? ink.color)
        if let width = number(.strokeWidth), width != 0 {
            ink.outline = (abs(width) / 100, resolved(.strokeColor) ?? ink.color)
            if width > 0 { ink.color = .clear }
        }
        if let shadow = others[.shadow] as? NSShadow, let color = shadow.shadowColor as? UIColor {
            ink.shadow = (shadow.shadowOffset, shadow.shadowBlurRadius, resolve(color))
        }
        return ink
    }

    private func rule(_ key: NSAttributedString.Key, color: RGBA) -> TextInk.Rule? {
        guard let bits = number(key).map({ Int($0) }), bits & 0xFF != 0 else { return nil }
        var rule = TextInk.Rule(color: color)
        rule.isThick = bits & 0x02 != 0
        rule.isDouble = bits & 0x08 != 0
        let patterns: [[CGFloat]] = [[], [3, 3], [10, 5], [10, 3, 3, 3], [10, 3, 3, 3, 3, 3]]
        rule.dashes = patterns[min(bits >> 8 & 7, 4)]
        return rule
    }
}

extension NSAttributedString {
    /// Each stretch of equal attributes, in order.
    var stretches: [(text: String, attributes: TextAttributes)] {
        var result: [(text: String, attributes: TextAttributes)] = []
        let units = Array(string.utf16)
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            let text = String(decoding: units[range.lowerBound..<range.upperBound], as: UTF16.self)
            let hasImage: Bool = attributes[.attachment] != nil
            result.append((hasImage ? text.replacing("\u{FFFC}", with: "\u{A0}") : text, TextAttributes(attributes)))
        }
        return result
    }
}

extension TextBox.Overflow {
    init(_ mode: NSLineBreakMode) {
        self =
            switch mode {
            case .byWordWrapping: .wrapWords
            case .byCharWrapping: .wrapCharacters
            case .byClipping: .clip
            case .byTruncatingHead: .cutHead
            case .byTruncatingTail: .cutTail
            case .byTruncatingMiddle: .cutMiddle
            }
    }
}
