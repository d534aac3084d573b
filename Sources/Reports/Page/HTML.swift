import ButtonModel

/// Markup in which every interpolated string is escaped, so that users' text cannot become markup by oversight.
struct HTML: ExpressibleByStringInterpolation {
    struct StringInterpolation: StringInterpolationProtocol {
        var source: String = ""

        init(literalCapacity: Int, interpolationCount: Int) {}

        mutating func appendLiteral(_ literal: String) { source += literal }

        mutating func appendInterpolation(_ text: String) { source += text.escapedForMarkup }

        mutating func appendInterpolation(_ number: Int) { source += String(number) }

        mutating func appendInterpolation(markup: HTML?) { source += markup?.source ?? "" }

        mutating func appendInterpolation(each parts: [HTML]) { source += parts.map(\.source).joined(separator: "\n") }
    }

    let source: String

    init(stringLiteral: String) { source = stringLiteral }

    init(stringInterpolation: StringInterpolation) { source = stringInterpolation.source }
}
