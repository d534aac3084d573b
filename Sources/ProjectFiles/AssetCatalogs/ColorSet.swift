import Foundation

/// The colours of a `.colorset`.
package struct ColorSet: Sendable {
    package enum Value: Hashable, Sendable {
        /// Fractions in the named colour space, such as "srgb". A grey has three equal ones.
        case components(space: String, red: Double, green: Double, blue: Double, alpha: Double)
        /// A system colour, such as "systemRedColor".
        case reference(String)
    }

    package struct Variant: AssetVariant {
        package var value: Value
        package var conditions: AssetConditions
    }

    package var variants: [Variant] = []

    package init(folder: String) throws(Diagnostic) {
        for entry in try AssetContents(folder: folder)["colors"].items where entry["color"].exists {
            guard let value = Self.value(of: entry["color"]) else {
                let message = "has a colour whose components are missing or are not numbers"
                throw Diagnostic(path: AssetContents.path(in: folder), message: message)
            }
            variants.append(Variant(value: value, conditions: AssetConditions(entry)))
        }
    }

    private static func value(of color: AssetContents) -> Value? {
        if let name = color["reference"].text { return .reference(name) }
        let components = color["components"]
        func channel(_ name: String) -> Double? { fraction(components[components["white"].exists ? "white" : name]) }
        guard let red = channel("red"), let green = channel("green"), let blue = channel("blue") else { return nil }
        // An alpha of "1" is opaque, whereas a red of "1" is 1 of 255.
        let alpha = components["alpha"].number.flatMap { $0 <= 1 ? $0 : nil } ?? fraction(components["alpha"]) ?? 1
        return .components(space: color["color-space"].text ?? "srgb", red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Reads "0xFF", "255" and "1.000" alike, and "1,000" as some locales wrote it.
    private static func fraction(_ value: AssetContents) -> Double? {
        guard let text = value.text?.trimmingCharacters(in: .whitespaces).lowercased() else { return value.number }
        if text.hasPrefix("0x") { return Int(text.dropFirst(2), radix: 16).map { Double($0) / 255 } }
        if let byte = Int(text) { return Double(byte) / 255 }
        return AssetContents.withinLimit(Double(text.replacingOccurrences(of: ",", with: ".")))
    }
}
