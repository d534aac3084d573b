/// Thrown where source does not parse. The statement or declaration around it catches it.
struct Unreadable: Error {}

/// A cursor over tokens, with what the grammars of both languages need.
///
/// Brackets are paired before parsing starts. So a body is skipped in one step, and an error never spreads past the
/// bracket that holds it.
class Parser {
    final let source: [UInt8]
    final let tokens: [Token]
    /// The conditions of the `#if` marks, by the offset of each one's first byte.
    final let markConditions: [Int: String]

    // These are read for every token, and no access to one lasts across a call.
    @exclusivity(unchecked) final var position: Int = 0
    /// The first token that may not be read: the closer of the bracket that the position is in.
    @exclusivity(unchecked) final var end: Int
    /// The level in the tree of the node being read.
    @exclusivity(unchecked) private var depth: Int = 0
    /// The level of the deepest node under the one being read.
    @exclusivity(unchecked) private var reach: Int = 0

    /// The conditions around the declaration being read.
    final var conditions: [String] = []
    final var imports: [String] = []
    final var problems: [SourceFile.Problem] = []
    /// Whether nesting passed its limit since the last problem was noted.
    private var isTooDeep: Bool = false

    init(source: [UInt8], tokens: consuming [Token], markConditions: [Int: String] = [:]) {
        Self.pairBrackets(in: &tokens)
        self.source = source
        self.markConditions = markConditions
        end = tokens.count
        self.tokens = tokens
    }

    /// Braces are trusted over other brackets. One that is never closed runs to the end.
    private static func pairBrackets(in tokens: inout [Token]) {
        var open: [Int] = []
        var braces = 0
        for index in tokens.indices where tokens[index].kind == .symbol {
            switch tokens[index].spelling {
            case "(", "[": open.append(index)
            case "{":
                open.append(index)
                braces += 1
            case ")", "]":
                let opener: Spelling = tokens[index].spelling == ")" ? "(" : "["
                if let last = open.last, tokens[last].spelling == opener { tokens[open.removeLast()].closer = index }
            case "}" where braces > 0:
                while let last = open.last, tokens[last].spelling != "{" { open.removeLast() }
                tokens[open.removeLast()].closer = index
                braces -= 1
            default: break
            }
        }
        for index in open where tokens[index].spelling == "{" { tokens[index].closer = tokens.count }
    }

    // MARK: Looking and taking

    @inline(__always) final subscript(index: Int) -> Token { index < end && index >= 0 ? tokens[index] : .end }
    @inline(__always) final var current: Token { self[position] }
    @inline(__always) final var next: Token { self[position + 1] }
    @inline(__always) final var isAtEnd: Bool { position >= end }

    @inline(__always) final func sees(_ spelling: Spelling) -> Bool { current.spelling == spelling }

    @inline(__always) @discardableResult final func take(_ spelling: Spelling) -> Bool {
        guard sees(spelling) else { return false }
        position += 1
        return true
    }

    /// Takes two symbols that touch, such as `&&`.
    final func take(_ first: Spelling, _ second: Spelling) -> Bool {
        guard sees(first), next.spelling == second, !next.isSpaced else { return false }
        position += 2
        return true
    }

    @inline(__always) final func expect(_ spelling: Spelling) throws {
        guard take(spelling) else { throw Unreadable() }
    }

    final func word() throws -> String {
        guard current.kind == .word else { throw Unreadable() }
        position += 1
        return name(at: position - 1)
    }

    /// The index after a token, or after the whole bracket that it opens.
    @inline(__always) final func index(after index: Int) -> Int { min(max(self[index].closer, index) + 1, end) }

    final func skip() { position = max(position, index(after: position)) }

    // MARK: Nesting

    /// Reads a node one level further down the tree.
    @inline(__always) final func nested<Node>(_ read: () throws -> Node) throws -> Node {
        let outerReach = reach
        reach = depth
        depth += 1
        defer {
            depth -= 1
            reach = max(reach, outerReach)
        }
        try addLevel()
        return try read()
    }

    /// Counts a node that is put on top of what has been read, as each link of `a.b.c` or `a + b + c` is.
    final func addLevel() throws {
        reach += 1
        guard reach > Limits.nesting else { return }
        isTooDeep = true
        throw Unreadable()
    }

    /// Reads all that is in the bracket at the position, and steps past it.
    final func inside<Node>(_ read: () throws -> Node) throws -> Node {
        let closer = current.closer
        guard closer > 0 else { throw Unreadable() }
        let outerEnd = end
        end = min(closer, end)
        defer { end = outerEnd }
        position += 1
        let node = try nested(read)
        guard isAtEnd else { throw Unreadable() }
        position = min(closer + 1, outerEnd)
        return node
    }

