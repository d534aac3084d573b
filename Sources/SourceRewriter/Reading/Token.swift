import SourceSyntax

/// A token of the checker's lexer, with its text, by which the rewriter tells it.
struct Token {
    let kind: SourceSyntax.Token.Kind
    /// As written, with any backticks. Empty for a string or a regex.
    let text: String
    let bytes: Range<Int>
    let line: Int
    let startsLine: Bool

    var name: String { text.first == "`" ? text.filter { $0 != "`" } : text }

    static func all(in source: [UInt8]) -> [Token] {
        Lexer.tokens(of: source, in: .swift).map {
            let hasText: Bool = ![.string, .stringHead, .regex].contains($0.kind)
            return Token(
                kind: $0.kind, text: hasText ? String(decoding: source[$0.bytes], as: UTF8.self) : "", bytes: $0.bytes,
                line: $0.line, startsLine: $0.startsLine)
        }
    }
}
