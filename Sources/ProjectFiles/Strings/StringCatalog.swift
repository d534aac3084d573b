/// The entries of an `.xcstrings` file, as Xcode compiles them into one table for each language.
struct StringCatalog {
    let sourceLanguage: Language
    private(set) var tables: [Language: [String: Translation]] = [:]
    /// The keys that are marked as not to be translated.
    private(set) var untranslatable: Set<String> = []

    init(_ root: JSONNode) {
        sourceLanguage = Language(root["sourceLanguage"]?.string ?? "en")
        var languages: [String: Language] = [:]
        for (key, line, entry) in root["strings"]?.pairs ?? [] {
            if entry["shouldTranslate"]?.boolean == false { untranslatable.insert(key) }
            // A key with no text in the source language is its own text.
            tables[sourceLanguage, default: [:]][key] =
                Translation(key, path: root.path, line: line, language: sourceLanguage)
            for (name, line, localization) in entry["localizations"]?.pairs ?? [] {
                let language: Language = languages[name] ?? Language(name)
                languages[name] = language
                let translation = Translation(
                    forms: Self.forms(of: localization), path: root.path, line: line, language: language,
                    isTranslated: language == sourceLanguage || !Self.isNew(localization))
                if let translation { tables[language, default: [:]][key] = translation }
            }
        }
    }

    private static func forms(of localization: JSONNode) -> [Translation.Form] {
        let forms: [Translation.Form] = variations(of: localization)
        guard let substitutions = localization["substitutions"] else { return forms }
        return forms.prefix(Substitution.formLimit).flatMap { form in
            Substitution.expand(form) { name in
                guard let variable = substitutions[name] else { return [] }
                let specifier: String = "%" + (variable["formatSpecifier"]?.string ?? "@")
                return variations(of: variable).map { choice in
                    var choice: Translation.Form = choice
                    choice.text = choice.text.replacing("%arg", with: specifier)
                    return choice
                }
            }
        }
    }

    private static func variations(of node: JSONNode) -> [Translation.Form] {
        if let unit = node["stringUnit"], let value = unit["value"], let text = value.string {
            // An empty value is one that nobody has filled in, unless it is marked as done.
            let isFilled: Bool = !text.isEmpty || unit["state"]?.string == "translated"
            return isFilled ? [Translation.Form(text: text, line: value.line)] : []
        }
        return (node["variations"]?.pairs ?? []).flatMap { kind, _, cases in
            cases.pairs.flatMap { name, _, inner in
                variations(of: inner).map { form in
                    var form: Translation.Form = form
                    if kind == "device" { form.device = name }
                    if kind == "plural" { form.plurals.append(name) }
                    return form
                }
            }
        }
    }

    /// Whether none of its texts has been translated.
    private static func isNew(_ node: JSONNode) -> Bool {
        if let unit = node["stringUnit"] { return unit["state"]?.string == "new" }
        return (node["variations"]?.pairs ?? []).allSatisfy { $0.node.pairs.allSatisfy { isNew($0.node) } }
    }
}
