/// The condition of an `#if`, reduced to what the platform leaves open.
enum BuildCondition: Equatable {
    case settled(Bool)
    /// Such as `DEBUG`, `!DEBUG` or `(DEBUG || BETA)`.
    case open(String)

    var negated: BuildCondition {
        switch self {
        case .settled(let value): .settled(!value)
        case .open(let text): .open(Self.negation(of: text))
        }
    }

    static func negation(of text: String) -> String { text.first == "!" ? String(text.dropFirst()) : "!" + text }
}

/// Reads the tokens after `#if`, in either language.
final class ConditionReader: Parser {
    private var isCPlusPlus: Bool = false

    static func condition(_ tokens: ArraySlice<Token>, source: [UInt8], isCPlusPlus: Bool) -> BuildCondition {
        let reader = ConditionReader(source: source, tokens: Array(tokens))
        reader.isCPlusPlus = isCPlusPlus
        if let condition = try? reader.either(), reader.isAtEnd { return condition }
        return .open("(\(reader.text(of: 0..<tokens.count)))")
    }

    /// The answer to `#ifdef name`.
    static func isDefined(_ name: String, isCPlusPlus: Bool) -> BuildCondition {
        if name == "__cplusplus" { return .settled(isCPlusPlus) }
        return Platform.value(ofMacro: name) == nil ? .open(name) : .settled(true)
    }

    private func either() throws -> BuildCondition {
        try joined(by: "|", as: " || ", decidedBy: true) {
            try joined(by: "&", as: " && ", decidedBy: false, operand)
        }
    }

    private func joined(
        by symbol: Spelling, as separator: String, decidedBy decider: Bool, _ read: () throws -> BuildCondition
    ) throws -> BuildCondition {
        var open: [String] = []
        var isDecided = false
        repeat {
            switch try read() {
            case .settled(let value): isDecided = isDecided || value == decider
            case .open(let text): open.append(text)
            }
        } while take(symbol, symbol)
        if isDecided || open.isEmpty { return .settled(isDecided == decider) }
        return .open(open.count == 1 ? open[0] : "(\(open.joined(separator: separator)))")
    }

    private func operand() throws -> BuildCondition {
        if take("!") { return try nested(operand).negated }
        if sees("(") { return try inside(either) }
        if take("defined") {
            return Self.isDefined(try sees("(") ? inside(word) : word(), isCPlusPlus: isCPlusPlus)
        }
        let start = position
        let value = try number()
        if !sees("&"), !sees("|"), current.isOperator { return try comparison(of: value, from: start) }
        return value.map { .settled($0 != 0) } ?? .open(text(of: start..<position))
    }

    private func comparison(of left: Double?, from start: Int) throws -> BuildCondition {
        let operatorStart = position
        while current.isOperator { position += 1 }
        let tests: [String: (Double, Double) -> Bool] = [
            "<": (<), "<=": (<=), ">": (>), ">=": (>=), "==": (==), "!=": (!=),
        ]
        guard let test = tests[text(of: operatorStart..<position)] else { throw Unreadable() }
        guard let right = try number(), let left else { return .open("(\(text(of: start..<position)))") }
        return .settled(test(left, right))
    }

    /// The value of a number, a flag or a question to the platform. Nil if it is not known.
    private func number() throws -> Double? {
        if current.kind == .number { return try numberLiteral() }
        let name = try word()
        if sees("(") {
            let argument = text(of: position + 1..<max(position + 1, current.closer))
            skip()
            return Platform.answer(to: name, argument).map { $0 ? 1 : 0 }
        }
        if name == "true" || name == "false" { return name == "true" ? 1 : 0 }
        return name == "__cplusplus" ? (isCPlusPlus ? 201_703 : 0) : Platform.value(ofMacro: name)
    }
}
