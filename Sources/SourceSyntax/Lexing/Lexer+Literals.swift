extension Lexer {
    mutating func readNumber() {
        let start = position
        let isHexadecimal = self[start] == "0" && self[start + 1] | 32 == "x"
        // In `pair.0.1` the numbers are members, but not in `0...0.5`.
        let isMember = isSwift && start > 1 && source[start - 1] == "." && source[start - 2] != "."
        var hasPoint = isMember
        while true {
            let byte = self[position]
            if byte == ".", !hasPoint, isSwift ? self[position + 1].isDigit : self[position + 1] != "." {
                hasPoint = true
            } else if byte == "-" || byte == "+" {
                guard self[position - 1] | 32 == (isHexadecimal ? "p" : "e") else { break }
            } else if !byte.isInWord || byte >= 128 {
                break
            }
            position += 1
        }
        add(.number, from: start, line: line)
    }

    /// Reads C's string or character, with any `@` before it.
    mutating func readQuoted(_ kind: Token.Kind) {
        let start = position
        let firstLine = line
        if source[position] == "@" { position += 1 }
        let quote = source[position]
        position += 1
        while position < end, !source[position].isLineEnd {
            let byte = source[position]
            position += 1
            if byte == quote { break }
            guard byte == "\\" else { continue }
            if self[position] == 13, self[position + 1] == 10 { position += 1 }
            advance()
        }
        add(kind, from: start, line: firstLine)
    }

    /// Reads a raw string, an extended regex or a directive.
    mutating func readSwiftHash(nesting: Int) {
        let hashes = hashes(at: position)
        if self[position + hashes] == "\"" {
            readSwiftString(hashes: hashes, nesting: nesting)
        } else if self[position + hashes] == "/" {
            readExtendedRegex(hashes: hashes)
        } else if self[position + 1].isInWord {
            readWord(.directive)
        } else {
            for _ in 0..<hashes { readSymbol(source[position]) }
        }
    }

    mutating func readSwiftString(hashes: Int, nesting: Int) {
        var start = position
        var firstLine = line
        position += hashes
        // `#"""#` is one quotation mark, so only a line break makes three an opening.
        var next = position + 3
        let isTriple = hasThreeQuotes(at: position)
        while isTriple, self[next].isBlank { next += 1 }
        let quotes = isTriple && self[next].isLineEnd ? 3 : 1
        position += quotes
        while position < end, quotes == 3 || !source[position].isLineEnd {
            let byte = source[position]
            if byte == "\"", quotes == 1 || hasThreeQuotes(at: position), has(hashes, at: position + quotes) {
                position += quotes + hashes
                break
            }
            if byte == "\\", has(hashes, at: position + 1) {
                position += 1 + hashes
                if self[position] == "(", nesting < Limits.interpolations {
                    add(.stringHead, from: start, line: firstLine)
                    readCode(nesting: nesting + 1)
                    start = position
                    firstLine = line
                    continue
                }
                if self[position].isLineEnd { continue }
            }
            advance()
        }
        add(.string, from: start, line: firstLine)
    }

    /// A slash opens a regex where an operand is due, if another closes it on the same line.
    mutating func readBareRegex() -> Bool {
        let following = self[position + 1]
        guard !following.isBlank, following != ")", following != ",", isOperandDue else { return false }
        var next = position + 1
        var parentheses = 0
        while next < end, !source[next].isLineEnd, source[next] != "/" {
            parentheses += source[next] == "(" ? 1 : source[next] == ")" ? -1 : 0
            // As the compiler has it, `f(/a) + g(/b)` holds two prefix operators.
            guard parentheses >= 0 else { return false }
            next += source[next] == "\\" && !self[next + 1].isLineEnd ? 2 : 1
        }
        guard self[next] == "/", self[next + 1] != "/", self[next + 1] != "*" else { return false }
        let start = position
        position = next + 1
        add(.regex, from: start, line: line)
        return true
    }

    private var isOperandDue: Bool {
        guard let last = tokens.last else { return true }
        switch last.spelling {
        case "(", "[", "{", ",", ":", "=", ";", "return", "case", "in", "try": return true
        case "func", "operator": return false
        default: return last.bytes.upperBound < position && self[position + 1] != "="
        }
    }

    private mutating func readExtendedRegex(hashes: Int) {
        let start = position
        let firstLine = line
        position += hashes + 1
        while position < end, !(source[position] == "/" && has(hashes, at: position + 1)) {
            if source[position] == "\\" { position += 1 }
            advance()
        }
        position += 1 + hashes
        add(.regex, from: start, line: firstLine)
    }

    private func hasThreeQuotes(at offset: Int) -> Bool {
        self[offset] == "\"" && self[offset + 1] == "\"" && self[offset + 2] == "\""
    }

    private func has(_ count: Int, at offset: Int) -> Bool { count == 0 || hashes(at: offset) >= count }

    private func hashes(at offset: Int) -> Int {
        var next = offset
        while self[next] == "#" { next += 1 }
        return next - offset
    }
}
