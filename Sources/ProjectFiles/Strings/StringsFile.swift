import Foundation

/// The translations in one file, by language. What could be read of a broken file is kept.
struct StringsFile: Sendable {
    private(set) var tables: [Language: [String: String]] = [:]
    /// The language that a string catalog's keys are written in.
    private(set) var sourceLanguage: Language?
    /// The keys of a string catalog that are marked as not to be translated.
    private(set) var untranslatable: Set<String> = []
    private(set) var problems: [Diagnostic] = []

    /// A `.strings` file, whose folder gives the language, or with no language an `.xcstrings` catalog.
    init(path: String, language: Language?) {
        defer { dropOverlongTexts(path: path) }
        do {
            let data: Data = try TextFile.read(path)
            if let language, data.starts(with: "bplist".utf8) {
                tables[language] = try Self.binaryTable(data, path: path)
                return
            }
            let file: TextFile = try TextFile(path: path, data: data)
            problems += file.notice.map { [$0] } ?? []
            if let language { tables[language] = try table(in: file) } else { try readCatalog(file) }
        } catch {
            problems.append(error)
        }
    }

    private mutating func dropOverlongTexts(path: String) {
        var keys: Set<String> = []
        for (language, table) in tables {
            for (key, text) in table where text.isPastTitleLimit {
                tables[language]?[key] = nil
                keys.insert(String(key.unicodeScalars.prefix(60)))
            }
        }
        problems += keys.sorted().map {
            let message: String = "is longer than the limit of \(Scene.titleLimit) characters, and is left out"
            return Diagnostic(path: path, message: "the text of \($0.debugDescription) \(message)")
        }
    }

    private static func binaryTable(_ data: Data, path: String) throws(Diagnostic) -> [String: String] {
        guard let table = try? PropertyListDecoder().decode([String: String].self, from: data) else {
            throw Diagnostic(path: path, line: 1, message: "is not a whole binary property list of strings")
        }
        return table
    }

    private mutating func table(in file: TextFile) throws(Diagnostic) -> [String: String] {
        if let strings = try file.xmlListStrings() { return strings }
        let parser: StringsParser = StringsParser(file.bytes)
        if let (offset, message) = parser.fault {
            problems.append(
                file.versionControlFault ?? Diagnostic(path: file.path, line: file.line(at: offset), message: message))
        }
        return parser.entries
    }

    // MARK: String catalogs

    private struct Catalog: Decodable {
        struct Entry: Decodable {
            let shouldTranslate: Bool?
            let localizations: [String: Localization]?
        }

        struct Localization: Decodable {
            struct Unit: Decodable {
                let value: String?
            }

            let stringUnit: Unit?
            /// By kind (device or plural), then by case.
            let variations: [String: [String: Localization]]?

            /// The phone's form, or the general one.
            var text: String? {
                if let value = stringUnit?.value { return value }
                guard let cases = variations?["device"] ?? variations?["plural"] else { return nil }
                return (cases["iphone"] ?? cases["other"] ?? cases.min { $0.key < $1.key }?.value)?.text
            }
        }

        let sourceLanguage: String?
        let strings: [String: Entry]
    }

    private mutating func readCatalog(_ file: TextFile) throws(Diagnostic) {
        let catalog: Catalog
        do {
            let decoder: JSONDecoder = JSONDecoder()
            decoder.allowsJSON5 = true
            catalog = try decoder.decode(Catalog.self, from: file.bytes)
        } catch DecodingError.dataCorrupted {
            throw file.versionControlFault ?? file.jsonSyntaxError
        } catch {
            throw Diagnostic(path: file.path, line: 1, message: "is JSON, but not a string catalog")
        }
        let source: Language = Language(catalog.sourceLanguage ?? "en")
        sourceLanguage = source
        var languages: [String: Language] = [:]
        for (key, entry) in catalog.strings {
            if entry.shouldTranslate == false { untranslatable.insert(key) }
            tables[source, default: [:]][key] = key
            for (name, localization) in entry.localizations ?? [:] {
                let language: Language = languages[name] ?? Language(name)
                languages[name] = language
                // An empty value is one that nobody has filled in yet.
                if let text = localization.text, !text.isEmpty { tables[language, default: [:]][key] = text }
            }
        }
    }
}
