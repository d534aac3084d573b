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

/// What a rule saw in one observation.
package struct Fault {
    var message: String
    var fix: String
    var isCertain: Bool
    /// How bad it is. Of several sightings, the worst is the one described.
    var amount: Double = 0
    var state: UIControl.State?
    var subject: String = ""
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
        (self.caption, self.translations) = (caption, translations)
    }
}

extension ButtonObservation {
    /// Such as "the German title" or "the title".
    var titlePhrase: String {
        guard language != .base else { return "the title" }
        let name: String? =
            language.isPseudo ? nil : Locale(identifier: "en_US").localizedString(forIdentifier: language.identifier)
        return "the \(name ?? language.identifier) title"
    }

    /// Such as " on iphone-se"; nothing for the device saved in the file.
    var devicePhrase: String {
        let size: String? = textSize == .large ? nil : textSize.rawValue.replacing("UICTContentSizeCategory", with: "")
        return (device.map { " on \($0)" } ?? "") + (size.map { " at text size \($0)" } ?? "")
    }

    /// Whether the frame and the title are what the app will show.
    var isTitleCertain: Bool {
        let isReal: Bool =
            switch context.titleSource {
            case .linked: true
            case .placeholder: false
            case .document, .matched, .pseudo: !context.hasOutlet
            }
        return isReal && isShown && context.customClass == nil && !context.isLayoutUncertain
    }
}

extension String {
    /// In quotes, on one line, and short enough for a message.
    package var quoted: String {
        let line: String = split(whereSeparator: \.isNewline).joined(separator: " ").filter {
            $0 != "\u{202E}" && $0 != "\u{202C}"
        }
        return "\"" + (line.count > 48 ? line.prefix(47) + "…" : line) + "\""
    }
}
