import ButtonAudit
import InterfaceBuilder
import ProjectFiles

/// A device, a text size and a language to lay a document out for.
struct Screen: Codable, Hashable, Sendable {
    /// Nil for the one saved in the file.
    var device: Device?
    var textSize: TextSize = .large
    var language: Language = .base

    var deviceName: String { device?.id ?? "saved" }

    /// What was chosen, in words; nil when nothing was.
    var label: String? {
        let parts: [String] = [
            language == .base ? nil : language.identifier, device?.id,
            textSize == .large ? nil : "text size \(textSize.rawValue)",
        ].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    func setting(_ appearance: Appearance, titleKeys: TitleKeys) -> LayoutSetting {
        var setting: LayoutSetting = LayoutSetting(
            device: device, appearance: appearance.style, textSize: textSize.category)
        (setting.language, setting.titleKeys) = (language, titleKeys)
        return setting
    }
}
