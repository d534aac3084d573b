import ProjectFiles

/// Xcode's build settings, as a stack of assignments in which a later one can inherit from an earlier.
struct BuildSettings {
    /// The most references that are followed for one value, since settings can name each other in a circle.
    private static let referenceLimit: Int = 200
    private static let lengthLimit: Int = 10_000

    /// By name, the weakest first.
    private var assignments: [String: [String]] = [:]

    /// - Parameter key: A name, perhaps with conditions such as `[sdk=iphoneos*]`. Those must hold for a release to iOS.
    mutating func set(_ key: String, to value: String, configuration: String = "Release") {
        let parts: [Substring] = key.split { "[],".contains($0) }
        let facts: [Substring: String] = ["sdk": "iphoneos", "arch": "arm64", "config": configuration]
        let holds: Bool = parts.dropFirst().allSatisfy { condition in
            let sides: [Substring] = condition.split(separator: "=")
            guard sides.count == 2, let fact = facts[sides[0]] else { return false }
            return PathPattern(String(sides[1])).matches(fact)
        }
        if holds, let name = parts.first { assignments[String(name), default: []].append(value) }
    }

    /// The value with its references spelt out; nil if that is empty.
    subscript(name: String) -> String? {
        var allowance: Int = Self.referenceLimit
        let value: String = value(of: name, below: nil, allowance: &allowance).trimmed
        return value.isEmpty ? nil : value
    }

    /// The words of a value that is a list.
    func words(of name: String) -> [String] {
        (self[name] ?? "").split { $0.isWhitespace || $0 == "," || $0 == "\"" }.map(String.init)
    }

    /// A text with each `$(NAME)` and `${NAME}` replaced.
    func expand(_ text: String) -> String {
        var allowance: Int = Self.referenceLimit
        return expand(text, in: nil, allowance: &allowance)
    }

    private typealias Assignment = (name: String, level: Int)

    private func value(of name: String, below level: Int?, allowance: inout Int) -> String {
        let index: Int = (level ?? assignments[name]?.count ?? 0) - 1
        guard index >= 0, allowance > 0, let text = assignments[name]?[index] else { return "" }
        allowance -= 1
        return expand(text, in: (name, index), allowance: &allowance)
    }

    private func expand(_ text: String, in assignment: Assignment?, allowance: inout Int) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
        // The text so far, then the name in each reference that is still open.
        var open: [String] = [""]
        for character in text.prefix(Self.lengthLimit) {
            let last: Int = open.count - 1
            if character == "(" || character == "{", open[last].last == "$" {
                open[last].removeLast()
                open.append("")
            } else if character == ")" || character == "}", last > 0 {
                let reference: String = open.removeLast()
                open[last - 1] += resolve(reference, in: assignment, allowance: &allowance).prefix(Self.lengthLimit)
            } else {
                open[last].append(character)
            }
        }
        return open.joined(separator: "$(")
    }

    private func resolve(_ reference: String, in assignment: Assignment?, allowance: inout Int) -> String {
        let parts: [String] = reference.split(separator: ":").map(String.init)
        guard let name = parts.first else { return "" }
        var text: String =
            if let assignment, name == "inherited" || name == assignment.name {
                value(of: assignment.name, below: assignment.level, allowance: &allowance)
            } else {
                value(of: name, below: nil, allowance: &allowance)
            }
        for change in parts.dropFirst() {
            switch change {
            case "lower": text = text.lowercased()
            case "upper": text = text.uppercased()
            case "c99extidentifier", "identifier": text = text.asIdentifier
            case _ where change.hasPrefix("default=") && text.isEmpty: text = String(change.trimmingPrefix("default="))
            default: break
            }
        }
        return text
    }
}

extension StringProtocol {
    var trimmed: String { String(drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed()) }

    /// As Xcode makes a module's name from a product's.
    var asIdentifier: String {
        String(enumerated().map { $1.isLetter || ($1.isNumber && $0 > 0) ? $1 : "_" })
    }
}
