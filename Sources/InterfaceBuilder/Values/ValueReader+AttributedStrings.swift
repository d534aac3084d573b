import Foundation
import OpenButton
import ProjectFiles

extension ValueReader {
    func attributedString(_ key: String, of owner: Element) -> NSAttributedString? {
        guard let element = owner.child(key: key), element.name == "attributedString" else { return nil }
        let text: NSMutableAttributedString = NSMutableAttributedString(string: "")
        for fragment in element.children where fragment.name == "fragment" {
            let attributes: [NSAttributedString.Key: Any]? = fragment.child(named: "attributes").map(textAttributes)
            text.append(NSAttributedString(string: fragment.string("content") ?? "", attributes: attributes))
        }
        return text
    }

    private func textAttributes(_ list: Element) -> [NSAttributedString.Key: Any] {
        var attributes: [NSAttributedString.Key: Any] = [:]
        for element in list.children {
            guard let key = element.key else { continue }
            switch key {
            case "NSFont": attributes[.font] = font(key, of: list)
            case "NSColor": attributes[.foregroundColor] = color(key, of: list)
            case "NSBackgroundColor": attributes[.backgroundColor] = color(key, of: list)
            case "NSUnderlineColor": attributes[.underlineColor] = color(key, of: list)
            case "NSStrikethroughColor": attributes[.strikethroughColor] = color(key, of: list)
            case "NSUnderline": attributes[.underlineStyle] = number("value", of: element).map { Int($0) }
            case "NSStrikethrough": attributes[.strikethroughStyle] = number("value", of: element).map { Int($0) }
            case "NSKern": attributes[.kern] = number("value", of: element)
            case "NSBaselineOffset": attributes[.baselineOffset] = number("value", of: element)
            case "NSParagraphStyle": attributes[.paragraphStyle] = paragraphStyle(element)
            case "NSShadow": attributes[.shadow] = shadow(element)
            case "NSLanguage": attributes[.languageIdentifier] = list.string(key)
            case "NSOriginalFont": break  // The editor's own bookkeeping.
            default: guess(.look, "text attribute \(key) is not applied")
            }
        }
        return attributes
    }

    private func paragraphStyle(_ element: Element) -> NSParagraphStyle {
        let style: NSMutableParagraphStyle = NSMutableParagraphStyle()
        style.alignment = choice("alignment", of: element) ?? .natural
        style.lineBreakMode = choice("lineBreakMode", of: element) ?? .byWordWrapping
        style.baseWritingDirection = choice("baseWritingDirection", of: element) ?? .natural
        style.lineSpacing = number("lineSpacing", of: element) ?? 0
        style.paragraphSpacing = number("paragraphSpacing", of: element) ?? 0
        style.firstLineHeadIndent = number("firstLineHeadIndent", of: element) ?? 0
        style.headIndent = number("headIndent", of: element) ?? 0
        style.tailIndent = number("tailIndent", of: element) ?? 0
        style.lineHeightMultiple = number("lineHeightMultiple", of: element) ?? 0
        style.minimumLineHeight = number("minimumLineHeight", of: element) ?? 0
        style.maximumLineHeight = number("maximumLineHeight", of: element) ?? 0
        style.hyphenationFactor = Float(number("hyphenationFactor", of: element) ?? 0)
        return style
    }

    private func shadow(_ element: Element) -> NSShadow {
        let shadow: NSShadow = NSShadow()
        if let offset = element.child(key: "offset") { shadow.shadowOffset = size(offset) }
        if let color = color("color", of: element) { shadow.shadowColor = color }
        shadow.shadowBlurRadius = number("blurRadius", of: element) ?? 0
        return shadow
    }
}
