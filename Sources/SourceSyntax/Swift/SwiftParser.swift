/// Reads Swift. This file has what its declarations, statements and expressions share: types, and where things end.
final class SwiftParser: Parser, StatementParser {
    /// Whether a brace may open the body of an `if`, a loop or a `switch`, and so need not be a trailing closure.
    @exclusivity(unchecked) var isBeforeBody: Bool = false

    // MARK: Types

    func type() throws -> TypeName {
        try nested {
            skipTypePrefixes()
            let first = try simpleType()
            while sees("&"), next.spelling != "&" {
                position += 1
                skipTypePrefixes()
                _ = try simpleType()
            }
            let start = position
            skipEffects()
            guard take("->") else {
                position = start
                return first
            }
            _ = try type()
            return TypeName("Function")
        }
    }

    /// Skips `async`, `throws` and their like.
    func skipEffects() {
        while take("async") || take("rethrows") || take("reasync") || take("throws") {
            if sees("("), !current.isSpaced { skip() }
        }
    }

    func skipAttribute() {
        position += 1
        while sees("."), !current.isSpaced, next.kind == .word { position += 2 }
        if sees("<"), !current.isSpaced { skipGenericParameters() }
        if sees("("), !current.isSpaced { skip() }
    }

    /// Skips from a `<` to its `>`.
    func skipGenericParameters() {
        var depth = 0
        repeat {
            depth += sees("<") ? 1 : sees(">") ? -1 : 0
            skip()
        } while depth > 0 && !isAtEnd && !sees("{")
    }

    func genericArguments() throws -> [TypeName] {
        try expect("<")
        var arguments: [TypeName] = []
        while !take(">") {
            if current.kind == .number { position += 1 } else { arguments.append(try type()) }
            if !sees(">") { try expect(",") }
        }
        return arguments
    }

    /// Skips the `<...>` after a name in an expression, unless it is a comparison.
    func skipGenericArgumentsOfName() {
        guard sees("<"), !current.isSpaced else { return }
        _ = attempt {
            _ = try genericArguments()
            guard current.startsLine || current.kind == .symbol || sees("else") || sees("as") else {
                throw Unreadable()
            }
        }
    }

    private func skipTypePrefixes() {
        while true {
            switch current.spelling {
            case "inout", "some", "any", "each", "repeat", "borrowing", "consuming", "sending", "isolated", "__owned",
                "__shared", "_const":
                guard !next.startsLine, next.isSpaced, next.kind != .symbol || next.closer > 0, next.spelling != "{"
                else { return }
                position += 1
            case "~": position += 1
            case "nonisolated" where next.spelling == "(": position = index(after: position + 1)
            case "@escaping", "@autoclosure", "@Sendable", "@MainActor": position += 1
            case _ where current.kind == .attribute: skipAttribute()
            default: return
            }
        }
    }

    private func simpleType() throws -> TypeName {
        var result: TypeName
        if sees("[") {
            result = try inside {
                let first = try type()
                return take(":") ? TypeName("Dictionary", [first, try type()]) : TypeName("Array", [first])
            }
        } else if sees("(") {
            let elements = try list(tupleElement)
            result = elements.count == 1 ? elements[0] : TypeName(elements.isEmpty ? "Void" : "Tuple", elements)
        } else {
            result = TypeName(try word())
        }
        while !current.isSpaced {
            if sees("<") {
                let arguments = try genericArguments()
                let isOptional = result.name == "Optional" && arguments.count == 1
                result = isOptional ? arguments[0] : TypeName(result.name, arguments)
            } else if sees("."), next.kind == .word {
                position += 1
                try addLevel()
                result = TypeName(result.name + "." + (try word()), result.arguments)
            } else if !take("?"), !take("!") {
                break
            }
        }
        return result
    }

    private func tupleElement() throws -> TypeName {
        if current.kind == .word, next.kind == .word, self[position + 2].spelling == ":" { position += 1 }
        if current.kind == .word, next.spelling == ":" { position += 2 }
        let element = try type()
        _ = takeEllipsis()
        return element
    }

    func takeEllipsis() -> Bool { take(".", ".") && take(".") }

    // MARK: Operators and ends

    /// The index after the operator that starts at an index, which is the same index if none does.
    func endOfOperator(at start: Int) -> Int {
        let hasDots = self[start].spelling == "." && self[start + 1].spelling == "." && !self[start + 1].isSpaced
        guard hasDots || self[start].isOperator else { return start }
        var index = start + 1
        while !self[index].isSpaced, self[index].isOperator || (hasDots && self[index].spelling == ".") { index += 1 }
        return index
    }

    /// Whether an operator that ends before an index has nothing to apply to on its right side.
    func isGap(at index: Int) -> Bool {
        let token = self[index]
        return token.isSpaced || token.spelling == "," || token.spelling == ":" || token.spelling == ";"
    }

    var isAtObservers: Bool {
        sees("{") && (next.spelling == "didSet" || next.spelling == "willSet")
    }

    func skipStatement() {
        repeat { skip() } while !isAtEnd && !sees(";") && (!current.startsLine || continuesLine)
    }

    /// Steps over the value after a declaration's `=` without parsing it.
    func skipValue() {
        repeat {
            let isName = current.kind == .word
            skip()
            if isName { skipGenericArgumentsOfName() }
        } while !isAtEnd && !sees(";") && !isAtNextBinding && !isAtObservers && (!current.startsLine || continuesLine)
    }

    /// Whether a comma starts another variable, as it does not in `= if a, b { ... }`.
    private var isAtNextBinding: Bool {
        let following = self[index(after: position + 1)]
        return sees(",")
            && (following.spelling == ":"
                || (following.spelling == "=" && endOfOperator(at: position + 2) <= position + 3))
    }

    /// Whether the token at the start of a line belongs to what the line before began.
    private var continuesLine: Bool {
        switch current.spelling {
        case ".", ":", ",", "{", "as", "is", "else", "catch", "where": return true
        case "#if", "#else", "#endif": return continuesChainAcrossMark
        default: break
        }
        if current.isOperator { return isGap(at: endOfOperator(at: position)) || endsInOperator }
        switch self[position - 1].spelling {
        case ",", ":", "try", "await", "as", "is": return self[position - 2].spelling != "."
        case ".": return self[position - 2].spelling != "."
        case "}":
            return current.kind == .word && next.spelling == ":" && self[position + 2].spelling == "{" && !isAtLabel
        default: return endsInOperator
        }
    }

    /// Whether the token before the position ends an infix operator.
    private var endsInOperator: Bool {
        var start = position - 1
        guard self[start].isOperator else { return false }
        while !self[start].isSpaced, self[start - 1].isOperator { start -= 1 }
        return self[start].isSpaced || self[position - 1].spelling == "="
    }

    /// Whether the mark at the position is of an `#if` around links in a chain of members.
    var continuesChainAcrossMark: Bool {
        if next.spelling == "." { return true }
        guard sees("#endif") || sees("#else") else { return false }
        // The nearest mark before it tells, unless a nested one is in between, which only ends the chain early.
        var index = position - 1
        while index > 0, !self[index].isConditionMark { index -= 1 }
        return self[index].spelling != "#endif" && self[index].isConditionMark && self[index + 1].spelling == "."
    }
}
