import Foundation

/// A value of a JSON file that people edit, with its line, which Foundation's parsers do not keep.
///
/// Comments and trailing commas are allowed. A key that is given twice is an error.
package struct JSONNode: Sendable {
    package enum Value: Sendable {
        case null
        case flag(Bool)
        case number(Double)
        case text(String)
        case list([JSONNode])
        case object([(key: String, line: Int, node: JSONNode)])
    }

    package let value: Value
    package let path: String
    package let line: Int

    package static func read(path: String) throws(Diagnostic) -> JSONNode {
        let file: TextFile = try TextFile(path: path)
        var parser: JSONParser = JSONParser(path: path, text: String(decoding: file.bytes, as: UTF8.self))
        do {
            return try parser.document()
        } catch {
            throw file.versionControlFault ?? error
        }
    }

    package func fault(_ message: String) -> Diagnostic { Diagnostic(path: path, line: line, message: message) }
}

private struct JSONParser {
    private static let depthLimit: Int = 32

    private let path: String
    private var rest: ArraySlice<Unicode.Scalar>
    private var line: Int = 1

    init(path: String, text: String) { (self.path, rest) = (path, Array(text.unicodeScalars)[...]) }

    mutating func document() throws(Diagnostic) -> JSONNode {
        try skipBlanks()
        guard !rest.isEmpty else { throw Diagnostic(path: path, line: 1, message: "the file is empty") }
        let root: JSONNode = try node(depth: 0)
        try skipBlanks()
        guard rest.isEmpty else { throw unexpected("the end of the file") }
        return root
    }

    private mutating func node(depth: Int) throws(Diagnostic) -> JSONNode {
        guard depth < Self.depthLimit else { throw fault("is nested deeper than the limit of \(Self.depthLimit)") }
        try skipBlanks()
        let start: Int = line
        return JSONNode(value: try value(depth: depth), path: path, line: start)
    }

    private mutating func value(depth: Int) throws(Diagnostic) -> JSONNode.Value {
        if try take("[") {
            var nodes: [JSONNode] = []
            while try hasMember(before: "]", isFirst: nodes.isEmpty) { nodes.append(try node(depth: depth + 1)) }
            return .list(nodes)
        }
        if try take("{") {
            var members: [(key: String, line: Int, node: JSONNode)] = []
            var keys: Set<String> = []
            while try hasMember(before: "}", isFirst: members.isEmpty) {
                guard rest.first == "\"" else { throw unexpected("a key in double quotes") }
                let (key, start): (String, Int) = (try text(), line)
                guard keys.insert(key).inserted else { throw fault("the key '\(key)' is given twice") }
                guard try take(":") else { throw unexpected("':'") }
                members.append((key, start, try node(depth: depth + 1)))
            }
            return .object(members)
        }
        if rest.first == "\"" { return .text(try text()) }
        let scalars: ArraySlice<Unicode.Scalar> = rest.prefix { $0 == "+" || $0 == "-" || $0 == "." || $0.isWordPart }
        let word: String = String(String.UnicodeScalarView(scalars))
        let words: [String: JSONNode.Value] = ["true": .flag(true), "false": .flag(false), "null": .null]
        guard let value = words[word] ?? Double(word).flatMap({ $0.isFinite ? .number($0) : nil }) else {
            throw unexpected("a value")
        }
        rest.removeFirst(scalars.count)
        return value
    }

    private mutating func hasMember(before end: Unicode.Scalar, isFirst: Bool) throws(Diagnostic) -> Bool {
        if try take(end) { return false }
        if isFirst { return true }
        guard try take(",") else { throw unexpected("',' or '\(end)'") }
        return try !take(end)
    }

    /// Foundation undoes the escapes.
    private mutating func text() throws(Diagnostic) -> String {
        var end: Int = rest.startIndex + 1
        while end < rest.endIndex, !["\"", "\n", "\r"].contains(rest[end]) { end += rest[end] == "\\" ? 2 : 1 }
        guard end < rest.endIndex, rest[end] == "\"" else { throw fault("a text has no closing quote") }
        let literal: String = String(String.UnicodeScalarView(rest[...end]))
        guard let text = try? JSONDecoder().decode(String.self, from: Data(literal.utf8)) else {
            throw fault("a text holds a control character or a wrong escape; write a backslash as \\\\")
        }
        rest = rest[(end + 1)...]
        return text
    }

    private mutating func take(_ mark: Unicode.Scalar) throws(Diagnostic) -> Bool {
        try skipBlanks()
        guard rest.first == mark else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func skipBlanks() throws(Diagnostic) {
        while let next = rest.first {
            if rest.starts(with: ["/", "/"]) {
                rest = rest.drop { $0 != "\n" && $0 != "\r" }
            } else if rest.starts(with: ["/", "*"]) {
                let unclosed: Diagnostic = fault("a comment is not closed")
                rest.removeFirst(2)
                while !rest.isEmpty, !rest.starts(with: ["*", "/"]) { advance() }
                guard !rest.isEmpty else { throw unclosed }
                rest.removeFirst(2)
            } else if next.properties.isWhitespace {
                advance()
            } else {
                return
            }
        }
    }

    private mutating func advance() {
        let scalar: Unicode.Scalar = rest.removeFirst()
        if scalar == "\n" || (scalar == "\r" && rest.first != "\n") { line += 1 }
    }

    private func fault(_ message: String) -> Diagnostic { Diagnostic(path: path, line: line, message: message) }

    private func unexpected(_ wanted: String) -> Diagnostic {
        fault("expected \(wanted), but " + (rest.first.map { "found '\($0)'" } ?? "the file ends"))
    }
}

extension Unicode.Scalar {
    fileprivate var isWordPart: Bool { properties.isAlphabetic || ("0"..."9").contains(self) }
}
