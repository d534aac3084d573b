import Foundation
import OpenButton
import ProjectFiles

/// `<label>`.
@MainActor
struct LabelDecoder {
    let values: ValueReader

    func decode(_ element: Element, into label: UILabel) {
        if let font = values.font("fontDescription", of: element) { label.font = font }
        if let color = values.color("textColor", of: element) { label.textColor = color }
        if let color = values.color("shadowColor", of: element) { label.shadowColor = color }
        if let color = values.color("highlightedColor", of: element) { label.highlightedTextColor = color }
        if let offset = element.child(key: "shadowOffset") { label.shadowOffset = values.size(offset) }
        if let lines = values.number("numberOfLines", of: element) { label.numberOfLines = Int(lines) }
        if let width = values.number("preferredMaxLayoutWidth", of: element) { label.preferredMaxLayoutWidth = width }
        label.textAlignment = values.choice("textAlignment", of: element) ?? .natural
        label.lineBreakMode = values.choice("lineBreakMode", of: element) ?? .byTruncatingTail
        label.adjustsFontForContentSizeCategory = element.flag("adjustsFontForContentSizeCategory") ?? false
        label.isEnabled = element.flag("enabled") ?? true
        label.isHighlighted = element.flag("highlighted") ?? false

        // The file writes this attribute only to switch shrinking off.
        label.adjustsFontSizeToFitWidth = element.flag("adjustsFontSizeToFit") ?? true
        label.minimumScaleFactor =
            values.number("minimumScaleFactor", of: element)
            ?? values.number("minimumFontSize", of: element).map { $0 / label.font.pointSize } ?? 0

        if let text = values.attributedString("attributedText", of: element) {
            label.attributedText = text
        } else {
            label.text = element.string("text")
        }
    }
}
