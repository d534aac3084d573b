import Foundation
import OpenButton
import ProjectFiles

/// `<button>` and its `<state>`s.
@MainActor
struct ButtonDecoder {
    let values: ValueReader

    func decode(_ element: Element, into button: UIButton) {
        decodeBehaviour(element, into: button)
        button.contentHorizontalAlignment = values.choice("contentHorizontalAlignment", of: element) ?? .center
        button.contentVerticalAlignment = values.choice("contentVerticalAlignment", of: element) ?? .center
        if let configuration = element.child(named: "buttonConfiguration") {
            return sketch(configuration, in: button)
        }
        if let font = values.font("fontDescription", of: element) { button.titleLabel?.font = font }
        if let mode: NSLineBreakMode = values.choice("lineBreakMode", of: element) {
            button.titleLabel?.lineBreakMode = mode
        }
        if let offset = element.child(key: "titleShadowOffset") {
            button.titleLabel?.shadowOffset = values.size(offset)
        }
        if let insets = values.insets("contentEdgeInsets", of: element) { button.contentEdgeInsets = insets }
        if let insets = values.insets("titleEdgeInsets", of: element) { button.titleEdgeInsets = insets }
        if let insets = values.insets("imageEdgeInsets", of: element) { button.imageEdgeInsets = insets }
        for child in element.children where child.name == "state" {
            if let state: UIControl.State = values.choice("key", of: child) { decode(child, into: button, for: state) }
        }
    }

    private func decodeBehaviour(_ element: Element, into button: UIButton) {
        button.isEnabled = element.flag("enabled") ?? true
        button.isSelected = element.flag("selected") ?? false
        button.isHighlighted = element.flag("highlighted") ?? false
        button.role = values.choice("role", of: element) ?? .normal
        if let flag = element.flag("adjustsImageWhenHighlighted") { button.adjustsImageWhenHighlighted = flag }
        if let flag = element.flag("adjustsImageWhenDisabled") { button.adjustsImageWhenDisabled = flag }
        if let flag = element.flag("showsTouchWhenHighlighted") { button.showsTouchWhenHighlighted = flag }
        if let flag = element.flag("reversesTitleShadowWhenHighlighted") {
            button.reversesTitleShadowWhenHighlighted = flag
        }
    }

    private func decode(_ element: Element, into button: UIButton, for state: UIControl.State) {
        if let title = element.string("title") { button.setTitle(title, for: state) }
        if let title = values.attributedString("attributedTitle", of: element) {
            button.setAttributedTitle(title, for: state)
        }
        if let color = values.color("titleColor", of: element) { button.setTitleColor(color, for: state) }
        if let color = values.color("titleShadowColor", of: element) { button.setTitleShadowColor(color, for: state) }
        if let image = values.image("image", of: element) { button.setImage(image, for: state) }
        if let image = values.image("backgroundImage", of: element) { button.setBackgroundImage(image, for: state) }
        if let symbol = values.symbolConfiguration("preferredSymbolConfiguration", of: element) {
            button.setPreferredSymbolConfiguration(symbol, forImageIn: state)
        }
    }

    /// Shows a configuration's content in a classic button. The `<state>`s beside it are leftovers, mostly "Button".
    private func sketch(_ configuration: Element, in button: UIButton) {
        values.guess("the configuration is drawn as a classic button with its title, image and main colours")
        button.titleLabel?.font =
            values.font("titleFontDescription", of: configuration) ?? .preferredFont(forTextStyle: .body)
        decode(configuration, into: button, for: .normal)
        if let image = button.image(for: .normal), image.renderingMode == .automatic, !image.isSymbolImage {
            button.setImage(image.withRenderingMode(.alwaysOriginal), for: .normal)
        }
        if let symbol = values.symbolConfiguration("preferredSymbolConfigurationForImage", of: configuration) {
            button.setPreferredSymbolConfiguration(symbol, forImageIn: .normal)
        }

        let isFilled: Bool = configuration["style"] == "filled"
        let ownFill: UIColor? = configuration.child(key: "background").flatMap {
            values.color("backgroundColor", of: $0)
        }
        let baseFill: UIColor? =
            isFilled ? values.color("baseBackgroundColor", of: configuration) ?? button.tintColor : nil
        if let fill = ownFill ?? baseFill { button.backgroundColor = fill }
        if let color = values.color("baseForegroundColor", of: configuration) ?? (isFilled ? .white : nil) {
            button.tintColor = color
        }
        if button.buttonType == .custom { button.setTitleColor(button.tintColor, for: .normal) }
    }
}
