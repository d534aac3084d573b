/// A file's tokens, with its brackets paired and the `#if` that each token is under.
struct SourceFile {
    let path: String
    let bytes: [UInt8]
    let tokens: [Token]
    /// For each token, all the conditions around it as one. Empty outside any `#if`.
    private(set) var conditions: [String] = []
    /// The tokens of each `os(iOS)` or `canImport(UIKit)` in a condition. The copy takes the branches that iOS does.
    private(set) var platformTests: [Range<Int>] = []
    private var closers: [Int: Int] = [:]

    init(path: String, text: String) {
        self.path = path
        bytes = Array(text.utf8)
        tokens = Token.all(in: bytes)
        var open: [Int] = []
        for (index, token) in tokens.enumerated() where token.kind == .symbol {
            if ["(", "[", "{"].contains(token.text) { open.append(index) }
            if [")", "]", "}"].contains(token.text), let start = open.popLast() { closers[start] = index }
        }
        readConditions()
    }

    /// The text of a token; empty out of range.
    subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

    func isWord(_ index: Int) -> Bool { tokens.indices.contains(index) && tokens[index].kind == .word }

    func closer(of index: Int) -> Int? { closers[index] }

    /// The index after a token, or after the whole bracket that it opens.
    func next(after index: Int) -> Int { (closers[index] ?? index) + 1 }

    /// The indices in a range that are not inside its brackets.
    func outermost(_ range: Range<Int>) -> [Int] {
        Array(sequence(first: range.lowerBound, next: next).prefix { $0 < range.upperBound })
    }

    /// Splits at the commas that are in no bracket, angle brackets included.
    func list(_ range: Range<Int>) -> [Range<Int>] {
        var (items, start, angles) = ([Range<Int>](), range.lowerBound, 0)
        for index in outermost(range) {
            angles = max(0, angles + (self[index] == "<" ? 1 : self[index] == ">" ? -1 : 0))
            guard self[index] == ",", angles == 0 else { continue }
            items.append(start..<index)
            start = index + 1
        }
        return (items + [start..<range.upperBound]).filter { !$0.isEmpty }
    }

    /// The index of the first token on a later line and outside the brackets opened on this one.
    func endOfLine(from index: Int) -> Int {
        var end = next(after: index)
        while end < tokens.count, !tokens[end].startsLine, self[end] != ";" { end = next(after: end) }
        return end
    }

    func span(_ range: Range<Int>) -> Range<Int> {
        tokens[range.lowerBound].bytes.lowerBound..<tokens[range.upperBound - 1].bytes.upperBound
    }

    /// The tokens on one line, without comments.
    func text(_ range: Range<Int>) -> String {
        range.map { index in
            let isSpaced =
                index > range.lowerBound && tokens[index - 1].bytes.upperBound < tokens[index].bytes.lowerBound
            return (isSpaced ? " " : "") + String(decoding: bytes[tokens[index].bytes], as: UTF8.self)
        }.joined()
    }

    private mutating func readConditions() {
        var blocks: [[String]] = []
        var current = ""
        for index in tokens.indices {
            if tokens[index].kind == .directive, ["#if", "#elseif", "#else", "#endif"].contains(self[index]) {
                let earlier = self[index] == "#if" ? [] : blocks.popLast() ?? []
                if self[index] != "#endif" {
                    blocks.append(earlier + [self[index] == "#else" ? "true" : readCondition(after: index)])
                }
                current = blocks.flatMap { $0.dropLast().map { "!(\($0))" } + $0.suffix(1).map { "(\($0))" } }
                    .joined(separator: " && ")
            }
            conditions.append(current)
        }
    }

    private func isTestForIOS(_ index: Int) -> Bool {
        guard closer(of: index + 1) != nil, self[index + 1] == "(" else { return false }
        if self[index] == "os" { return self[index + 2] == "iOS" }
        return self[index] == "canImport" && ["UIKit", "QuartzCore", "CoreGraphics"].contains(self[index + 2])
    }

    private mutating func readCondition(after directive: Int) -> String {
        var end = endOfLine(from: directive)
        while end < tokens.count, [self[end - 1], self[end]].contains(where: ["&", "|"].contains) {
            end = endOfLine(from: end)
        }
        var (condition, start) = ("", directive + 1)
        for index in start..<end where index >= start && isTestForIOS(index) && next(after: index + 1) <= end {
            let test = index..<next(after: index + 1)
            platformTests.append(test)
            condition += text(start..<index) + (self[index - 1] == "!" ? "true " : " true ")
            start = test.upperBound
        }
        return condition + text(start..<end)
    }
}
