import OpenButton
import ProjectFiles

/// How a button's title was translated.
package struct TitleOutcome: Sendable {
    package enum Source: Sendable {
        /// The file's own text.
        case document
        /// The file's own text, which the app is known to replace by a key's.
        case placeholder
        /// By object id, by a key in a runtime attribute, or by the config file's mapping.
        case linked
        /// By a `Localizable` entry whose key or base value equals the file's text, which may be chance.
        case matched
        case pseudo
    }

    package var source: Source
    /// The key that the language's table lacks, and the table's name.
    package var missing: (key: String, table: String)?
}

/// Puts the texts of a tree of views into a language, as often as asked.
@MainActor
final class TreeLocalizer {
    private struct Slot {
        let record: Int
        /// As in the document's own table; none for attributed text, which iOS does not translate that way.
        let ownKeys: [String]
        let base: String
        /// Whether this is the view's main text, which a named key stands for.
        let isTitle: Bool
        let assign: (String) -> Void
        var shown: String
        var linkedKey: String?
        var matchedKey: String?
    }

    private let strings: DocumentStrings
    private let root: UIView
    private var slots: [Slot] = []
    /// By the index of the record.
    private(set) var outcomes: [Int: TitleOutcome] = [:]

    /// The texts that Xcode gives new views, which say nothing.
    private static let stockTexts: Set<String> = ["Button", "Label"]

    init(records: [ViewRecord], strings: DocumentStrings, keys: TitleKeys) {
        (self.strings, root) = (strings, records[0].view)
        for (index, record) in records.enumerated() where record.view is UIButton || record.view is UILabel {
            let linked: String? = keys.key(of: record) { strings.key(matching: $0) == $0 }
            for (properties, text, isTitle, assign) in Self.texts(of: record.view, isLinked: linked != nil) {
                slots.append(
                    Slot(
                        record: index, ownKeys: properties.map { "\(record.id).\($0)" }, base: text, isTitle: isTitle,
                        assign: assign, shown: text, linkedKey: isTitle ? linked : nil,
                        matchedKey: Self.stockTexts.contains(text) || text.isEmpty ? nil : strings.key(matching: text)))
            }
        }
    }

    /// Returns whether anything differs from what was shown before.
    @discardableResult
    func show(_ language: Language) -> Bool {
        let isChanged: Bool = language.isRightToLeft != (root.traitCollection.layoutDirection == .rightToLeft)
        if isChanged { root.traitOverrides.layoutDirection = language.isRightToLeft ? .rightToLeft : .leftToRight }
        return translate(to: language) || isChanged
    }

    /// The texts alone, without the writing direction.
    @discardableResult
    func translate(to language: Language) -> Bool {
        var isChanged: Bool = false
        for index in slots.indices {
            let (text, outcome): (String, TitleOutcome) = translation(of: slots[index], in: language)
            if slots[index].isTitle { outcomes[slots[index].record] = outcome }
            guard text != slots[index].shown else { continue }
            slots[index].assign(text)
            (slots[index].shown, isChanged) = (text, true)
        }
        return isChanged
    }

