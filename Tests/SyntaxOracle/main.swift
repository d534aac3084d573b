// Compares our Swift parser with the toolchain's on real files. scripts/compare-syntax builds and runs it.
//
// Both must find the same functions and in each the same calls by name. Files with `#if` are only
// checked for statements that we could not read, since we keep one branch and the toolchain keeps all.
import Foundation
import SwiftParser
import SwiftSyntax

final class Theirs: SyntaxVisitor {
    var calls: [String] = []

    override func visitPost(_ node: FunctionCallExprSyntax) {
        let called: ExprSyntax = node.calledExpression
        let callee: ExprSyntax =
            called.as(OptionalChainingExprSyntax.self)?.expression ?? called.as(ForceUnwrapExprSyntax.self)?.expression
            ?? called.as(GenericSpecializationExprSyntax.self)?.expression ?? called
        guard let member = callee.as(MemberAccessExprSyntax.self), member.base != nil else { return }
        calls.append(member.declName.baseName.text.filter { $0 != "`" })
    }

    // A pattern such as `State.loaded(let items)` is no call, and a local type is not read.
    override func visit(_: ExpressionPatternSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
    override func visit(_: MemberBlockSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
}

func functions(in node: Syntax) -> [(name: String, calls: [String])] {
    if let function = node.as(FunctionDeclSyntax.self) {
        let visitor = Theirs(viewMode: .sourceAccurate)
        if let body = function.body { visitor.walk(body) }
        return [(function.name.text.filter { $0 != "`" }, visitor.calls.sorted())]
    }
    let isInner: Bool = node.is(CodeBlockSyntax.self) || node.is(AccessorBlockSyntax.self) || node.is(ExprSyntax.self)
    return isInner ? [] : node.children(viewMode: .sourceAccurate).flatMap(functions)
}

func functions(in declarations: [Declaration], of file: SourceFile, unread: inout Int) -> [(
    name: String, calls: [String]
)] {
    declarations.flatMap { declaration -> [(name: String, calls: [String])] in
        if case .type(let type) = declaration { return functions(in: type.members, of: file, unread: &unread) }
        guard case .function(let function) = declaration, !["init", "deinit", "subscript"].contains(function.name)
        else {
            return []
        }
        var calls: [String] = []
        _ = function.body.map(file.statements)?.containsExpression { expression in
            if case .call(let call) = expression, case .member(_?, let name) = call.callee { calls.append(name) }
            if case .opaque(let names) = expression, !names.isEmpty { unread += 1 }
            return false
        }
        return [(function.name, calls.sorted())]
    }
}

extension Expression {
    /// What Syntax+Walking.swift needs of the reader.
    var lastName: String? { nil }
}

var (files, compared, alike, unread): (Int, Int, Int, Int) = (0, 0, 0, 0)
while let path = readLine() {
    guard let text = try? String(contentsOfFile: path, encoding: .utf8) else { continue }
    let tree: SourceFileSyntax = SwiftParser.Parser.parse(source: text)
    guard !tree.hasError else { continue }
    let file = SourceFile(path: path, bytes: Array(text.utf8))
    let before: Int = unread
    let ours = functions(in: file.declarations, of: file, unread: &unread)
    unread += file.problems.count
    files += 1
    if unread > before { print("\(path): has code that was not read") }
    guard !text.contains("#if") else { continue }
    let theirs = functions(in: Syntax(tree))
    compared += theirs.count
    guard ours.map(\.name) == theirs.map(\.name) else {
        print("\(path): the functions differ")
        continue
    }
    for (own, other) in zip(ours, theirs) {
        if own.calls == other.calls { alike += 1 } else { print("\(path): the calls of \(own.name) differ") }
    }
}
print("\(files) files, with \(unread) statements not read. \(alike) of \(compared) functions are alike.")
exit(files > 0 && Double(alike) >= 0.99 * Double(compared) ? 0 : 1)