    /// Reads the items between commas in the bracket at the position.
    final func list<Item>(_ read: () throws -> Item) throws -> [Item] {
        try inside {
            var items: [Item] = []
            while !isAtEnd {
                items.append(try read())
                guard take(",") else { break }
            }
            return items
        }
    }

    /// Reads something, or stays where it is and returns nil.
    final func attempt<Node>(_ read: () throws -> Node) -> Node? {
        let start = position
        let outerReach = reach
        if let node = try? read() { return node }
        position = start
        reach = outerReach
        return nil
    }

    // MARK: Text

    /// A word without backticks, or any other token as it is written.
    final func name(at index: Int) -> String { string(nameBytes(at: index)) }

    final func string(_ bytes: Range<Int>) -> String {
        source.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[bytes]), as: UTF8.self) }
    }

    /// Tokens on one line, with a space where the source has any.
    final func text(of range: Range<Int>) -> String {
        range.reduce(into: "") { text, index in
            if index > range.lowerBound, tokens[index].isSpaced { text += " " }
            text += string(tokens[index].bytes)
        }
    }

    /// The identifiers and keywords among some tokens, each once.
    final func names(in range: Range<Int>) -> [String] {
        var seen: Set<String> = []
        return range.filter { tokens[$0].kind == .word }.map(name).filter { seen.insert($0).inserted }
    }

    private func nameBytes(at index: Int) -> Range<Int> {
        let bytes = tokens[index].bytes
        return bytes.count > 1 && source[bytes.lowerBound] == "`" ? bytes.dropFirst().dropLast() : bytes
    }

    // MARK: Bodies and problems

    /// Steps over the braces at the position.
    final func skipBody() throws -> Body {
        guard sees("{") else { throw Unreadable() }
        let brace = current
        let start = position + 1
        skip()
        let isClosed = brace.closer < tokens.count
        let last = tokens[isClosed ? brace.closer : tokens.count - 1]
        return Body(
            range: brace.bytes.upperBound..<(isClosed ? last.bytes.lowerBound : last.bytes.upperBound),
            line: brace.line, lastLine: last.line, names: hashes(in: start..<brace.closer), form: .statements)
    }

    /// The tokens from an index up to the position, as a body.
    final func body(from start: Int, form: Body.Form) throws -> Body {
        guard start < position else { throw Unreadable() }
        let last = tokens[position - 1]
        return Body(
            range: tokens[start].bytes.lowerBound..<last.bytes.upperBound, line: tokens[start].line,
            lastLine: last.line, names: hashes(in: start..<position), form: form)
    }

    private func hashes(in range: Range<Int>) -> [NameHash] {
        // An open table, at most half full. `Set` would hash each hash again, at a third of the whole parse's time.
        let mask = (2 << (Int.bitWidth - range.count.leadingZeroBitCount)) - 1
        return withUnsafeTemporaryAllocation(of: UInt64.self, capacity: mask + 1) { table in
            table.initialize(repeating: .max)
            var hashes: [NameHash] = []
            hashes.reserveCapacity(min(range.count / 2, 64))
            for index in range where tokens[index].kind == .word {
                let bytes = nameBytes(at: index)
                let hash = source.withUnsafeBufferPointer { NameHash(bytes: $0[bytes]) }
                var slot = Int(hash.value) & mask
                while table[slot] != .max, table[slot] != hash.value { slot = (slot + 1) & mask }
                if table[slot] == .max { hashes.append(hash) }
                table[slot] = UInt64(hash.value)
            }
            return hashes
        }
    }

    /// Notes that the tokens from an index up to the position were not read.
    final func noteProblem(_ message: String, from start: Int) {
        let message = isTooDeep ? "this is nested more than \(Limits.nesting) deep" : message
        problems.append(
            SourceFile.Problem(line: tokens[start].line, message: message, names: names(in: start..<position)))
        isTooDeep = false
    }

    /// Takes a mark of `#if` between declarations, and keeps `conditions` up to date.
    final func takeConditionMark() -> Bool {
        guard current.isConditionMark else { return false }
        if sees("#if") {
            conditions.append(markConditions[current.bytes.lowerBound] ?? "")
        } else if let last = conditions.popLast(), sees("#else") {
            conditions.append(BuildCondition.negation(of: last))
        }
        position += 1
        return true
    }
}
