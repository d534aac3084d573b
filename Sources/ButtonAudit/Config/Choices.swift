import ButtonModel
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

    /// - Parameter available: Those in which users can see the document.
    package func languages(among available: @autoclosure () -> [Language]) -> [Language] {
        var seen: Set<Language> = []
        return ((includesAll ? available() : []) + named).filter { seen.insert($0).inserted }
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

extension DeviceChoice {
    /// The device of this name, or `saved`.
    package static func chosen(_ name: String) throws(ChoiceError) -> DeviceChoice {
        if let device = Device(name: name) { return .named(device) }
        if name == "saved" { return .saved }
        throw ChoiceError(
            message: name.first?.isNumber == true
                ? "the device '\(name)' is not a size like 320x568@2, with sides to 10000 and a scale from 1 to 4"
                : Suggestion.message(unknown: "device", name, among: Device.names))
    }
}
