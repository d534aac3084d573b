import InterfaceBuilder
import OpenButton

extension ViewRecord {
    /// A button's type as Interface Builder names it: `custom`, `system`, `close` and so on.
    package var buttonType: String {
        if isBarItem { return "barItem" }
        return switch (view as? UIButton)?.buttonType {
        case .custom, nil: "custom"
        case .system: "system"
        case let other?: element?["buttonType"] ?? "\(other)"
        }
    }

    /// The same record with its `name`, which is taken from what the button shows now.
    func named() -> ViewRecord {
        guard let button = view as? UIButton else { return self }
        let title: String? = button.shownTitle
        let names: [String?] = [
            element?["userLabel"], title == "Button" || title == "…" ? nil : title,
            button.accessibilityLabel == title ? nil : button.accessibilityLabel,
            outlets.first?.property ?? codeName?.split(separator: ".").last.map(String.init), title,
            button.shownImage?.name,
        ]
        var record: ViewRecord = self
        record.name = names.compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? "\(buttonType) button"
        return record
    }
}
