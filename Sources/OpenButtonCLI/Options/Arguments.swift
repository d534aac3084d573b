import Foundation
import ProjectFiles

/// A command's words, sorted into paths and options. Options may come anywhere, as `--name value` or `--name=value`.
struct Arguments {
    private(set) var paths: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: ArraySlice<String>, options: [Option]) throws(UsageError) {
        var rest: ArraySlice<String> = words
        while let word = rest.popFirst() {
            if word == "--" {
                paths += rest
                break
            }
            guard !word.isEmpty else { throw UsageError("a PATH is empty") }
            guard word.hasPrefix("-") else {
                paths.append(word)
                continue
            }
            let parts: [String] = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
                String.init)
            guard let option = options.first(where: { $0.name == (word == "-h" ? "--help" : parts[0]) }) else {
                throw UsageError(unknown: "option", parts[0], among: options.map(\.name))
            }
            var value: String? = parts.dropFirst().first
            if let valueName = option.valueName {
                if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
                guard value?.isEmpty == false else { throw UsageError("\(option.name) needs a value: \(valueName)") }
            } else if value != nil {
                throw UsageError("\(option.name) takes no value")
            }
            values[option.name, default: []].append(value ?? "")
        }
    }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    /// The last value given.
    func value(of option: Option) -> String? { values[option.name]?.last }

    /// Every value given.
    func allValues(of option: Option) -> [String] { values[option.name] ?? [] }

    func count(_ option: Option) throws(UsageError) -> Int? {
        guard let word = value(of: option) else { return nil }
        guard let count = Int(word), (1...1_000_000).contains(count) else {
            throw UsageError("\(option.name) takes a whole number from 1 to 1000000, not '\(word)'")
        }
        return count
    }

    func projectFolder() throws(UsageError) -> String? {
        guard let folder = value(of: .project) else { return nil }
        guard FilePath.isFolder(folder) else { throw UsageError("--project '\(folder)' is not a folder") }
        return folder
    }

    func choice<Value: RawRepresentable<String> & CaseIterable>(_ option: Option) throws(UsageError) -> Value? {
        try value(of: option).map { word throws(UsageError) in try Self.parse(word, for: option) }
    }

    /// The members of a list, which may be given with commas or by repeating the option; each counts once.
    func words(of option: Option) throws(UsageError) -> [String]? {
        guard let lists = values[option.name] else { return nil }
        var seen: Set<String> = []
        let words: [String] = lists.flatMap { $0.split(separator: ",") }.map { $0.trimmingCharacters(in: .whitespaces) }
        guard !words.isEmpty else { throw UsageError("\(option.name) needs a value") }
        return words.filter { seen.insert($0).inserted }
    }

    func choices<Value: RawRepresentable<String> & CaseIterable>(_ option: Option) throws(UsageError) -> [Value]? {
        try words(of: option)?.map { word throws(UsageError) in try Self.parse(word, for: option) }
    }

    private static func parse<Value: RawRepresentable<String> & CaseIterable>(
        _ word: String, for option: Option
    ) throws(UsageError) -> Value {
        if let value = Value(rawValue: word) ?? Value(rawValue: word.uppercased()) { return value }
        throw UsageError(unknown: "\(option.name) value", word, among: Value.allCases.map(\.rawValue))
    }
}
