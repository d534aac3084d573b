import Foundation
import Synchronization

/// A project's translation tables. No file is read until it is asked about.
package final class Translations: Sendable {
    /// One table, such as `Main` or `Localizable`, in all its languages.
    package struct Table: Sendable {
        fileprivate let owner: Translations
        fileprivate let sources: [Source]

        /// The same for every document that this table serves.
        package var identity: String { sources.first?.path ?? "" }

        package var languages: [Language] { Set(sources.flatMap(owner.languages(of:))).sorted() }

        /// The language that the project is written in, as far as can be told.
        package var developmentLanguage: Language? {
            let named: Language? = sources.lazy.filter { $0.language == nil }.compactMap {
                owner.file($0).sourceLanguage
            }.first
            return named ?? (languages.contains(.base) ? .base : Language("en").fallbacks(among: languages).first)
        }

        /// What `language` has, with a region's own entries over those of its language. Nil if it has no table.
        package func entries(in language: Language) -> Entries? {
            let chain: [Language] = language.fallbacks(among: languages)
            guard !chain.isEmpty else { return nil }
            let files: [(Language, StringsFile)] = chain.flatMap { each in
                sources.filter { $0.language == nil || $0.language == each }.map { (each, owner.file($0)) }
            }
            return Entries(layers: files.compactMap { $1.tables[$0] }, untranslatable: files.map(\.1.untranslatable))
        }
    }

    package struct Entries: Sendable {
        fileprivate let layers: [[String: String]]
        fileprivate let untranslatable: [Set<String>]

        package subscript(key: String) -> String? { layers.lazy.compactMap { $0[key] }.first }

        package func needsTranslation(_ key: String) -> Bool { !untranslatable.contains { $0.contains(key) } }

        /// For each value, the first in alphabetical order of the keys that have it.
        package func keysByValue() -> [String: String] {
            Dictionary(layers.joined().map { ($0.value, $0.key) }, uniquingKeysWith: min)
        }
    }

    fileprivate struct Source: Hashable, Sendable {
        let path: String
        /// Nil for a string catalog, which holds all its languages.
        let language: Language?
        /// The folder that holds the `.lproj` folders, as its parts.
        let home: [Substring]
    }

    private let sourcesByName: [String: [Source]]
    private let files: Mutex<[String: StringsFile]> = Mutex([:])
    private let notices: Mutex<[Diagnostic]> = Mutex([])

    package init(index: ProjectIndex) {
        var sources: [String: [Source]] = [:]
        for path in index.translationFiles {
            let place = Self.place(of: path)
            let language: Language? =
                FilePath.lowercasedExtension(of: path) == "xcstrings" ? nil : place.language ?? .base
            sources[place.name, default: []].append(Source(path: path, language: language, home: place.home))
        }
        sourcesByName = sources
    }

    /// Every language that has a table, but for the base.
    package var languages: [Language] {
        let sources: [Source] = sourcesByName.filter { $0.key != "InfoPlist" }.values.flatMap { $0 }
        return Set(sources.flatMap(languages(of:))).filter { $0 != .base && $0.isWellFormed }.sorted()
    }

    /// The table that translates a xib or storyboard by object id: the one of its name, beside it.
    package func table(forDocument path: String) -> Table? {
        let place = Self.place(of: path)
        let sources: [Source] = sourcesByName[place.name]?.filter { $0.home == place.home } ?? []
        return sources.isEmpty ? nil : Table(owner: self, sources: sources)
    }

    /// The named table. A project with several targets may have several; the nearest to the document is taken.
    package func table(named name: String, near path: String?) -> Table? {
        let from: [Substring] = path.map { Self.place(of: $0).home } ?? []
        func distance(_ home: [Substring]) -> (Int, Int) {
            let shared: Int = zip(from, home).prefix { $0 == $1 }.count
            return (from.count - shared, home.count - shared)
        }
        guard let sources = sourcesByName[name], let home = sources.map(\.home).min(by: { distance($0) < distance($1) })
        else { return nil }
        return Table(owner: self, sources: sources.filter { $0.home == home })
    }

    /// What was found broken since the last call, each file once.
    package func takeNotices() -> [Diagnostic] {
        notices.withLock { list in
            defer { list = [] }
            return list
        }
    }

    private func languages(of source: Source) -> [Language] {
        source.language.map { [$0] } ?? Array(file(source).tables.keys)
    }

    private func file(_ source: Source) -> StringsFile {
        files.withLock { files in
            if let known = files[source.path] { return known }
            let file: StringsFile = StringsFile(path: source.path, language: source.language)
            notices.withLock { $0 += file.problems }
            files[source.path] = file
            return file
        }
    }

    private static func place(of path: String) -> (name: String, language: Language?, home: [Substring]) {
        var parts: [Substring] = path.split(separator: "/").filter { $0 != "." }
        let file: Substring = parts.popLast() ?? ""
        let name: String = String(file[..<(file.lastIndex(of: ".") ?? file.endIndex)])
        guard let folder = parts.last, folder.hasSuffix(".lproj") else { return (name, nil, parts) }
        return (name, Language(String(folder.dropLast(6))), parts.dropLast())
    }
}
