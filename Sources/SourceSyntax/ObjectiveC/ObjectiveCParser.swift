/// Reads Objective-C without its headers, so it tells types and macros by their form. This file has the types of C.
///
/// Most C++ is unreadable to it, at the cost of one statement or declaration each time.
final class ObjectiveCParser: Parser, StatementParser {
    /// What stands before the names in a declaration.
    struct Specifiers {
        /// Nil for `typeof(x)` and `auto`.
        var type: TypeName?
        var words: [String] = []
        var isConstant: Bool = false
        /// Whether it cannot be an expression, as a plain word can.
        var isSurelyType: Bool = false
    }

    /// One name of a declaration, with the type that its stars and brackets give it.
    struct Declarator {
        var name: String?
        var specifiers: Specifiers
    }

    func specifiers() throws -> Specifiers {
        try nested {
            var result = Specifiers()
            takeQualifiers(into: &result, isBeforeType: true)
            if take("struct") || take("enum") || take("union") { result.isSurelyType = true }
            if Self.isBuiltIn(current.spelling) {
                while Self.isBuiltIn(next.spelling) { position += 1 }
                result.type = TypeName(try word())
                result.isSurelyType = true
            } else if ["typeof", "__typeof", "__typeof__", "decltype"].contains(current.spelling) {
                position = index(after: position + 1)
                result.isSurelyType = true
            } else if take("auto") || take("__auto_type") {
                result.isSurelyType = true
            } else {
                try namedType(into: &result)
            }
            takeQualifiers(into: &result, isBeforeType: false)
            return result
        }
    }

    private func namedType(into result: inout Specifiers) throws {
        guard !Self.isKeyword(current.spelling) else { throw Unreadable() }
        var name = try word()
        var arguments: [TypeName] = []
        while true {
            if take(":", ":") {
                name += "." + (try word())
            } else if sees("<") {
                let listed = try genericArguments()
                if arguments.isEmpty { arguments = listed }
                result.isSurelyType = true
            } else {
                break
            }
        }
        if name == "id", let first = arguments.first {
            result.type = first
        } else {
            // Without the headers, only Foundation's collections are known to take types and not protocols.
            let isCollection = ["Array", "Set", "Dictionary", "Table", "Cache"].contains { name.hasSuffix($0) }
            result.type = TypeName(name, isCollection ? arguments : [])
        }
    }

    func genericArguments() throws -> [TypeName] {
        try expect("<")
        var arguments: [TypeName] = []
        repeat {
            if current.kind == .number {
                position += 1
            } else {
                arguments.append(try typeName().type ?? TypeName("id"))
            }
            if take(":") { _ = try typeName() }
        } while take(",")
        try expect(">")
        return arguments
    }

    /// A type without a name, as in a cast.
    func typeName() throws -> Specifiers {
        let declarator = try declarator(after: specifiers())
        guard declarator.name == nil else { throw Unreadable() }
        return declarator.specifiers
    }

    func declarator(after specifiers: Specifiers) throws -> Declarator {
        var result = Declarator(name: nil, specifiers: specifiers)
        while take("*") || (next.kind == .word && take("&")) {
            result.specifiers.isSurelyType = true
            takeQualifiers(into: &result.specifiers, isBeforeType: false)
        }
        if sees("("), next.spelling == "^" || next.spelling == "*", self[index(after: position)].spelling == "(" {
            result.name = try inside {
                position += 1
                takeQualifiers(into: &result.specifiers, isBeforeType: false)
                return isAtEnd ? nil : try word()
            }
            skip()
            result.specifiers.type = TypeName("Function")
            result.specifiers.isSurelyType = true
        } else if current.kind == .word, !sees("in") {
            result.name = try word()
        }
        if sees("[") {
            while sees("[") { skip() }
            result.specifiers.type = TypeName("Array", result.specifiers.type.map { [$0] } ?? [])
        }
        return result
    }

