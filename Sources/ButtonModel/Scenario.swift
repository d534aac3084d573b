import ProjectFiles

/// The circumstances in which a button is shown.
///
///     Scenario(language: Language("de"), appearance: .dark)
package struct Scenario: Codable, Hashable, Sendable {
    package var language: Language
    package var device: DeviceChoice
    package var appearance: Appearance
    package var textSize: TextSize
    /// Whether the accessibility setting Bold Text is on.
    package var isBold: Bool

    package init(
        language: Language = .base, device: DeviceChoice = .saved, appearance: Appearance = .light,
        textSize: TextSize = .large, isBold: Bool = false
    ) {
        self.language = language
        self.device = device
        self.appearance = appearance
        self.textSize = textSize
        self.isBold = isBold
    }

    /// The same circumstances in another language or appearance.
    package func with(language: Language? = nil, appearance: Appearance? = nil) -> Scenario {
        var other: Scenario = self
        other.language = language ?? self.language
        other.appearance = appearance ?? self.appearance
        return other
    }
}

/// The screen that views are laid out for.
package enum DeviceChoice: Codable, Hashable, Sendable {
    /// The one saved in the file, on which top-level views keep their saved sizes.
    case saved
    case named(Device)

    /// Nil for the saved one, which only the file knows.
    package var device: Device? {
        if case .named(let device) = self { device } else { nil }
    }

    /// As `--device` takes it.
    package var name: String { device?.id ?? "saved" }
}

package enum Appearance: String, CaseIterable, Codable, Sendable {
    case light, dark
}

/// A Dynamic Type size, from the smallest to the largest.
package enum TextSize: String, CaseIterable, Codable, Sendable {
    case extraSmall = "XS"
    case small = "S"
    case medium = "M"
    case large = "L"
    case extraLarge = "XL"
    case extraExtraLarge = "XXL"
    case extraExtraExtraLarge = "XXXL"
    case accessibility1 = "AX1"
    case accessibility2 = "AX2"
    case accessibility3 = "AX3"
    case accessibility4 = "AX4"
    case accessibility5 = "AX5"
}
