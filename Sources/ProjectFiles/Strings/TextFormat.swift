/// A text with specifiers such as `%@`, `%lld` and `%2$.1f`.
package struct TextFormat {
    /// What stands between a percent sign and its letter.
    package struct Specifier {
        package let text: String
        /// Which argument it takes, from 0.
        package let position: Int

        package var isNumber: Bool { !"@sScC".contains(text.last ?? "@") }
    }

    package enum Part {
        case text(String)
        case specifier(Specifier)
    }

    package private(set) var parts: [Part] = []

    package init(_ format: String) {
        var rest: Substring = format[...]
        var next: Int = 0
        while let sign = rest.firstIndex(of: "%") {
            parts.append(.text(String(rest[..<sign])))
            let after: Substring = rest[sign...].dropFirst()
            let details: Substring = after.prefix { "0123456789$.#+-lhqzjt".contains($0) }
            let letter: Character? = after.dropFirst(details.count).first
            guard let letter, "@diuxXofFeEgGsScCDU".contains(letter) else {
                parts.append(.text("%"))
                rest = after.dropFirst(after.first == "%" ? 1 : 0)
                continue
            }
            let named: Int? = details.contains("$") ? Int(details.prefix { $0 != "$" }) : nil
            parts.append(.specifier(Specifier(text: "%\(details)\(letter)", position: named.map { $0 - 1 } ?? next)))
            next += 1
            rest = after.dropFirst(details.count + 1)
        }
        parts.append(.text(String(rest)))
    }

    package func filled(text change: (String) -> String = { $0 }, _ value: (Specifier) -> String) -> String {
        parts.map { part in
            switch part {
            case .text(let text): change(text)
            case .specifier(let specifier): value(specifier)
            }
        }.joined()
    }
}
