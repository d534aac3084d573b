/// The smallest piece of source: a word, a literal or one symbol.
package struct Token: Sendable {
    package enum Kind: Sendable {
        /// An identifier or a keyword, with any backticks.
        case word
        /// `@` and a word.
        case attribute
        /// `#` and a word.
        case directive
        /// One character, or `->`. The parsers join operators, since `>>` may also close two generic lists.
        case symbol
        case number
        /// A string, or what is left of one after its last interpolation.
        case string
        /// A string up to the parenthesis of an interpolation, whose tokens follow.
        case stringHead
        /// C's `'a'`.
        case character
        case regex
        /// What a parser sees past the tokens that it may read.
        case end
    }

    package var kind: Kind
    /// Blank for a literal.
    var spelling: Spelling
    package var bytes: Range<Int>
    package var line: Int
    package var startsLine: Bool
    /// Whether a space, a comment or a line break comes before it.
    var isSpaced: Bool
    /// For an opening bracket, the index of the one that closes it. Otherwise 0.
    var closer: Int = 0

    static var end: Token { Token(kind: .end, spelling: "", bytes: 0..<0, line: 0, startsLine: true, isSpaced: true) }

    var isOperator: Bool {
        guard kind == .symbol else { return false }
        switch spelling {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?", "->": return true
        default: return false
        }
    }

    /// Whether it is what `Preprocessor` leaves of a condition that the platform does not settle.
    var isConditionMark: Bool { spelling == "#if" || spelling == "#else" || spelling == "#endif" }
}

/// A token's text as one number, so that `token.spelling == "func"` compiles to one comparison.
///
/// It is exact for up to nine ASCII characters, and a 64-bit hash beyond that.
struct Spelling: Equatable, ExpressibleByStringLiteral, Sendable {
    private var value: UInt64 = 0

    @inline(__always) init(stringLiteral text: StaticString) {
        var index = 0
        while index < text.utf8CodeUnitCount {
            append(text.utf8Start[index])
            index &+= 1
        }
    }

    init() {}

    @inline(__always) mutating func append(_ byte: UInt8) { value = value &* 131 &+ UInt64(byte) }
}

extension UInt8 {
    var isLineEnd: Bool { self == 10 || self == 13 }
    var isBlank: Bool { self == 32 || self == 9 }
    var isDigit: Bool { self &- 48 < 10 }
    var isUppercase: Bool { self &- 65 < 26 }
    var isLowercase: Bool { self &- 97 < 26 }
    /// Whether it can be in an identifier, as all that is not ASCII is taken to be.
    var isInWord: Bool { isLowercase || isUppercase || isDigit || self == "_" || self == "$" || self >= 128 }

    @inline(__always) static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { byte == character.value }
    @inline(__always) static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { byte != character.value }
    @inline(__always) static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { byte == character.value }
}
