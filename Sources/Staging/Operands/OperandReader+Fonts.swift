import ButtonModel
import InterfaceBuilder
import OpenButton

extension OperandReader {
    private static let textStyles: [String?: UIFont.TextStyle] = [
        "largeTitle": .largeTitle, "title1": .title1, "title2": .title2, "title3": .title3, "headline": .headline,
        "body": .body,
        "subheadline": .subheadline, "callout": .callout, "footnote": .footnote, "caption1": .caption1,
        "caption2": .caption2,
    ]

    func font(_ operand: Operand) -> UIFont? {
        let font: UIFont? = fontOrDescriptor(operand)
        if let note = font?.guess { guesses.append(Guess(.font, note)) }
        return font
    }

    /// A descriptor stands as the font that it describes.
    func fontOrDescriptor(_ given: Operand) -> UIFont? {
        let operand: Operand = resolved(given)
        let size: CGFloat? = field(operand, "ofSize", "size", "0").flatMap(number).map { min(max($0, 0), 500) }
        let weight: UIFont.Weight? = field(operand, "weight").map(word) ?? .regular
        lazy var base: UIFont? = field(operand, "self", "descriptor").flatMap(fontOrDescriptor)
        switch operand.name {
        case "systemFont": return size.flatMap { size in weight.map { .systemFont(ofSize: size, weight: $0) } }
        case "boldSystemFont": return size.map(UIFont.boldSystemFont)
        case "italicSystemFont": return size.map(UIFont.italicSystemFont)
        case "monospacedSystemFont":
            return size.flatMap { size in weight.map { .monospacedSystemFont(ofSize: size, weight: $0) } }
        case "monospacedDigitSystemFont":
            return size.flatMap { size in weight.map { .monospacedDigitSystemFont(ofSize: size, weight: $0) } }
        case "preferredFont", "preferredFontDescriptor":
            // Apps pass traits to get the default size, which they then scale themselves.
            let isFixed: Bool =
                field(operand, "compatibleWith").map { $0 != .null && $0.name != "traitCollection" } ?? false
            let own: UITraitCollection = isFixed ? UITraitCollection(preferredContentSizeCategory: .large) : traits
            return Self.textStyles[field(operand, "forTextStyle", "withTextStyle")?.name].map {
                .preferredFont(forTextStyle: $0, compatibleWith: own)
            }
        case "UIFont", "UIFontDescriptor", "init":
            if let attributes = field(operand, "fontAttributes") {
                return font(UIFont.systemFont(ofSize: 12), with: attributes)
            }
            guard let name = field(operand, "name") else { return size.flatMap { $0 == 0 ? base : base?.withSize($0) } }
            return size.flatMap { size in string(name).map { project.font(named: $0, size: size) } }
        case "withSize": return size.flatMap { base?.withSize($0) }
        case "fontDescriptor": return base
        case "addingAttributes": return base.flatMap { base in field(operand, "0").flatMap { font(base, with: $0) } }
        case "withDesign":
            return base?.fontDescriptor.withDesign(
                operand["0"]?.name == "monospaced" ? .monospaced : operand["0"]?.name == "serif" ? .serif : .rounded
            ).map { UIFont(descriptor: $0, size: 0) }
        case "withSymbolicTraits":
            var wanted: UIFontDescriptor.SymbolicTraits = []
            operand["0"]?.walk {
                wanted.formUnion(["traitBold": .traitBold, "traitItalic": .traitItalic][$0.name] ?? [])
            }
            return wanted.isEmpty
                ? nil : base?.fontDescriptor.withSymbolicTraits(wanted).map { UIFont(descriptor: $0, size: 0) }
        case "scaledFont":
            guard let font = field(operand, "for").flatMap(fontOrDescriptor),
                let metrics = field(operand, "self").flatMap(metrics)
            else { return nil }
            return metrics.scaledFont(
                for: font, maximumPointSize: field(operand, "maximumPointSize").flatMap(number) ?? 500,
                compatibleWith: traits)
        case "font": return (receiver(of: operand) as? UILabel)?.font
        default: return nil
        }
    }

    /// A font with a descriptor's attributes.
    private func font(_ base: UIFont, with attributes: Operand) -> UIFont? {
        guard attributes.name == "table", let size = field(attributes, "size").map(number) ?? base.pointSize else {
            return nil
        }
        if let name = field(attributes, "name", "family") {
            return string(name).map { project.font(named: $0, size: size) }
        }
        guard let weight = field(attributes, "traits").flatMap({ field($0, "weight") }) else {
            return base.withSize(size)
        }
        return word(weight).map { .systemFont(ofSize: size, weight: $0) }
    }

    func metrics(_ given: Operand) -> UIFontMetrics? {
        let operand: Operand = resolved(given)
        return operand.name == "default"
            ? .default : Self.textStyles[field(operand, "forTextStyle")?.name].map(UIFontMetrics.init(forTextStyle:))
    }

    /// The attributes of an attributed string or of a container; nil if its font or its colour is not known.
    func attributes(_ given: Operand) -> [NSAttributedString.Key: Any]? {
        let operand: Operand = resolved(given)
        if operand == .null { return [:] }
        guard operand.name != nil else { return nil }
        var found: [NSAttributedString.Key: Any] = [:]
        for inner in ["self", "attributes", "0"].compactMap({ field(operand, $0) })
        where operand.name != "font" && operand.name != "foregroundColor" || inner == field(operand, "self") {
            guard let more = attributes(inner) else { return nil }
            found.merge(more) { _, new in new }
        }
        if let value = operand.name == "font" ? field(operand, "0") : field(operand, "font") {
            guard let font = font(value) else { return nil }
            found[.font] = font
        }
        if let value = operand.name == "foregroundColor" ? field(operand, "0") : field(operand, "foregroundColor") {
            guard let color = color(value) else { return nil }
            found[.foregroundColor] = color
        }
        if field(operand, "underlineStyle") != nil { found[.underlineStyle] = NSUnderlineStyle.single.rawValue }
        if let kern = field(operand, "kern").flatMap(number) { found[.kern] = kern }
        return found
    }
}