    private func translation(of slot: Slot, in language: Language) -> (String, TitleOutcome) {
        let untouched: TitleOutcome = TitleOutcome(source: slot.linkedKey == nil ? .document : .placeholder)
        guard language != .base else { return (slot.base, untouched) }
        if let text = language.pseudoText(for: slot.linkedKey.flatMap(strings.baseText) ?? slot.base) {
            return (text, TitleOutcome(source: slot.linkedKey == nil ? .pseudo : .linked))
        }
        // Code runs after the file is loaded, so a named key wins over the document's own table.
        if let key = slot.linkedKey {
            let entries: Translations.Entries? = strings.sharedEntries(in: language)
            if let text = entries?[key] { return (text, TitleOutcome(source: .linked)) }
            let isNeeded: Bool =
                entries?.needsTranslation(key) == true && !(strings.isWritten(in: language) && key == slot.base)
            let text: String? = strings.baseText(of: key)
            return (
                text ?? (slot.base.isEmpty ? key : slot.base),
                TitleOutcome(
                    source: text == nil ? .placeholder : .linked, missing: isNeeded ? (key, "Localizable") : nil)
            )
        }
        let own: Translations.Entries? = strings.ownEntries(in: language)
        if let text = slot.ownKeys.lazy.compactMap({ own?[$0] }).first {
            // Xcode fills a new table with the base text, which is then no evidence that the title is real.
            return (text, TitleOutcome(source: text == slot.base ? .document : .linked))
        }
        if let key = slot.matchedKey, let text = strings.sharedEntries(in: language)?[key] {
            return (text, TitleOutcome(source: .matched))
        }
        guard let key = slot.ownKeys.first, own?.needsTranslation(key) == true, !strings.isWritten(in: language) else {
            return (slot.base, untouched)
        }
        return (slot.base, TitleOutcome(source: .document, missing: (key, strings.name)))
    }

    private typealias Text = (properties: [String], text: String, isTitle: Bool, assign: (String) -> Void)

    /// - Parameter isLinked: Whether a key gives the view a text even if the file does not.
    private static func texts(of view: UIView, isLinked: Bool) -> [Text] {
        var texts: [Text] = []
        func add(_ properties: [String], _ text: String?, isTitle: Bool = false, _ assign: @escaping (String) -> Void) {
            if let text = text ?? (isTitle && isLinked ? "" : nil) { texts.append((properties, text, isTitle, assign)) }
        }
        if let label = view as? UILabel {
            if let rich = label.ownAttributedText {
                add([], rich.string, isTitle: true) { label.attributedText = rich.replacingText(with: $0) }
            } else {
                add(["text"], label.text, isTitle: true) { label.text = $0 }
            }
        }
        guard let button = view as? UIButton else { return texts }
        if button.accessibilityLabel != button.shownTitle, button.configuration?.subtitle == nil {
            add(["accessibilityLabel"], button.accessibilityLabel) { button.accessibilityLabel = $0 }
        }
        add(["accessibilityHint"], button.accessibilityHint) { button.accessibilityHint = $0 }
        if let configuration = button.configuration {
            let rich: NSAttributedString? = configuration.attributedTitle.map(NSAttributedString.init)
            add(["configuration.title"], configuration.title, isTitle: true) { text in
                button.configuration?.attributedTitle =
                    rich.map { AttributedString($0.replacingText(with: text)) } ?? AttributedString(text)
            }
            add(["configuration.subtitle"], configuration.subtitle) { button.configuration?.subtitle = $0 }
            return texts
        }
        let states: [(UIControl.State, String)] = [
            (.normal, "normal"), (.highlighted, "highlighted"), (.selected, "selected"), (.disabled, "disabled"),
            (.focused, "focused"),
        ]
        for (state, name) in states {
            let isNormal: Bool = state == .normal
            if let rich = button.attributedTitle(for: state) {
                guard isNormal || rich !== button.attributedTitle(for: .normal) else { continue }
                add([], rich.string, isTitle: isNormal) {
                    button.setAttributedTitle(rich.replacingText(with: $0), for: state)
                }
            } else if isNormal || button.title(for: state) != button.title(for: .normal) {
                add(["\(name)Title"] + (isNormal ? ["title"] : []), button.title(for: state), isTitle: isNormal) {
                    button.setTitle($0, for: state)
                }
            }
        }
        return texts
    }
}

extension NSAttributedString {
    /// Other text with the attributes of this one's start.
    fileprivate func replacingText(with text: String) -> NSAttributedString {
        guard text != string else { return self }
        return NSAttributedString(string: text, attributes: length == 0 ? nil : attributes(at: 0, effectiveRange: nil))
    }
}
