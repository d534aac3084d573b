/// One table in one language, as a translator returned it. Its entries win over the project's.
package struct ReturnedTable: Sendable {
    /// The XLIFF file.
    package let path: String
    package let language: Language
    /// The path of the project's file that it translates.
    let original: String
    let entries: [String: Translation]

    var name: String { FilePath.stem(of: original) }

    /// Those of the `.xliff` files and `.xcloc` folders at these paths.
    package static func all(at paths: [String]) throws(Diagnostic) -> [ReturnedTable] {
        var tables: [ReturnedTable] = []
        for path in paths {
            let found: [ReturnedTable] = try XLIFFFile.all(at: path).map(all(in:)).flatMap { $0 }
            guard !found.isEmpty else { throw Diagnostic(path: path, message: "has no translated unit") }
            tables += found
        }
        return tables
    }

    private static func all(in file: XLIFFFile) throws(Diagnostic) -> [ReturnedTable] {
        var groups: [[String]: [XLIFFFile.Unit]] = [:]
        for unit in file.units where unit.target != nil {
            guard let language = unit.language, language.isWellFormed else {
                throw Diagnostic(
                    path: file.path, line: unit.line, message: "its <file> has no target-language such as de or pt-BR")
            }
            guard unit.target?.isPastTitleLimit == false else { continue }
            groups[[unit.original, language.identifier], default: []].append(unit)
        }
        return groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map { names, units in
            let language = Language(names[1])
            let entries: [String: Translation] = Dictionary(grouping: units, by: \.key).compactMapValues {
                translation(from: $0, path: file.path, language: language)
            }
            return ReturnedTable(path: file.path, language: language, original: names[0], entries: entries)
        }
    }

    /// - Parameter units: One for each form of an entry.
    private static func translation(from units: [XLIFFFile.Unit], path: String, language: Language) -> Translation? {
        var own: [Translation.Form] = []
        var variables: [String: [Translation.Form]] = [:]
        for unit in units {
            let steps: [String] = unit.place.steps
            func value(of kind: String) -> String? { zip(steps, steps.dropFirst()).first { $0.0 == kind }?.1 }
            let form = Translation.Form(
                text: unit.target ?? "", device: value(of: "device"), plurals: value(of: "plural").map { [$0] } ?? [],
                line: unit.line)
            if let name = value(of: "substitutions") {
                variables[name, default: []].append(form)
            } else {
                own.append(form)
            }
        }
        // A format that only names its variable is often left untranslated.
        let forms: [Translation.Form] =
            own.isEmpty && variables.count == 1
            ? variables.values.flatMap { $0 } : own.flatMap { Substitution.expand($0) { variables[$0] ?? [] } }
        return Translation(forms: forms, path: path, line: units[0].line, language: language)
    }

    /// Whether it is about this bundle's table of its name, and not about another app's.
    func belongs(to index: ProjectIndex) -> Bool {
        let home: [Substring] = Translations.place(of: original).home
        let namesakes: [String] = (index.translationFiles + index.documents).filter { FilePath.stem(of: $0) == name }
        if namesakes.contains(where: { Translations.place(of: $0).home.reversed().starts(with: home.reversed()) }) {
            return true
        }
        // Xcode exports the keys that it finds in code under a path where there may be no file.
        let folder: String = FilePath.join(index.root, home.joined(separator: "/"))
        return namesakes.isEmpty ? name == Translations.defaultTable : !FilePath.isFolder(folder)
    }
}
