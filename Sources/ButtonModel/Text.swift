import Foundation

/// A text as the app's code describes it, before any language is chosen.
package enum Text: Codable, Hashable, Sendable {
    case literal(String)
    /// An entry of a translation table, and what the app shows where the table lacks it.
    case key(String, table: String, fallback: String?)
    /// Something that only the running app knows, such as a user's name.
    case runtime
    /// A format such as `%d items`, and its arguments.
    indirect case format(Text, [Text])
    indirect case joined([Text])
    indirect case cased(Text, Casing)
}

/// A change of case, as `uppercased()` and its like make.
package enum Casing: String, Codable, Sendable {
    case upper, lower, capitalized

    package func apply(to text: String) -> String {
        switch self {
        case .upper: text.uppercased()
        case .lower: text.lowercased()
        case .capitalized: text.capitalized
        }
    }
}
