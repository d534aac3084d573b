import SourceSyntax
import Testing

/// The expected trees follow the grammars of Swift and of C.
struct ParserTests {
    private func statements(_ code: String, in path: String = "A.swift") throws -> [Statement] {
        let whole = path.hasSuffix(".swift") ? "func f() {\n\(code)\n}" : "void f() {\n\(code)\n}"
        let file = SourceFile(path: path, bytes: Array(whole.utf8))
        guard case .function(let function)? = file.declarations.first else { return [] }
        return file.statements(of: try #require(function.body))
    }

    private func spelt(_ expression: SourceSyntax.Expression) -> String {
        switch expression {
        case .name(let name): name
        case .number(let number): "\(number)"
        case .member(let base, let name): (base.map(spelt) ?? "") + "." + name
        case .binary(let sign, let left, let right), .assign(let sign, let left, let right, _):
            "(\(spelt(left)) \(sign) \(spelt(right)))"
        case .ternary(let test, let first, let second): "(\(spelt(test)) ? \(spelt(first)) : \(spelt(second)))"
        case .call(let call):
            spelt(call.callee) + "("
                + call.arguments.map { ($0.label.map { $0 + ": " } ?? "") + spelt($0.value) }.joined(separator: ", ")
                + ")"
        case .string(let parts):
            "'"
                + parts.map {
                    if case .interpolation(let inner) = $0 {
                        "{\(spelt(inner))}"
                    } else if case .text(let text) = $0 {
                        text
                    } else {
                        ""
                    }
                }.joined() + "'"
        case .cast(let inner, let type): "(\(spelt(inner)) as \(type.name))"
        case .closure: "{}"
        default: "?"
        }
    }

    private func spelt(_ statements: [Statement]) -> [String] {
        statements.map { if case .expression(let expression) = $0.kind { spelt(expression) } else { "…" } }
    }

    @Test(arguments: [
        ("a = b + c * d", "(a = (b + (c * d)))"), ("a ?? b ?? c", "(a ?? (b ?? c))"),
        ("a < b && c > d", "((a < b) && (c > d))"), ("Box<Int>(a)", "Box(a)"),
        ("a ? b : c ? d : e", "(a ? b : (c ? d : e))"), ("try await a?.b!\n  .c(x: .d) { $0 }", "a.b.c(x: .d, {})"),
        (#""a\n\(b("c"))\u{E4}""#, "'a\n{b('c')}ä'"), (##"#"a\(b)"#"##, #"'a\(b)'"#),
        ("\"\"\"\n  a\n   b\\\n  c\n  \"\"\"", "'a\n bc'"), ("0x10 + 1_000", "(16.0 + 1000.0)"),
    ])
    func swiftExpressions(code: String, tree: String) throws { #expect(spelt(try statements(code)) == [tree]) }

    @Test(arguments: [
        (#"[b setTitle:@"a" @"b" forState:s];"#, "b.setTitle('ab', forState: s)"), ("a = b ?: c;", "(a = (b ?? c))"),
        ("((UIButton *)a).b = c & d == e;", "((a as UIButton).b = (c & (d == e)))"),
        ("a = (b) - 1.5f;", "(a = (b - 1.5))"),
    ])
    func objectiveCExpressions(code: String, tree: String) throws {
        #expect(spelt(try statements(code, in: "A.m")) == [tree])
    }

    @Test(arguments: [("A.swift", "a()\ncase = button\nb()"), ("A.m", "a();\n= = button;\nb();")])
    func whatCannotBeReadCostsOneStatement(path: String, code: String) throws {
        let read = try statements(code, in: path)
        #expect(spelt(read) == ["a()", "…", "b()"])
        #expect([.opaque(["button"]), .opaque(["case", "button"])].contains(read[1].kind))
    }

    @Test func onlyTheBranchForIOSIsKept() throws {
        #expect(spelt(try statements("#if os(macOS)\na()\n#else\nb()\n#endif")) == ["b()"])
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func linesAreCountedHoweverTheyEnd(end: String) {
        let file = SourceFile(path: "A.swift", bytes: Array("\u{FEFF}/* a\(end)*/\(end)func f() {}".utf8))
        #expect(file.declarations.map { if case .function(let function) = $0 { function.line } else { 0 } } == [3])
    }

    @Test(arguments: ["(", "[", "{", "!", "a ? ", "if a {"], ["A.swift", "A.m"])
    func nestingPastTheLimitIsPassedOver(opener: String, path: String) throws {
        let file = SourceFile(
            path: path,
            bytes: Array(("int first;\nvar first = 1\nfunc f() { " + String(repeating: opener, count: 20_000)).utf8))
        #expect(!file.declarations.isEmpty)
        for case .function(let function) in file.declarations { _ = function.body.map(file.statements) }
    }
}
