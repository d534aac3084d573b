extension ObjectiveCParser {
    /// Reads from `@interface`, `@implementation` or `@protocol` to `@end`. The functions and variables of C that stand
    /// in it belong to the file, and follow it in the result.
    func container() throws -> [Declaration] {
        let line = current.line
        let modifiers = modifiers()
        var kind: TypeDeclaration.Kind = sees("@protocol") ? .protocol : .class
        position += 1
        let name = try word()
        var parents = sees("<") ? try genericArguments() : []
        // Before a superclass or a category, those were the class's generic parameters.
        if take(":") {
            parents = [TypeName(try word())]
        } else if sees("(") {
            parents = []
            kind = .extension
            skip()
        }
        while sees("<") { parents += try genericArguments() }

        var members = sees("{") ? try inside(instanceVariables) : []
        var others: [Declaration] = []
        while !isAtEnd, !take("@end"), !sees("@interface"), !sees("@implementation") {
            switch current.spelling {
            case "-", "+": members += tolerantly(method)
            case "@property": members += tolerantly(properties)
            case "@optional", "@required": position += 1
            case "@synthesize", "@dynamic": skipStatement()
            default: others += tolerantly(plainDeclaration)
            }
        }
        let type = TypeDeclaration(
            kind: kind, name: name, parents: parents, modifiers: modifiers, members: members, line: line)
        return [.type(type)] + others
    }

    private func instanceVariables() -> [Declaration] {
        var all: [Declaration] = []
        while !isAtEnd {
            if current.kind == .attribute { position += 1 } else { all += tolerantly(plainDeclaration) }
        }
        return all
    }

    /// Of a property's attributes, `class` (as `static`), `weak` and `readonly` are kept.
    private func properties() throws -> [Declaration] {
        let line = current.line
        position += 1
        var words: [String] = []
        if sees("(") {
            let start = position
            skip()
            words = names(in: start..<position).compactMap {
                ["class": "static", "weak": "weak", "readonly": "readonly"][$0]
            }
        }
        var specifiers = try specifiers()
        specifiers.words += words
        return try functionOrVariables(after: specifiers, line: line)
    }

    private func method() throws -> [Declaration] {
        let line = current.line
        var words: [String] = sees("+") ? ["static"] : []
        position += 1
        var result = sees("(") ? try methodType() : nil
        if result?.name == "IBAction" {
            words.append("IBAction")
            result = TypeName("void")
        }
        if sees("__attribute__") { position = index(after: position + 1) }
        let name = try word()
        var selector = name
        var parameters: [Parameter] = []
        while sees(":") || (current.kind == .word && next.spelling == ":") {
            let label = sees(":") ? nil : try word()
            position += 1
            selector += (label ?? "") + ":"
            let type = sees("(") ? try methodType() : nil
            if isAtMacro, next.kind == .word, self[position + 2].spelling != ":" { position += 1 }
            parameters.append(Parameter(label: label, name: try word(), type: type))
            while isAtMacro, next.spelling != ":" {
                position = next.spelling == "(" ? index(after: position + 1) : position + 1
            }
        }
        if take(","), takeEllipsis() { parameters.append(Parameter(name: "__VA_ARGS__", isVariadic: true)) }
        skipAnnotations()
        // A definition may keep the semicolon of the declaration that it was copied from.
        let isDeclared = take(";")
        let body = isDeclared && !sees("{") ? nil : try skipBody()
        let method = FunctionDeclaration(
            name: name, parameters: parameters, result: result, modifiers: modifiers(words, objectiveCName: selector),
            body: body, line: line)
        return [.function(method)]
    }

    /// The type in a method's parentheses. One that cannot be read does not cost the method.
    private func methodType() throws -> TypeName? {
        try inside {
            defer { position = end }
            return attempt { try declarator(after: specifiers()) }?.specifiers.type
        }
    }
}
