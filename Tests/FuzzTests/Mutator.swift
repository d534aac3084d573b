import Foundation

/// Damages a file in ways that follow from a seed alone.
struct Mutator: RandomNumberGenerator {
    enum Damage {
        /// For markup: its numbers and quoted values.
        case values
        /// For code: also its names and its punctuation, as while someone types.
        case words
    }

    private static let numbers = [
        "nan", "inf", "-inf", "1e308", "-1e308", "1e-308", "1e-9", "0", "-0", "-1", "0.5", "1", "-300", "1000", "40000",
        "999999999", "-999999999", "9223372036854775807", "-9223372036854775808", "0x7fffffffffffffff", "1:0", "0:0",
        "",
    ]
    private static let marks = [
        "\"", "\\", "\\U", "\\UD800", "/*", "<", "&", "{", "[", "\0", "\r", "\u{FEFF}", "../", "%@",
    ]
    private static let openers = ["<array>", "[", "(", "{\"a\":", "a=/*\n"]

    private var state: UInt64

    init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    /// SplitMix64.
    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }

    mutating func below(_ count: Int) -> Int { Int(next() % UInt64(count)) }

    mutating func pick<Item>(_ items: [Item]) -> Item { items[below(items.count)] }

    /// Text mostly keeps its syntax, so that the damage gets past the parser to whatever uses the values.
    mutating func mutate(_ data: Data, damage: Damage = .values) -> Data {
        guard let text = String(data: data, encoding: .utf8), below(5) > 0 else { return mutateBytes(data) }
        if damage == .words, below(4) > 0 { return mutateWords(Array(data)) }
        var lines = text.components(separatedBy: "\n")
        for _ in 0...below(1 + lines.count / pick([2, 8, 32])) {
            let (index, other) = (below(lines.count), pick(lines))
            switch below(8) {
            case 0 where lines[index].hasSuffix("/>"): lines[index] = ""
            case 1 where other.hasSuffix("/>"): lines[index] += other
            case 2, 3: lines[index] = swappingValue(in: lines[index], among: lines)
            default: lines[index] = changingNumber(in: lines[index])
            }
        }
        return Data(lines.joined(separator: "\n").utf8)
    }

    /// Swapped names make rings of calls, of classes and of views.
    private mutating func mutateWords(_ bytes: [UInt8]) -> Data {
        func isInWord(_ byte: UInt8) -> Bool {
            byte >= 97 && byte <= 122 || byte >= 65 && byte <= 90 || byte >= 48 && byte <= 57
        }
        var pieces: [[UInt8]] = [[]]
        for byte in bytes {
            if isInWord(byte), pieces.last?.last.map(isInWord) == true {
                pieces[pieces.count - 1].append(byte)
            } else {
                pieces.append([byte])
            }
        }
        let words = pieces.indices.filter { pieces[$0].first.map(isInWord) == true }
        for _ in 0...below(6) where !words.isEmpty {
            let (index, other) = (below(pieces.count), below(pieces.count))
            switch below(6) {
            case 0: pieces[index] = []
            case 1: pieces[index] += pieces[other...].prefix(below(30)).joined()
            case 2: pieces[pick(words)] = Array(pick(Self.numbers).utf8)
            default: pieces[pick(words)] = pieces[pick(words)]
            }
        }
        return Data(pieces.joined())
    }

    private mutating func changingNumber(in line: String) -> String {
        let places = line.ranges(of: /[" \[]-?[0-9][0-9.]*(?=[", \]}]|$)/)
        guard !places.isEmpty, !line.hasPrefix("<?xml") else { return line }
        let place = pick(places)
        return line.replacingCharacters(
            in: line.index(after: place.lowerBound)..<place.upperBound, with: pick(Self.numbers))
    }

    /// Takes a value that follows the same name elsewhere, which makes rings, twins and constraints between strangers.
    private mutating func swappingValue(in line: String, among lines: [String]) -> String {
        var parts = line.components(separatedBy: "\"")
        guard parts.count > 2, !line.hasPrefix("<?xml") else { return line }
        let index = 1 + 2 * below(parts.count / 2)
        let name = parts[index - 1].suffix(5)
        let values = (0..<30).flatMap { _ in
            let words = pick(lines).components(separatedBy: "\"")
            return zip(words, words.dropFirst()).filter { $0.0.hasSuffix(name == "Item=" ? " id=" : name) }.map(\.1)
        }
        parts[index] = pick(values.isEmpty ? Self.numbers : values)
        return parts.joined(separator: "\"")
    }

    private mutating func mutateBytes(_ data: Data) -> Data {
        var bytes = Array(data)
        for _ in 0...below(4) where !bytes.isEmpty {
            // Binary formats keep their sizes and offsets near an end.
            let depth = below(min(bytes.count, pick([40, 400, .max])))
            let start = below(3) > 0 ? depth : bytes.count - 1 - depth
            let run = start..<min(bytes.count, start + 1 + below(8))
            switch below(8) {
            case 0: bytes.removeSubrange(start...)
            case 1: bytes.removeSubrange(run)
            case 2: bytes.insert(contentsOf: pick(Self.marks).utf8, at: start)
            case 3: bytes.replaceSubrange(run, with: repeatElement(pick([0, 0x7F, 0xFF]), count: run.count))
            case 4: bytes[start] ^= 1 << below(8)
            case 5 where below(4) == 0:
                bytes.insert(contentsOf: String(repeating: pick(Self.openers), count: 30_000).utf8, at: start)
            default: bytes[start] = UInt8(below(256))
            }
        }
        return Data(bytes)
    }
}
