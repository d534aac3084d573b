/// A file with the changes to make to it. No change moves a line.
struct EditedFile {
    let source: SourceFile
    private var edits: [(bytes: Range<Int>, text: String)] = []
    private var moves: [(tokens: Range<Int>, prefix: String, destination: Int)] = []
    private var tail: String = ""

    init(_ source: SourceFile) { self.source = source }

    /// Pads shorter text, so that columns stay too.
    mutating func replace(_ tokens: Range<Int>, with text: String) {
        let bytes = source.span(tokens)
        let padding = blanks(bytes)
        let covered = min(text.utf8.count, padding.prefix { $0 == 32 }.count)
        edits.append((bytes, text + String(decoding: padding.dropFirst(covered), as: UTF8.self)))
    }

    /// Leaves no space, for a token in the middle of an expression.
    mutating func delete(_ token: Int) { edits.append((source.tokens[token].bytes, "")) }

    mutating func insert(_ text: String, after token: Int) {
        let end = source.tokens[token].bytes.upperBound
        edits.append((end..<end, text))
    }

    /// Moves a declaration in front of another token. It keeps its own line numbers there.
    mutating func move(_ tokens: Range<Int>, prefix: String, before destination: Int) {
        moves.append((tokens, prefix, destination))
    }

    /// Adds code at the end, under the same `#if` as the token and with its line.
    mutating func append(_ code: String, for token: Int) { tail += located(code, at: token) }

    mutating func append(_ code: String) { tail += code }

    /// The compiler reports it, and so only if it takes that branch of any `#if`.
    mutating func refuse(_ token: Int, _ message: String) { append("#error(\(message.debugDescription))", for: token) }

    func located(_ code: String, at token: Int) -> String {
        let condition = source.conditions[token]
        let text = location(of: token) + code + "\n"
        return condition.isEmpty ? text : "#if \(condition)\n\(text)#endif\n"
    }

    func text(header: String) -> String {
        let moved = moves.map { source.span($0.tokens) }
        var outer = edits.filter { edit in !moved.contains { $0.contains(edit.bytes.lowerBound) } }
        for (move, bytes) in zip(moves, moved) {
            outer.append((bytes, String(decoding: blanks(bytes), as: UTF8.self)))
            let code = located(move.prefix + apply(edits, to: bytes), at: move.tokens.lowerBound)
            let place = source.tokens[move.destination].bytes.lowerBound
            outer.append((place..<place, "\n" + code + location(of: move.destination)))
        }
        return header + location(line: 1) + apply(outer, to: source.bytes.indices) + "\n" + tail
    }

    private func apply(_ edits: [(bytes: Range<Int>, text: String)], to range: Range<Int>) -> String {
        var (output, position) = ([UInt8](), range.lowerBound)
        let ordered = edits.sorted { ($0.bytes.lowerBound, $0.bytes.count) < ($1.bytes.lowerBound, $1.bytes.count) }
        for edit in ordered where edit.bytes.lowerBound >= position && edit.bytes.upperBound <= range.upperBound {
            output += source.bytes[position..<edit.bytes.lowerBound] + edit.text.utf8
            position = edit.bytes.upperBound
        }
        return String(decoding: output + source.bytes[position..<range.upperBound], as: UTF8.self)
    }

    private func blanks(_ bytes: Range<Int>) -> [UInt8] { source.bytes[bytes].map { $0 == 10 || $0 == 13 ? $0 : 32 } }

    private func location(of token: Int) -> String { location(line: source.tokens[token].line) }

    private func location(line: Int) -> String {
        "#sourceLocation(file: \(source.path.debugDescription), line: \(line))\n"
    }
}
