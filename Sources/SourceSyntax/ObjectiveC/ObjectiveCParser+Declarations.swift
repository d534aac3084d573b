extension ObjectiveCParser {
    /// The declarations up to the end of the file, or of an `extern "C"` or a namespace.
    func declarations() -> [Declaration] {
        var all: [Declaration] = []
        while !isAtEnd { all += tolerantly(fileDeclaration) }
        return all
    }

    /// Reads a declaration, or skips it and notes a problem.
    func tolerantly(_ read: () throws -> [Declaration]) -> [Declaration] {
        if take(";") || takeConditionMark() { return [] }
        let start = position
        if let declarations = attempt(read) { return declarations }
        skipStatement()
        noteProblem("this declaration cannot be read", from: start)
        return []
    }

    func modifiers(_ words: [String] = [], objectiveCName: String? = nil) -> Modifiers {
        Modifiers(words: words, objectiveCName: objectiveCName, conditions: conditions)
    }

    private func fileDeclaration() throws -> [Declaration] {
        switch current.spelling {
        case "@protocol" where self[position + 2].spelling == ";" || self[position + 2].spelling == ",",
            "@class", "using":
            skipStatement()
            return []
        case "@interface", "@implementation", "@protocol": return try container()
        case "@import":
            position += 1
            imports.append(try word())
            skipStatement()
            return []
        case "@compatibility_alias":
            position += 1
            return [.alias(try word(), TypeName(try word()))]
        case "extern" where next.kind == .string, "namespace":
            position += next.spelling == "{" ? 1 : 2
            return sees("{") ? try inside(declarations) : []
        default: return try plainDeclaration()
        }
    }

    /// A declaration of C: a type, a function or variables.
    func plainDeclaration() throws -> [Declaration] {
        if sees("@class") {
            skipStatement()
            return []
        }
        if skipLoneMacro() { return [] }
        let line = current.line
        let isTypedef = take("typedef")
        if let declared = try enumeration() ?? structure() { return declared }
        let specifiers = try specifiers()
        if specifiers.isSurelyType, take(";") { return [] }
        guard isTypedef else { return try functionOrVariables(after: specifiers, line: line) }
        let declarator = try declarator(after: specifiers)
        guard let name = declarator.name else { throw Unreadable() }
        skipStatement()
        return declarator.specifiers.type.map { [.alias(name, $0)] } ?? []
    }

    /// Skips a macro that stands on its own, such as `NS_ASSUME_NONNULL_BEGIN`. If it is not the SDK's, it may
    /// declare something, so it is noted.
    private func skipLoneMacro() -> Bool {
        let hasArguments = next.spelling == "(" && !next.startsLine
        let following = self[hasArguments ? index(after: position + 1) : position + 1]
        guard isAtMacro || (current.kind == .word && hasArguments), following.spelling != "{",
            following.startsLine || following.kind == .attribute || following.spelling == ";"
        else { return false }
        let start = position
        let prefixes = ["NS_", "API_", "UIKIT_", "CF_", "IB_", "OBJC_", "FOUNDATION_", "DEPRECATED_", "SWIFT_", "_"]
        let macro = name(at: position)
        position = hasArguments ? index(after: position + 1) : position + 1
        if hasArguments, !prefixes.contains(where: macro.hasPrefix) {
            noteProblem("this macro is not expanded", from: start)
        }
        return true
    }

    func functionOrVariables(after specifiers: Specifiers, line: Int) throws -> [Declaration] {
        var all: [Declaration] = []
        repeat {
            let declarator = try declarator(after: specifiers)
            guard let name = declarator.name else { throw Unreadable() }
            let modifiers = modifiers(declarator.specifiers.words)
            if sees("(") {
                let parameters = try parameters()
                skipAnnotations()
                let body = sees("{") ? try skipBody() : nil
                if body == nil { try expect(";") }
                let function = FunctionDeclaration(
                    name: name, parameters: parameters, result: declarator.specifiers.type, modifiers: modifiers,
                    body: body, line: line)
                return all + [.function(function)]
            }
            // The width of a bit field.
            if take(":") { skip() }
            skipAnnotations()
            let value = take("=") ? try skipValue() : nil
            all.append(variable(name, declarator.specifiers, modifiers, value: value, line: line))
        } while take(",")
        try expect(";")
        return all
    }

    private func variable(_ name: String, _ specifiers: Specifiers, _ modifiers: Modifiers, value: Body?, line: Int)
        -> Declaration
    {
        .variable(
            VariableDeclaration(
                name: name, type: specifiers.type, modifiers: modifiers, isConstant: specifiers.isConstant,
                value: value,
                getter: nil, setter: nil, willSet: nil, didSet: nil, newValueName: nil, line: line))
    }

    private func skipValue() throws -> Body {
        let start = position
        while !isAtEnd, !sees(","), !sees(";") { skip() }
        return try body(from: start, form: .expression)
    }

    // MARK: Enumerations and structures

    private func enumeration() throws -> [Declaration]? {
        let line = current.line
        var name: String?
        var rawType: TypeName?
        let isMacro =
            isAtMacro && next.spelling == "("
            && ["_ENUM", "_OPTIONS"].contains(where: self.name(at: position).hasSuffix)
        if isMacro {
            position += 1
            try inside {
                rawType = try typeName().type
                if take(",") { name = try word() }
            }
            if take(";") { return [] }
        } else {
            guard sees("enum"), opensDefinition else { return nil }
            position += 1
            take("class")
            if current.kind == .word { name = try word() }
            if take(":") { rawType = try specifiers().type }
        }
        guard sees("{") else { throw Unreadable() }
        let cases = try inside(enumerationCases)
        if current.kind == .word, !isAtMacro { name = try word() }
        skipStatement()
        let type = TypeDeclaration(
            kind: .enumeration, name: name ?? "", parents: rawType.map { [$0] } ?? [], modifiers: modifiers(),
            members: cases, line: line)
        return [.type(type)]
    }

    private func enumerationCases() throws -> [Declaration] {
        var cases: [Declaration] = []
        while !isAtEnd {
            if take(",") || takeConditionMark() { continue }
            let line = current.line
            let name = try word()
            skipAnnotations()
            let value = take("=") ? try wholeExpression() : nil
            cases.append(.enumCase(CaseDeclaration(name: name, rawValue: value, parameters: [], line: line)))
        }
        return cases
    }

    private func structure() throws -> [Declaration]? {
        guard sees("struct") || sees("union"), opensDefinition else { return nil }
        let line = current.line
        position += 1
        var name = current.kind == .word ? try word() : ""
        guard sees("{") else { throw Unreadable() }
        let fields = try inside(declarations)
        let isTypedef = self[position].kind == .word && !isAtMacro
        if isTypedef { name = try word() }
        skipStatement()
        return [
            .type(
                TypeDeclaration(
                    kind: .structure, name: name, parents: [], modifiers: modifiers(), members: fields, line: line))
        ]
    }

    /// Whether the `enum` or `struct` at the position defines a type, and does not only name one.
    private var opensDefinition: Bool {
        next.spelling == "class" || [next, self[position + 2]].contains { $0.spelling == "{" || $0.spelling == ":" }
    }

    // MARK: Macros

    /// A `#define` as a constant or, if it has parameters, as a function.
    func declaration(of macro: Preprocessor.Macro) -> Declaration? {
        let parser = ObjectiveCParser(source: source, tokens: macro.tokens)
        parser.conditions = macro.conditions
        if let declaration = parser.attempt(parser.macro) { return declaration }
        guard let first = macro.tokens.first else { return nil }
        let names = parser.names(in: macro.tokens.indices)
        problems.append(SourceFile.Problem(line: first.line, message: "this macro cannot be read", names: names))
        return nil
    }

    private func macro() throws -> Declaration {
        let line = current.line
        let name = try word()
        var parameters: [Parameter]?
        if sees("("), !current.isSpaced {
            parameters = try list {
                let name = current.kind == .word ? try word() : "__VA_ARGS__"
                return Parameter(name: name, isVariadic: takeEllipsis())
            }
        }
        let start = position
        position = end
        let body = try? body(from: start, form: .macro)
        guard let parameters else {
            return variable(name, Specifiers(isConstant: true), modifiers(["macro"]), value: body, line: line)
        }
        return .function(
            FunctionDeclaration(
                name: name, parameters: parameters, result: nil, modifiers: modifiers(["macro"]), body: body, line: line
            ))
    }
}
