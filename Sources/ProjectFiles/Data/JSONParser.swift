import Foundation

/// Turns JSON into nodes. It stops at the first fault, and keeps what it has read by then.
struct JSONParser {
    private(set) var fault: Diagnostic?

    private let path: String
    private let bytes: [UInt8]
    private let allowsRepeatedKeys: Bool
    private var place: Int = 0
    private var line: Int = 1

    init(_ file: TextFile, allowsRepeatedKeys: Bool) {
        path = file.path
        bytes = Array(file.bytes)
        self.allowsRepeatedKeys = allowsRepeatedKeys
    }

    mutating func document() -> JSONNode {
        skipBlanks()
        if next == nil, fault == nil { fault = Diagnostic(path: path, line: 1, message: "the file is empty") }
        let root: JSONNode? = node(depth: 0)
        skipBlanks()
        if next != nil { expected("the end of the file") }
        return root ?? JSONNode(value: .null, path: path, line: 1)
    }

    /// Nil at the end, and after a fault.
    private var next: UInt8? { fault == nil && place < bytes.count ? bytes[place] : nil }

    private mutating func node(depth: Int) -> JSONNode? {
        if depth >= JSONNode.depthLimit { fail("is nested deeper than the limit of \(JSONNode.depthLimit)") }
        skipBlanks()
        let start: Int = line
        return value(depth: depth).map { JSONNode(value: $0, path: path, line: start) }
    }

    private mutating func value(depth: Int) -> JSONNode.Value? {
        if take("[") {
            var nodes: [JSONNode] = []
            while hasMember(before: "]", isFirst: nodes.isEmpty), let item = node(depth: depth + 1) {
                nodes.append(item)
            }
            return .list(nodes)
        }
        if take("{") { return .object(members(depth: depth)) }
        return next == UInt8(ascii: "\"") ? text().map(JSONNode.Value.text) : word()
    }

    private mutating func members(depth: Int) -> [JSONNode.Member] {
        var members: [JSONNode.Member] = []
        var keys: Set<String> = []
        while hasMember(before: "}", isFirst: members.isEmpty) {
            if next != UInt8(ascii: "\"") { expected("a key in double quotes") }
            let start: Int = line
            guard fault == nil, let key = text() else { break }
            if !allowsRepeatedKeys, !keys.insert(key).inserted { fail("the key '\(key)' is given twice") }
            if !take(":") { expected("':'") }
            guard let node = node(depth: depth + 1) else { break }
            members.append((key, start, node))
        }
        return members
    }

    private mutating func word() -> JSONNode.Value? {
        guard fault == nil else { return nil }
        let letters: ArraySlice<UInt8> = bytes[place...].prefix { isalnum(Int32($0)) != 0 || "+-.".utf8.contains($0) }
        let word = String(decoding: letters, as: UTF8.self)
        let value: JSONNode.Value? =
            switch word {
            case "true": .flag(true)
            case "false": .flag(false)
            case "null": .null
            default: Double(word).flatMap { $0.isFinite ? .number($0) : nil }
            }
        if value == nil { expected("a value") } else { place += letters.count }
        return value
    }

    private mutating func hasMember(before end: Unicode.Scalar, isFirst: Bool) -> Bool {
        if take(end) { return false }
        if !isFirst, !take(",") { expected("',' or '\(end)'") }
        return fault == nil && !take(end)
    }

    private mutating func text() -> String? {
        var end: Int = place + 1
        var isPlain = true
        while end < bytes.count, bytes[end] != UInt8(ascii: "\""), bytes[end] != 10, bytes[end] != 13 {
            if bytes[end] < 32 || bytes[end] == UInt8(ascii: "\\") { isPlain = false }
            end += bytes[end] == UInt8(ascii: "\\") ? 2 : 1
        }
        guard end < bytes.count, bytes[end] == UInt8(ascii: "\"") else {
            fail("a text has no closing quote")
            return nil
        }
        defer { place = end + 1 }
        if isPlain { return String(decoding: bytes[(place + 1)..<end], as: UTF8.self) }
        // Foundation undoes the escapes.
        let text: String? = try? JSONDecoder().decode(String.self, from: Data(bytes[place...end]))
        if text == nil { fail("a text holds a control character or a wrong escape; write a backslash as \\\\") }
        return text
    }

    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipBlanks()
        guard next == UInt8(ascii: mark) else { return false }
        place += 1
        return true
    }

    private mutating func skipBlanks() {
        while let byte = next {
            if byte == 32 || (9...13).contains(byte) {
                advance()
            } else if byte == UInt8(ascii: "/"), isAt("//") {
                while let byte = next, byte != 10, byte != 13 { place += 1 }
            } else if byte == UInt8(ascii: "/"), isAt("/*") {
                let unclosed = Diagnostic(path: path, line: line, message: "a comment is not closed")
                place += 2
                while next != nil, !isAt("*/") { advance() }
                if next == nil { fault = unclosed } else { place += 2 }
            } else if byte > 127, let scalar = nextScalar, scalar.properties.isWhitespace {
                place += UTF8.width(scalar)
            } else {
                return
            }
        }
    }

    private func isAt(_ mark: String) -> Bool { bytes[place...].starts(with: mark.utf8) }

    private var nextScalar: Unicode.Scalar? {
        String(decoding: bytes.dropFirst(place).prefix(4), as: UTF8.self).unicodeScalars.first
    }

    private mutating func advance() {
        place += 1
        if bytes[place - 1] == 10 || (bytes[place - 1] == 13 && next != 10) { line += 1 }
    }

    private mutating func fail(_ message: String) {
        fault = fault ?? Diagnostic(path: path, line: line, message: message)
    }

    private mutating func expected(_ wanted: String) {
        fail("expected \(wanted), but " + (nextScalar.map { "found '\($0)'" } ?? "the file ends"))
    }
}