    /// The parameters of a function or a block, in the parentheses at the position.
    func parameters() throws -> [Parameter] {
        let all: [Parameter] = try list {
            if takeEllipsis() { return Parameter(name: "__VA_ARGS__", isVariadic: true) }
            let declarator = try declarator(after: specifiers())
            skipAnnotations()
            return Parameter(name: declarator.name ?? "", type: declarator.specifiers.type)
        }
        return all == [Parameter(name: "", type: TypeName("void"))] ? [] : all
    }

    func takeEllipsis() -> Bool { take(".", ".") && take(".") }

    // MARK: Qualifiers and macros

    private func takeQualifiers(into result: inout Specifiers, isBeforeType: Bool) {
        while current.kind == .word {
            switch current.spelling {
            case "const", "constexpr": result.isConstant = true
            case "static": result.words.append("private")
            case "extern", "IBOutlet", "IBInspectable": result.words.append(name(at: position))
            case "FOUNDATION_EXPORT", "FOUNDATION_EXTERN", "UIKIT_EXTERN": result.words.append("extern")
            case "IBOutletCollection":
                result.words.append("IBOutlet")
                position += 1
            case "inline", "volatile", "register", "restrict", "nullable", "nonnull", "null_unspecified", "_Nullable",
                "_Nonnull", "_Null_unspecified", "_Nullable_result", "_Atomic", "__nullable", "__nonnull", "__weak",
                "__strong", "__block", "__kindof", "__unused", "__unsafe_unretained", "__autoreleasing", "__bridge",
                "__bridge_transfer", "__bridge_retained", "__covariant", "__contravariant", "__inline", "__restrict":
                break
            case "oneway", "out", "inout", "bycopy", "byref":
                guard isBeforeType, next.kind == .word else { return }
            default:
                guard isAtMacro, isAnnotation(isBeforeType: isBeforeType) else { return }
                if next.spelling == "(", !next.isSpaced { position += 1 }
            }
            result.isSurelyType = true
            skip()
        }
    }

    /// Whether the macro at the position qualifies a declaration, and is not its type or its name.
    private func isAnnotation(isBeforeType: Bool) -> Bool {
        if sees("__attribute__") || sees("NS_NOESCAPE") { return true }
        let following = next.spelling == "(" && !next.isSpaced ? index(after: position + 1) : position + 1
        guard self[following].kind == .word, !self[following].startsLine else { return false }
        let afterWord = self[following + 1]
        return !isBeforeType || afterWord.kind == .word || ["*", "<", "("].contains(afterWord.spelling)
    }

    /// Whether the word at the position looks like a macro: `NS_UNAVAILABLE`, or `__deprecated`.
    var isAtMacro: Bool {
        guard current.kind == .word, !["__typeof", "__typeof__", "__auto_type"].contains(current.spelling) else {
            return false
        }
        let bytes = source[current.bytes]
        return bytes.starts(with: "__".utf8) || (bytes.contains { $0 == "_" } && !bytes.contains(where: \.isLowercase))
    }

    /// Skips the macros after a declaration's name.
    func skipAnnotations() {
        while current.kind == .word, isAtMacro || (!current.startsLine && !sees("in")) {
            position += 1
            if sees("(") { skip() }
        }
    }

    private static func isBuiltIn(_ spelling: Spelling) -> Bool {
        switch spelling {
        case "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "bool": true
        default: false
        }
    }

    static func isKeyword(_ spelling: Spelling) -> Bool {
        switch spelling {
        case "return", "if", "else", "for", "while", "do", "switch", "case", "goto", "break", "continue", "typedef":
            true
        default: false
        }
    }

    /// Steps past the next semicolon or closing brace that ends a line, or to the next method or `@` keyword.
    func skipStatement() {
        while !isAtEnd {
            let isBrace = sees("{")
            if take(";") { return }
            skip()
            guard current.startsLine else { continue }
            if isBrace, !sees("else") { return }
            if ["@end", "@property", "@interface", "@implementation", "@protocol"].contains(current.spelling) {
                return
            }
            if sees("-") || sees("+"), next.spelling == "(", self[index(after: position + 1)].kind == .word { return }
        }
    }
}
