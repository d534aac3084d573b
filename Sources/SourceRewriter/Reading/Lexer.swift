struct Token {
    enum Kind { case word, attribute, directive, symbol, literal }

    let kind: Kind
    /// As written, with any backticks. Empty for a literal.
    let text: String
    let bytes: Range<Int>
    let line: Int
    let startsLine: Bool

    var name: String { text.first == "`" ? text.filter { $0 != "`" } : text }
}

/// Splits Swift into tokens, leaving out comments. The code in a string's interpolations is split too.
struct Lexer {
    private let source: [UInt8]
    private var position: Int = 0
    private var tokens: [Token] = []
    private var counted: (position: Int, line: Int) = (0, 1)
    private var lastLine: Int = 0

    static func tokens(of source: [UInt8]) -> [Token] {
        var lexer = Lexer(source: source)
        lexer.readCode(nesting: 0)
        return lexer.tokens
    }

    /// Reads to the end or, inside an interpolation, to its closing parenthesis.
    private mutating func readCode(nesting: Int) {
        var depth = 0
        while position < source.count {
            let start = position
            let hashes = run(of: "#", from: position)
            if source[position] <= 32 {
                position += 1
            } else if sees("//") {
                while position < source.count, !isLineEnd(position) { position += 1 }
            } else if sees("/*") {
                skipBlockComment()
            } else if sees("\"", at: position + hashes) {
                readString(hashes: hashes, nesting: nesting)
            } else if hashes > 0, sees("/", at: position + hashes) {
                readExtendedRegex(hashes: hashes)
            } else if let end = endOfBareRegex() ?? endOfBackticks() {
                position = end
                add(sees("`", at: start) ? .word : .literal, from: start)
            } else if isWord(position) || ((sees("@") || sees("#")) && isWord(position + 1)) {
                let kind: Token.Kind = sees("@") ? .attribute : sees("#") ? .directive : .word
                repeat { position += 1 } while isWord(position)
                add(kind, from: start)
            } else {
                depth += sees("(") ? 1 : sees(")") ? -1 : 0
                position += sees("->") ? 2 : 1
                add(.symbol, from: start)
                if nesting > 0, depth == 0 { return }
            }
        }
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let change = sees("/*") ? 1 : sees("*/") ? -1 : 0
            depth += change
            position += change == 0 ? 1 : 2
        } while depth > 0 && position < source.count
    }

    private mutating func readString(hashes: Int, nesting: Int) {
        var start = position
        position += hashes
        // `#"""#` is one quotation mark, so only a line break makes three an opening.
        var next = position + 3
        while sees(" ", at: next) || sees("\t", at: next) { next += 1 }
        let quotes = sees("\"\"\"") && isLineEnd(next) ? 3 : 1
        position += quotes
        while position < source.count, quotes == 3 || !isLineEnd(position) {
            if sees(quotes == 3 ? "\"\"\"" : "\""), run(of: "#", from: position + quotes) >= hashes {
                position += quotes + hashes
                break
            }
            guard sees("\\"), run(of: "#", from: position + 1) >= hashes else {
                position += 1
                continue
            }
            position += 1 + hashes
            if sees("("), nesting < 64 {
                add(.literal, from: start)
                readCode(nesting: nesting + 1)
                start = position
            } else {
                position += 1
            }
        }
        add(.literal, from: start)
    }

    private mutating func readExtendedRegex(hashes: Int) {
        let start = position
        position += hashes + 1
        while position < source.count, !(sees("/") && run(of: "#", from: position + 1) >= hashes) {
            position += sees("\\") ? 2 : 1
        }
        position += 1 + hashes
        add(.literal, from: start)
    }

    /// A slash opens a regex where an operand is due, if another closes it on the same line.
    private func endOfBareRegex() -> Int? {
        guard sees("/"), !sees("/ "), !sees("/)"), !sees("/,") else { return nil }
        if let last = tokens.last {
            let opens = ["(", "[", "{", ",", ":", "=", ";", "return", "case", "in", "try"].contains(last.text)
            let isSpaced = last.bytes.upperBound < position && !sees("/=")
            guard opens || (isSpaced && last.text != "func" && last.text != "operator") else { return nil }
        }
        var end = position + 1
        while end < source.count, !isLineEnd(end) {
            if sees("/", at: end) { return sees("//", at: end) || sees("/*", at: end) ? nil : end + 1 }
            end += sees("\\", at: end) ? 2 : 1
        }
        return nil
    }

    private func endOfBackticks() -> Int? {
        guard sees("`") else { return nil }
        let end = (position + 1..<source.count).first { sees("`", at: $0) || isLineEnd($0) }
        return end.flatMap { isLineEnd($0) ? nil : $0 + 1 }
    }

    private mutating func add(_ kind: Token.Kind, from start: Int) {
        position = min(position, source.count)
        let line = line(at: start)
        let text = kind == .literal ? "" : String(decoding: source[start..<position], as: UTF8.self)
        tokens.append(Token(kind: kind, text: text, bytes: start..<position, line: line, startsLine: line > lastLine))
        lastLine = self.line(at: position)
    }

    private mutating func line(at offset: Int) -> Int {
        while counted.position < offset {
            if isLineEnd(counted.position), !sees("\r\n", at: counted.position) { counted.line += 1 }
            counted.position += 1
        }
        return counted.line
    }

    private func sees(_ text: StaticString, at offset: Int? = nil) -> Bool {
        let start = offset ?? position
        guard start + text.utf8CodeUnitCount <= source.count, source[start] == text.utf8Start[0] else { return false }
        return (1..<text.utf8CodeUnitCount).allSatisfy { source[start + $0] == text.utf8Start[$0] }
    }

    private func run(of character: StaticString, from start: Int) -> Int {
        var end = start
        while sees(character, at: end) { end += 1 }
        return end - start
    }

    private func isLineEnd(_ offset: Int) -> Bool {
        offset < source.count && (source[offset] == 10 || source[offset] == 13)
    }

    private func isWord(_ offset: Int) -> Bool {
        guard offset < source.count else { return false }
        switch source[offset] {
        case 48...57, 65...90, 97...122, 128..., UInt8(ascii: "_"), UInt8(ascii: "$"): return true
        default: return false
        }
    }
}
