import OpenButton
import ProjectFiles

/// A bar button item is shown as the system button that iOS makes for it.
@MainActor
package enum BarItem {
    package static func isSpace(_ systemItem: String?) -> Bool { systemItem?.hasSuffix("Space") == true }

    package static func button(systemItem: String?) -> UIButton {
        let button = UIButton(type: .system)
        button.titleLabel?.font = .systemFont(ofSize: 17)
        guard let systemItem else { return button }
        if let symbol = UIBarButtonItem.SystemItem(named: systemItem)?.symbol {
            button.setImage(UIImage(systemName: symbol), for: .normal)
        } else {
            button.setTitle(systemItem.capitalized, for: .normal)
        }
        return button
    }

    /// Those of a scene that are neither spaces nor holders of a custom view.
    package static func elements(in scene: Scene) -> [Element] {
        func items(in element: Element) -> [Element] {
            guard element.name == "barButtonItem" else { return element.children.flatMap(items) }
            return isSpace(element["systemItem"]) || element.child(key: "customView") != nil
                || element.key == "backBarButtonItem" ? [] : [element]
        }
        return scene.objects.flatMap(items)
    }

    package static func record(for element: Element, outlets: [Scene.Outlet], values: ValueReader) -> ViewRecord {
        let button: UIButton = button(systemItem: element["systemItem"])
        if element["systemItem"] == nil {
            // An item with an image does not show its title, but VoiceOver says it.
            let image: UIImage? = values.image("image", of: element)
            button.setImage(image, for: .normal)
            if image == nil {
                button.setTitle(element.string("title"), for: .normal)
            } else {
                button.accessibilityLabel = element.string("title")
            }
        }
        if let label = element.child(named: "accessibility")?["label"] { button.accessibilityLabel = label }
        RuntimeAttributeDecoder(values: values).decode(element, into: button)
        var record = ViewRecord(view: button, element: element, path: values.document.path)
        record.guesses = values.takeGuesses()
        record.outlets = outlets.filter { !$0.property.hasSuffix("BarButtonItem") }
        record.isSystemItem = element["systemItem"] != nil
        return record
    }
}
