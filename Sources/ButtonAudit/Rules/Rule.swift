import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// One kind of fault. Its examples are also its tests and its section of docs/rules.md.
package protocol Rule: Sendable {
    static var id: String { get }
    /// One sentence on what it finds.
    static var summary: String { get }
    /// When a finding is certain, and what is passed over.
    static var details: String { get }
    /// Whether its findings list languages.
    static var dependsOnLanguage: Bool { get }
    static var passing: [RuleExample] { get }
    static var failing: [RuleExample] { get }

    static func faults(in button: ButtonObservation, settings: AuditSettings) -> [Fault]
}

package enum Rules {
    package static let all: [any Rule.Type] = [
        TruncatedTitleRule.self, OverlappingContentRule.self, OutOfBoundsRule.self, MissingImageRule.self,
        MissingColorRule.self, MissingLabelRule.self, MissingTranslationRule.self, SmallTargetRule.self,
        LowContrastRule.self, SelectedFlashRule.self, UnmirroredInsetsRule.self,
    ]
}

/// A button as Interface Builder would save it, on a white view of 320 x 200 pt.
package struct RuleExample: Sendable {
    package let caption: String
    package let button: String
    /// The contents of `.strings` files for the document, by language.
    package let translations: [String: String]

    /// - Parameters:
    ///   - attributes: Those of the `<button>`, whose id is `b`.
    ///   - content: Its children but for the frame. The project has one image, `icon`, of 24 x 24 pt.
    init(
        _ caption: String, _ attributes: String = #"buttonType="system""#, frame: [Int], _ content: String...,
        translations: [String: String] = [:]
    ) {
        let rect: String =
            #"<rect key="frame" x="\#(frame[0])" y="\#(frame[1])" width="\#(frame[2])" height="\#(frame[3])"/>"#
        let opening: String = attributes.isEmpty ? #"<button id="b">"# : #"<button id="b" \#(attributes)>"#
        button = ([opening] + ([rect] + content).map { "  " + $0 } + ["</button>"]).joined(separator: "\n")
        self.caption = caption
        self.translations = translations
    }
}

extension ButtonObservation {
    /// Such as "the German title" or "the title".
    var titlePhrase: String {
        let language: Language = scenario.language
        guard language != .base else { return "the title" }
        let name: String? =
            language.isPseudo ? nil : Locale(identifier: "en_US").localizedString(forIdentifier: language.identifier)
        return "the \(name ?? language.identifier) title"
    }

    /// Such as " on iphone-se"; nothing for the device saved in the file.
    var devicePhrase: String {
        let size: String = scenario.textSize.category.rawValue.replacing("UICTContentSizeCategory", with: "")
        return (scenario.device == .saved ? "" : " on \(scenario.device.name)")
            + (scenario.textSize == .large ? "" : " at text size \(size)")
    }
}
