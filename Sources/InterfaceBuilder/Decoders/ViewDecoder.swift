import Foundation
import OpenButton
import ProjectFiles

/// The properties that every view has. An absent attribute leaves the class's own default.
@MainActor
struct ViewDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIView) {
        if let hidden = element.flag("hidden") { view.isHidden = hidden }
        if let opaque = element.flag("opaque") { view.isOpaque = opaque }
        if let clips = element.flag("clipsSubviews") { view.clipsToBounds = clips }
        if let enabled = element.flag("userInteractionEnabled") { view.isUserInteractionEnabled = enabled }
        if let alpha = values.number("alpha", of: element) { view.alpha = alpha }
        if let tag = element["tag"].flatMap(Int.init) { view.tag = tag }
        if let color = values.color("backgroundColor", of: element) { view.backgroundColor = color }
        if let color = values.color("tintColor", of: element) { view.tintColor = color }
        view.contentMode = values.choice("contentMode", of: element) ?? view.contentMode
        view.semanticContentAttribute = values.choice("semanticContentAttribute", of: element) ?? .unspecified
        if let mask = element.child(key: "autoresizingMask") { view.autoresizingMask = values.options(mask) }
        if element.key == "contentView" { view.autoresizingMask = [.flexibleWidth, .flexibleHeight] }
        if let resizes = element.flag("autoresizesSubviews"), !element.name.hasSuffix("Cell") {
            view.autoresizesSubviews = resizes
        }
        if let settings = element.child(named: "accessibility") { decodeAccessibility(settings, into: view) }
    }

    private func decodeAccessibility(_ settings: Element, into view: UIView) {
        if let label = settings.string("label") { view.accessibilityLabel = label }
        if let hint = settings.string("hint") { view.accessibilityHint = hint }
        if let identifier = settings.string("identifier") { view.accessibilityIdentifier = identifier }
        if let traits = settings.child(key: "traits") { view.accessibilityTraits = values.options(traits) }
        if let isElement = settings.child(key: "isElement")?.flag("value") { view.isAccessibilityElement = isElement }
    }
}
