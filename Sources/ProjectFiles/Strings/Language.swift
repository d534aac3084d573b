import Foundation
import Synchronization

/// A language as `.lproj` folders name it, such as `de`, `pt-BR` or `zh-Hans`; or one of three special ones.
package struct Language: Hashable, Comparable, Sendable, Codable, CustomStringConvertible {
    package static let english: Language = Language("en")
    /// The text that the files themselves hold.
    package static let base: Language = Language("base")
    /// The base text, 40 % longer.
    package static let pseudo: Language = Language("pseudo")
    /// The base text, written from right to left.
    package static let pseudoRightToLeft: Language = Language("pseudo-rtl")

    package let identifier: String
    /// Its subtags. Chinese has its script spelt out, since the two scripts never stand in for each other.
    private let expanded: [String]

    private static let oldNames: [String: String] = [
        "english": "en", "german": "de", "french": "fr", "spanish": "es", "italian": "it", "dutch": "nl",
        "japanese": "ja", "korean": "ko", "portuguese": "pt", "russian": "ru", "swedish": "sv", "danish": "da",
        "finnish": "fi", "norwegian": "nb", "polish": "pl", "turkish": "tr", "greek": "el", "czech": "cs",
        "hungarian": "hu", "romanian": "ro", "ukrainian": "uk", "arabic": "ar", "hebrew": "he", "thai": "th",
        "catalan": "ca", "croatian": "hr", "slovak": "sk", "indonesian": "id", "vietnamese": "vi", "chinese": "zh",
        "iw": "he", "in": "id", "ji": "yi", "jw": "jv", "mo": "ro", "no": "nb",
    ]

    /// Any spelling will do: `pt_br` is `pt-BR`.
    package init(_ name: String) {
        let parts: [String] = Self.subtags(of: name)
        identifier = parts.joined(separator: "-")
        let lacksScript: Bool = parts.first == "zh" && !parts.contains { $0.count == 4 }
        let script: String = ["TW", "HK", "MO"].contains(parts.last) ? "Hant" : "Hans"
        expanded = lacksScript ? ["zh", script] + parts.dropFirst() : parts
    }

    private static func subtags(of name: String) -> [String] {
        // Translation tools write `sr@latin` for `sr-Latn`.
        let parts: [String] = name.lowercased().replacing("@latin", with: "-latn").split { $0 == "-" || $0 == "_" }
            .map(String.init)
        guard let first = parts.first, first != "pseudo" else { return parts }
        return [oldNames[first] ?? first] + parts.dropFirst().map { $0.count == 4 ? $0.capitalized : $0.uppercased() }
    }

    package static func == (left: Language, right: Language) -> Bool { left.identifier == right.identifier }

    package func hash(into hasher: inout Hasher) { hasher.combine(identifier) }

    package init(from decoder: any Decoder) throws { self.init(try String(from: decoder)) }

    package func encode(to encoder: any Encoder) throws { try identifier.encode(to: encoder) }

    package var description: String { identifier }
    package var isPseudo: Bool { self == .pseudo || self == .pseudoRightToLeft }

    private var parts: [Substring] { identifier.split(separator: "-") }
    private var script: Substring? { parts.dropFirst().first { $0.count == 4 } }

    /// Whether it has the form of a language tag, or is one of the special ones.
    package var isWellFormed: Bool {
        self == .base || isPseudo
            || (2...3).contains(parts.first?.count ?? 0)
                && parts.allSatisfy { $0.count <= 8 && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) } }
    }

    /// ICU is slow to start and to answer, and every button asks in every language.
    private static let directions: Mutex<[Language: Bool]> = Mutex([:])

    package var isRightToLeft: Bool {
        Self.directions.withLock { known in
            let answer: Bool = known[self] ?? findsRightToLeft()
            known[self] = answer
            return answer
        }
    }

    private func findsRightToLeft() -> Bool {
        // Foundation gets `az-Arab` wrong.
        if let script { return script == "Arab" || script == "Hebr" }
        return self == .pseudoRightToLeft
            || self != .base
                && Locale.Language(identifier: String(parts.first ?? "")).characterDirection == .rightToLeft
    }

    /// Those of `available` that serve this language, best first: itself, then it without its region.
    /// Only if there are none does another region of the language stand in.
    package func fallbacks(among available: [Language]) -> [Language] {
        let own: [String] = expanded
        let wider: [Language] = available.filter { own.starts(with: $0.expanded) }
        guard wider.isEmpty else {
            return wider.sorted { ($0 == self ? 99 : $0.expanded.count) > ($1 == self ? 99 : $1.expanded.count) }
        }
        let family: [String] = own.filter { $0 == own.first || $0.count == 4 }
        let relatives: [Language] = available.filter {
            $0.expanded.first == own.first && $0.expanded.filter { $0 == own.first || $0.count == 4 } == family
        }
        return Array(relatives.sorted().prefix(1))
    }

    /// The base language first.
    package static func < (left: Language, right: Language) -> Bool {
        (left == .base ? "" : left.identifier) < (right == .base ? "" : right.identifier)
    }
}
