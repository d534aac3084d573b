extension SwiftParser {
    func stringLiteral() throws -> Expression {
        let opening = source[current.bytes]
        let hashes = opening.prefix { $0 == "#" }.count
        let afterQuotes = opening.dropFirst(hashes + 3).drop(while: \.isBlank)
        let isMultiline = opening.dropFirst(hashes).starts(with: "\"\"\"".utf8) && afterQuotes.first?.isLineEnd == true
        let delimiter = hashes + (isMultiline ? 3 : 1)

        var pieces: [ArraySlice<UInt8>] = []
        var values: [Expression] = []
        while current.kind == .stringHead {
            pieces.append(source[current.bytes].dropLast(1 + hashes))
            position += 1
            values.append(try interpolation())
        }
        guard current.kind == .string else { throw Unreadable() }
        pieces.append(source[current.bytes])
        position += 1
        pieces[0] = pieces[0].dropFirst(delimiter)
        guard pieces[values.count].dropLast(hashes).last == UInt8(ascii: "\"") else { throw Unreadable() }
        pieces[values.count] = pieces[values.count].dropLast(delimiter)
        if isMultiline { pieces = Self.withoutMargins(pieces) }

        var parts: [StringPart] = []
        for (index, piece) in pieces.enumerated() {
            let text = Escapes.resolveSwift(piece, hashes: hashes)
            if !text.isEmpty || values.isEmpty { parts.append(.text(text)) }
            if index < values.count { parts.append(.interpolation(values[index])) }
        }
        return .string(parts)
    }

    /// One with labels or several values, such as `\(price, format: .number)`, calls `appendInterpolation`.
    private func interpolation() throws -> Expression {
        let line = current.line
        let arguments: [Argument] = try list {
            let label = current.kind == .word && next.spelling == ":" ? try word() : nil
            take(":")
            return Argument(try wholeExpression(), label: label)
        }
        if arguments.count == 1, arguments[0].label == nil { return arguments[0].value }
        return .call(Call(callee: .name("appendInterpolation"), arguments: arguments, line: line))
    }

    /// Takes from a multi-line string its first and last line breaks, and the indentation of its closing quotes.
    private static func withoutMargins(_ pieces: [ArraySlice<UInt8>]) -> [ArraySlice<UInt8>] {
        let indentation = pieces[pieces.count - 1].reversed().prefix(while: \.isBlank).count
        var result: [ArraySlice<UInt8>] = pieces.map { piece in
            var rest = piece
            var kept: ArraySlice<UInt8> = []
            while let byte = rest.popFirst() {
                kept.append(byte.isLineEnd ? 10 : byte)
                guard byte.isLineEnd else { continue }
                if byte == 13, rest.first == 10 { rest.removeFirst() }
                rest = rest.dropFirst(rest.prefix(indentation).prefix(while: \.isBlank).count)
            }
            return kept
        }
        result[0] = result[0].drop(while: \.isBlank).dropFirst()
        result[result.count - 1] = result[result.count - 1].dropLast()
        return result
    }
}
