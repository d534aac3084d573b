import AppStrings
import ProjectFiles

extension String {
    /// A key with the values that go into it. `"\(count) items"` has the key `%lld items`.
    public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
        /// Collects the key and its values.
        public struct StringInterpolation: StringInterpolationProtocol, Sendable {
            fileprivate var value: LocalizationValue = LocalizationValue("")

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) { value.key += literal.replacing("%", with: "%%") }

            public mutating func appendInterpolation(_ text: some CustomStringConvertible) { append("%@", "\(text)") }

            public mutating func appendInterpolation<Number: BinaryInteger>(_ number: Number) {
                append("%" + (number.bitWidth == 64 ? "ll" : "") + (Number.isSigned ? "d" : "u"), "\(number)")
            }

            public mutating func appendInterpolation(_ number: Double) { append("%lf", String(format: "%f", number)) }

            public mutating func appendInterpolation(_ number: some CVarArg, specifier: String) {
                append(specifier, String(format: specifier, number))
            }

            private mutating func append(_ specifier: String, _ text: String) {
                value.key += specifier
                value.arguments.append(text)
            }
        }

        fileprivate var key: String
        fileprivate var arguments: [String] = []

        public init(_ value: String) { key = value }

        public init(stringLiteral value: String) { key = value }

        public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.value }

        fileprivate func filling(_ format: String) -> String {
            guard !arguments.isEmpty else { return format }
            return TextFormat(format).filled { arguments.indices.contains($0.position) ? arguments[$0.position] : "" }
        }
    }

    /// As on iOS, from the project given to `AppResources`. A plural takes its general form.
    public init(
        localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = keyAndValue.filling(
            AppStrings.text(for: keyAndValue.key, table: table, bundle: bundle ?? .main, value: ""))
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = defaultValue.filling(
            AppStrings.text(for: "\(key)", table: table, bundle: bundle ?? .main, value: defaultValue.key))
    }
}
