extension SwiftParser {
    /// - Parameter binds: Whether a name is a new variable, as it is after `let`, and not a constant to compare with.
    func pattern(binds: Bool) throws -> Pattern {
        try nested {
            if take("let") || take("var") { return try pattern(binds: true) }
            if take("is") { return .cast(.wildcard, try type()) }
            var result = try plainPattern(binds: binds)
            while !current.isSpaced, take("?") {
                try addLevel()
                result = .enumCase("some", [result])
            }
            return take("as") ? .cast(result, try type()) : result
        }
    }

    private func plainPattern(binds: Bool) throws -> Pattern {
        if sees("("), endsPattern(at: index(after: position)) {
            let elements = try subpatterns(binds: binds)
            return elements.count == 1 ? elements[0] : .tuple(elements)
        }
        if current.kind == .word, binds || sees("_"), next.startsLine || endsPattern(at: position + 1) {
            return take("_") ? .wildcard : .binding(try word())
        }
        guard let name = caseName(binds: binds) else { return .expression(try expression(above: .ternary)) }
        return .enumCase(name, sees("(") ? try subpatterns(binds: binds) : [])
    }

    /// Takes `.loaded`, or `State.loaded` before parentheses. Without them, that may as well be a constant.
    private func caseName(binds: Bool) -> String? {
        attempt {
            let isImplicit = take(".")
            var name = try word()
            var isQualified = false
            skipGenericArgumentsOfName()
            while next.kind == .word, take(".") {
                name = try word()
                isQualified = true
                skipGenericArgumentsOfName()
            }
            let hasValues = sees("(")
            let bindsValues = binds || next.spelling == "let" || next.spelling == "_"
            let isCase = hasValues ? isImplicit || isQualified || bindsValues : isImplicit && !isQualified
            guard isCase, endsPattern(at: hasValues ? index(after: position) : position) else { throw Unreadable() }
            return name
        }
    }

    private func subpatterns(binds: Bool) throws -> [Pattern] {
        try list {
            if current.kind == .word, next.spelling == ":" { position += 2 }
            return try pattern(binds: binds)
        }
    }

    private func endsPattern(at index: Int) -> Bool {
        switch self[index].spelling {
        case ":", ",", "=", "?", "{", ";", "as", "in", "where": true
        default: index >= end
        }
    }
}
