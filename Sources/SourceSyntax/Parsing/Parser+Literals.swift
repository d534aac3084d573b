extension Parser {
    /// Takes a number in any radix, with Swift's underscores or C's suffixes.
    final func numberLiteral(isOctalAfterZero: Bool = false) throws -> Double {
        var digits: [UInt8] = source[current.bytes].filter { $0 != "_" }.map { $0.isUppercase ? $0 | 32 : $0 }
        position += 1
        let prefix: UInt8 = digits.count > 2 && digits[0] == "0" ? digits[1] : 0
        while let last = digits.last, last == "u" || last == "l" || (last == "f" && prefix != "x") {
            digits.removeLast()
        }
        let text = String(decoding: digits, as: UTF8.self)
        let value: Double? =
            if prefix == "b" || prefix == "o" {
                UInt64(text.dropFirst(2), radix: prefix == "b" ? 2 : 8).map { Double($0) }
            } else if isOctalAfterZero, text.first == "0", let octal = UInt64(text, radix: 8) {
                Double(octal)
            } else {
                Double(text)
            }
        guard let value else { throw Unreadable() }
        return value
    }
}

/// Turns the source of a string literal into its text.
enum Escapes {
    /// A piece of a Swift string, in which an escape is a backslash and as many `#` as stand around the string.
    static func resolveSwift(_ bytes: ArraySlice<UInt8>, hashes: Int) -> String {
        var rest = bytes
        var text: [UInt8] = []
        while let byte = rest.popFirst() {
            guard byte == "\\", rest.count > hashes, rest.prefix(hashes).allSatisfy({ $0 == "#" }) else {
                text.append(byte)
                continue
            }
            rest = rest.dropFirst(hashes)
            if let lineEnd = rest.drop(while: \.isBlank).first, lineEnd.isLineEnd {
                rest = rest.drop(while: \.isBlank).dropFirst()
            } else if rest.starts(with: "u{".utf8) {
                rest = rest.dropFirst(2)
                text += utf8(of: number(from: &rest, radix: 16, digits: 8))
                rest = rest.dropFirst()
            } else {
                text.append(simple(rest.removeFirst()))
            }
        }
        return String(decoding: text, as: UTF8.self)
    }

    /// What is between the quotation marks of a string or a character of C, as bytes.
    static func resolveC(_ bytes: ArraySlice<UInt8>) -> [UInt8] {
        var rest = bytes
        var text: [UInt8] = []
        while let byte = rest.popFirst() {
            guard byte == "\\", let escape = rest.first else {
                text.append(byte)
                continue
            }
            if escape.isDigit {
                text.append(UInt8(truncatingIfNeeded: number(from: &rest, radix: 8, digits: 3)))
                continue
            }
            rest.removeFirst()
            switch escape {
            case "x": text.append(UInt8(truncatingIfNeeded: number(from: &rest, radix: 16, digits: 2)))
            case "u", "U": text += utf8(of: number(from: &rest, radix: 16, digits: escape == "u" ? 4 : 8))
            case "\r", "\n": rest = rest.drop(while: \.isLineEnd)
            default: text.append(simple(escape))
            }
        }
        return text
    }

    private static func simple(_ escape: UInt8) -> UInt8 {
        switch escape {
        case "0": 0
        case "a": 7
        case "b": 8
        case "t": 9
        case "n": 10
        case "v": 11
        case "f": 12
        case "r": 13
        default: escape
        }
    }

    private static func number(from rest: inout ArraySlice<UInt8>, radix: Int, digits: Int) -> UInt32 {
        let values: [Int] = rest.prefix(digits).map { Character(Unicode.Scalar($0)).hexDigitValue ?? radix }
        let valid = values.prefix { $0 < radix }
        rest = rest.dropFirst(valid.count)
        return UInt32(valid.reduce(0) { $0 * radix + $1 })
    }

    private static func utf8(of value: UInt32) -> [UInt8] { Array(String(Unicode.Scalar(value) ?? "\u{FFFD}").utf8) }
}
