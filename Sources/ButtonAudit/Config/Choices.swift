import OpenButton
import ProjectFiles

/// A word that names no device or language, whether on the command line or in the config file.
package struct ChoiceError: Error {
    package let message: String
}

/// The languages that were asked for.
package struct LocaleChoice: Codable, Hashable, Sendable {
    package static let base: LocaleChoice = LocaleChoice(named: [.base], includesAll: false)
    package static let all: LocaleChoice = LocaleChoice(named: [], includesAll: true)

    package private(set) var named: [Language] = []
    package private(set) var includesAll: Bool = false

    /// - Parameter available: Those that the document is translated into.
    package func languages(among available: @autoclosure () -> [Language]) -> [Language] {
        var seen: Set<Language> = []
        return ((includesAll ? [.base] + available() : []) + named).filter { seen.insert($0).inserted }
    }
}

extension LocaleChoice {
    package init(_ words: [String]) throws(ChoiceError) {
        self.init()
        for word in words {
            if word.lowercased() == "all" {
                includesAll = true
            } else if Language(word).isWellFormed {
                named.append(Language(word))
            } else {
                throw ChoiceError(
                    message: "'\(word)' is not a language like de or pt-BR, nor all, pseudo or pseudo-rtl")
            }
        }
    }
}

extension Device {
    /// Nil for `saved`, the file's own.
    package static func chosen(_ name: String) throws(ChoiceError) -> Device? {
        if let device = Device(name: name) { return device }
        if name == "saved" { return nil }
        throw ChoiceError(
            message: name.first?.isNumber == true
                ? "the device '\(name)' is not a size like 320x568@2, with sides to 10000 and a scale from 1 to 4"
                : Suggestion.message(unknown: "device", name, among: Device.names))
    }
}

package enum Appearance: String, CaseIterable, Codable, Sendable {
    case light, dark

    package var style: UIUserInterfaceStyle { self == .dark ? .dark : .light }
}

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

    package var category: UIContentSizeCategory {
        zip(Self.allCases, UIContentSizeCategory.all).first { $0.0 == self }?.1 ?? .large
    }
}

package enum ButtonState: String, CaseIterable, Codable, Sendable {
    case normal, highlighted, selected
    case selectedHighlighted = "selected+highlighted"
    case disabled
    case selectedDisabled = "selected+disabled"
    case focused

    package var controlState: UIControl.State {
        switch self {
        case .normal: .normal
        case .highlighted: .highlighted
        case .selected: .selected
        case .selectedHighlighted: [.selected, .highlighted]
        case .disabled: .disabled
        case .selectedDisabled: [.selected, .disabled]
        case .focused: .focused
        }
    }
}

/// A sighting in the command line's words.
extension Finding.Sighting {
    package var appearance: Appearance { isDark ? .dark : .light }
    package var size: TextSize { TextSize.allCases.first { $0.category.rawValue == textSize } ?? .large }
    package var buttonState: ButtonState { ButtonState.allCases.first { $0.controlState.rawValue == state } ?? .normal }
}
