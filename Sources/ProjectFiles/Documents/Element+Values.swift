import Foundation

extension Element {
    /// The largest size of a number that is taken from a file. Sums and products of such numbers stay finite.
    package static let numberLimit: Double = 1e9

    /// A `YES` or `NO` attribute.
    package func flag(_ name: String) -> Bool? {
        switch self[name] {
        case "YES": true
        case "NO": false
        default: nil
        }
    }

    /// A numeric attribute; nil when it is absent, not a number or beyond `numberLimit`.
    package func number(_ name: String) -> Double? {
        guard let text = self[name], let value = Double(text) ?? Double(text.trimmingCharacters(in: .whitespaces)),
            abs(value) <= Self.numberLimit
        else { return nil }
        // Xcode writes 2.2250738585072014e-308 for an inset of zero.
        return abs(value) < 1e-300 ? 0 : value
    }

    /// A string property, which is an attribute when it is short and a child when it is long or has line breaks.
    package func string(_ name: String) -> String? {
        if let value = self[name] { return value }
        guard let child = child(key: name), child.name == "string" || child.name == "mutableString" else { return nil }
        guard child.flag("base64-UTF8") == true else { return child.text }
        // Xcode uses base 64, unpadded, for text with control characters.
        let digits: String = child.text.filter { !$0.isWhitespace && $0 != "=" }
        let padded: String = digits + String(repeating: "=", count: (4 - digits.count % 4) % 4)
        return Data(base64Encoded: padded).map { String(decoding: $0, as: UTF8.self) }
    }
}
