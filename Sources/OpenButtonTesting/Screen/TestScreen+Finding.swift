extension TestScreen {
    /// The one button on show whose accessibility label, which by default is its title, is `label`.
    ///
    /// - Throws: A `LookupError` if there is none, or more than one.
    public func button(labelled label: String) throws -> UIButton {
        let buttons = elements.compactMap { $0 as? UIButton }
        let matches = buttons.filter { $0.accessibilityLabel == label }
        guard matches.count == 1 else {
            throw LookupError(label: label, matchCount: matches.count, labels: buttons.compactMap(\.accessibilityLabel))
        }
        return matches[0]
    }

    /// What a screen reader would say for each element, in reading order.
    public var speech: [String] { elements.map(speech(for:)) }

    /// What a screen reader would say for a view, such as "Options. Button. Shows additional camera options."
    public func speech(for view: UIView) -> String {
        let traits = view.accessibilityTraits
        let words: [(UIAccessibilityTraits, String)] = [
            (.notEnabled, "Dimmed"), (traits.contains(.toggleButton) ? .toggleButton : .button, "Button"),
            (.link, "Link"), (.image, "Image"), (.header, "Heading"), (.adjustable, "Adjustable"),
        ]
        var parts = [traits.contains(.selected) ? "Selected" : nil, view.accessibilityLabel, view.accessibilityValue]
        parts += words.filter { traits.contains($0.0) }.map(\.1) + [view.accessibilityHint]
        return parts.compactMap { part in
            guard let part, let last = part.last else { return nil }
            return ".!?…".contains(last) ? part : part + "."
        }.joined(separator: " ")
    }

    /// Runs one of a view's `accessibilityCustomActions`. Returns false if it has none of that name, or if that fails.
    @discardableResult
    public func performAccessibilityAction(named name: String, on view: UIView) -> Bool {
        view.accessibilityCustomActions?.first { $0.name == name }?.run() ?? false
    }

    private var elements: [UIView] {
        window.layoutIfNeeded()
        return AccessibilityTree.elements(in: window)
    }
}

/// A label that does not pick out exactly one button.
public struct LookupError: LocalizedError, CustomStringConvertible {
    /// The label that was asked for.
    public let label: String
    /// How many buttons have it.
    public let matchCount: Int
    /// The labels of all the buttons on show, in reading order.
    public let labels: [String]

    public var errorDescription: String? { description }

    public var description: String {
        let subject = matchCount == 0 ? "No button on show is" : "\(matchCount) buttons are"
        let list = labels.map(\.quoted).joined(separator: ", ")
        return "\(subject) labelled \(label.quoted). "
            + (labels.isEmpty ? "No button on show has a label." : "The labels are: \(list).")
    }
}
