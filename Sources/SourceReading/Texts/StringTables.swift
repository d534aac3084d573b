import ProjectFiles

/// The keys that an app's tables have, by which look-ups are known whose code is not there to be read.
package final class StringTables {
    typealias Entry = (key: String, table: String)

    private let bundles: [Translations]

    /// By their letters and digits, in lower case.
    private lazy var entriesByLetters: [String: [Entry]] = {
        var entries: [String: [Entry]] = [:]
        for bundle in bundles {
            for table in bundle.tableNames where table != "InfoPlist" {
                for key in bundle.keys(inTable: table) where key.utf8.count < 200 {
                    entries[Self.letters(of: TextFormat(key).filled { _ in "" }), default: []].append((key, table))
                }
            }
        }
        return entries
    }()

    package init(_ bundles: [Translations]) { self.bundles = bundles }

    func table(holding key: String) -> String? { bundles.lazy.compactMap { $0.table(holding: key) }.first }

    func baseText(of key: String, in table: String) -> String? {
        bundles.lazy.compactMap { $0.lookUp(key, table: table, language: .base).translation?.text }.first
    }

    /// The entry that a generator would have given these names, such as `localizable`, `cart` and `payNow`.
    func entry(spelt names: ArraySlice<String>, inTable hint: String? = nil) -> Entry? {
        let found: [Entry] = entriesByLetters[Self.letters(of: names.joined())] ?? []
        let wanted: String = Self.letters(of: hint ?? Translations.defaultTable)
        let own: [Entry] = found.filter { Self.letters(of: $0.table) == wanted }
        let candidates: [Entry] = hint != nil || !own.isEmpty ? own : found
        return candidates.first { $0.key == names.joined(separator: ".") } ?? candidates.first
    }

    /// The key that the compiler makes of a text with values in it. Their types decide between `%@` and `%lld`.
    func key(likeFormat format: String) -> String? {
        func shape(_ text: String) -> String { TextFormat(text).filled { _ in "%@" } }
        return entriesByLetters[Self.letters(of: TextFormat(format).filled { _ in "" })]?.first {
            shape($0.key) == shape(format)
        }?.key
    }

    private static func letters(of text: String) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }
}
