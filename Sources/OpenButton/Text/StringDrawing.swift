/// How a string is set in a rectangle.
public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Wraps the text; without it there is one line.
    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1 << 0)
    public static let usesFontLeading: Self = Self(rawValue: 1 << 1)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 1 << 5)
}

/// Receives the size that measured text took.
open class NSStringDrawingContext: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    open fileprivate(set) var totalBounds: CGRect = .zero
}

extension NSAttributedString {
    /// The unrounded size of the text with no limit on its width.
    public func size() -> CGSize { boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size }

    /// The room that the text takes. A side of zero is no limit.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        let rect = CGRect(origin: .zero, size: layout(in: size, options: options).size)
        context?.totalBounds = rect
        return rect
    }

    /// Draws in the current context, with the top left corner at `point`.
    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }

    /// Draws in the current context, wrapped to `rect`.
    public func draw(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let inks = stretches.map { $0.attributes.ink(color: .black) { $0.rgba(for: .current) } }
        layout(in: rect.size, options: .usesLineFragmentOrigin).draw(in: rect, context: context, inks: inks)
    }

    private func layout(in size: CGSize, options: NSStringDrawingOptions) -> TextLayout {
        let stretches = stretches
        let fallback = UIFont.substitute(name: "Helvetica", size: 12)
        var text = StyledText()
        for (string, attributes) in stretches {
            var style = attributes.style(font: fallback, alignment: .natural)
            if !options.contains(.usesFontLeading) { style.font.leadingRatio = 0 }
            text.append(string, style: style)
        }
        var box = TextBox()
        if size.width > 0 { box.width = size.width }
        if size.height > 0 { box.height = size.height }
        let mode = stretches.first?.attributes.paragraph?.lineBreakMode ?? .byWordWrapping
        let wraps = mode == .byWordWrapping || mode == .byCharWrapping
        box.overflow = wraps && options.contains(.truncatesLastVisibleLine) ? .cutTail : TextBox.Overflow(mode)
        if !wraps || !options.contains(.usesLineFragmentOrigin) { box.maximumLines = 1 }
        return TextLayout(text, in: box)
    }
}

extension String {
    public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        NSAttributedString(string: self, attributes: attrs).size()
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        NSAttributedString(string: self, attributes: attributes)
            .boundingRect(with: size, options: options, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: self, attributes: attrs).draw(at: point)
    }

    public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: self, attributes: attrs).draw(in: rect)
    }
}

extension NSString {
    public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attrs)
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        description.draw(at: point, withAttributes: attrs)
    }

    public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        description.draw(in: rect, withAttributes: attrs)
    }
}
