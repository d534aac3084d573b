import Foundation
import OpenButton
import ProjectFiles

/// `<button>` and its `<state>`s.
@MainActor
struct ButtonDecoder {
    let values: ValueReader

    func decode(_ element: Element, into button: UIButton) {
        decodeBehaviour(element, into: button)
        // Last, since a pop-up button takes its title from it.
        defer {
            if let menu = element.child(key: "menu") { button.menu = MenuDecoder(values: values).menu(from: menu) }
        }
        button.contentHorizontalAlignment = values.choice("contentHorizontalAlignment", of: element) ?? .center
        button.contentVerticalAlignment = values.choice("contentVerticalAlignment", of: element) ?? .center
        if let configuration = element.child(named: "buttonConfiguration") {
            // The `<state>`s beside a configuration are leftovers, mostly "Button".
            button.configuration = ConfigurationDecoder(values: values).configuration(from: configuration)
            return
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
        // Only where the file sets them, since a subclass's `didSet` may count on its own set-up.
        if element.flag("enabled") == false { button.isEnabled = false }
        if element.flag("selected") == true { button.isSelected = true }
        if element.flag("highlighted") == true { button.isHighlighted = true }
        button.showsMenuAsPrimaryAction = element.flag("showsMenuAsPrimaryAction") ?? false
        button.changesSelectionAsPrimaryAction = element.flag("changesSelectionAsPrimaryAction") ?? false
        if element.flag("adjustsImageSizeForAccessibilityContentSizeCategory") == true {
            button.adjustsImageSizeForAccessibilityContentSizeCategory = true
        }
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
}
