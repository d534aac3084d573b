import ButtonModel
import ProjectFiles
import SourceSyntax

/// The ways in which an app asks for a translation.
extension Interpreter {
    /// Foundation's function and its macros.
    func lookUp(_ name: String, _ arguments: [Labelled]) -> Choice? {
        guard name.hasPrefix("NSLocalizedString"), let key = arguments.first?.value else { return nil }
        let isMacro: Bool = name != "NSLocalizedString"
        let value: Choice? = name.hasSuffix("DefaultValue") ? arguments.value(at: 3) : arguments["value"]
        return lookUp(key, table: isMacro ? arguments.value(at: 1) : arguments["tableName"], value: value)
    }

    /// A bundle's method, whichever bundle it is.
    func lookUp(inBundleBy name: String, _ arguments: [Labelled]) -> Choice? {
        guard arguments.count == 3, arguments[1].label == "value", arguments[2].label == "table",
            name == "localizedString" || name == "localizedStringForKey"
        else { return nil }
        return lookUp(arguments[0].value, table: arguments[2].value, value: arguments[1].value)
    }

    /// `String(localized:)` and its kin.
    func localized(_ arguments: [Labelled]) -> Choice {
        guard let key = arguments.first?.value else { return .nothing }
        return lookUp(key, table: arguments["table"], value: arguments["defaultValue"], isInterpolated: true)
    }

    private func lookUp(_ key: Choice, table: Choice?, value: Choice?, isInterpolated: Bool = false) -> Choice {
        let inputs: [Choice] = [key, table ?? Choice(.null), value ?? Choice(.null)]
        return whenNeeded("look up", inputs) { [unowned self] in
            eachCombination(inputs) { entry(for: $0[0], table: $0[1], value: $0[2], isInterpolated: isInterpolated) }
        }
    }

    private func entry(for key: Value, table: Value, value: Value, isInterpolated: Bool) -> Choice {
        // A string catalog's symbol, which Xcode generates.
        if let symbol = key.term, isInterpolated {
            let hint: String? = symbol.base?.only?.term?.name
            return accessor(tables.entry(spelt: [symbol.name], inTable: hint), symbol.isCall ? symbol.arguments : nil)
                ?? unknown("no table has the symbol \(symbol.name)")
        }
        guard case .text(let text) = key else {
            return key.isNull ? Choice(.null) : key.isUnknown ? Choice(key) : unknown("the key is not known")
        }
        var name: String? = key.literal
        // An interface file's own text may be the key.
        if case .key(_, _, let fallback) = text, recording.savedTexts.contains(text) { name = fallback }
        if isInterpolated, name == nil, let format = text.asFormat { name = tables.key(likeFormat: format) ?? format }
        guard let name else { return text.hasRuntimePart ? unknown("the key is made as the app runs") : Choice(key) }
        guard !name.isEmpty else { return Choice(key) }
        let given: String? = table.literal.flatMap { $0.isEmpty ? nil : $0 }
        let tableName: String =
            given ?? (table.isNull || table.literal != nil ? nil : tables.table(holding: name))
            ?? Translations.defaultTable
        var fallback: String? = value.literal.flatMap { $0.isEmpty ? nil : $0 }
        if case .text(let other) = value, fallback == nil, value.literal == nil {
            fallback = other.asFormat ?? tables.baseText(of: name, in: tableName)
        }
        if value.isUnknown || hasOwnFallback { fallback = tables.baseText(of: name, in: tableName) ?? fallback }
        let found: Text = .key(name, table: tableName, fallback: fallback)
        let isFormat: Bool = isInterpolated && (key.literal == nil || fallback?.contains("%") == true)
        return Choice(.text(isFormat ? .format(found, []) : found)).through(here("the key \"\(name)\" is looked up"))
    }

    /// Whether the look-up stands in a wrapper that checks the result, as those do that fall back on English.
    private var hasOwnFallback: Bool {
        sequence(first: frame, next: \.caller).prefix(2).compactMap(\.member).contains { member in
            guard member.owner?.objectKind == nil, member.bodies.allSatisfy({ $0.lastLine - $0.line < 60 }),
                !member.parameters.isEmpty || member.owner?.name == "String"
            else { return false }
            return member.contains { expression in
                if case .binary(let sign, _, let right) = expression {
                    return (sign == "==" || sign == "!=") && right != .null && right.lastName != nil && !right.isCase
                }
                return expression.calledName == "isEqualToString"
            }
        }
    }

    /// A function whose code is absent, and that is given a key of the tables.
    func unreadLookUp(_ name: String, _ arguments: [Labelled]) -> Choice? {
        guard let key = arguments.first?.value.only?.literal, !arguments.holdViews else { return nil }
        let value: String? = (arguments["value"] ?? arguments["defaultValue"])?.only?.literal
        return unreadLookUp(of: key, by: name, value: value)
    }

    func unreadLookUp(of key: String, by name: String, value: String? = nil) -> Choice? {
        let word: String = name.lowercased()
        let isNamedSo: Bool = ["locali", "l10n", "i18n", "translat"].contains(where: word.contains)
        guard isNamedSo || word.count <= 3 || word.contains("string") || word.contains("text") || word.hasPrefix("loc"),
            let table = tables.table(holding: key) ?? (isNamedSo ? Translations.defaultTable : nil)
        else { return nil }
        let own: String? = tables.baseText(of: key, in: table)
        // What it does with a key that no table has is its own affair.
        return Choice(.text(.key(key, table: table, fallback: value ?? own))).through(
            here("\(name) is taken to look \"\(key)\" up"), isAssumed: !isNamedSo || own == nil)
    }

    /// An accessor that is generated while building: `R.string.localizable.pay()`, `L10n.Cart.pay`, `Asset.cart.image`.
    func generatedAccessor(_ names: [String], _ arguments: [Labelled]?) -> Choice? {
        guard names.count > 1, let last = names.last, let root = names.first, !UIKitClasses.isApples(root),
            !root.hasPrefix("NS")
        else { return nil }
        for (word, type) in [("image", "UIImage"), ("color", "UIColor")] {
            let symbol: String? =
                root == "R" && names[1] == word && arguments != nil
                ? last : root.hasSuffix("Asset") && last == word ? names[names.count - 2] : nil
            if let symbol { return Choice(Term(symbol, type: index.type(named: type))) }
        }
        let start: String = root.lowercased()
        guard ["string", "l10n", "loc", "text", "i18n"].contains(where: start.contains) || root.count <= 2,
            !last.startsWithCapital || last.uppercased() == last,
            root != "R" || arguments != nil && names[1] == "string"
        else { return nil }
        let path: ArraySlice<String> = names.dropFirst(root == "R" ? 2 : 1)
        let entry: StringTables.Entry? =
            tables.entry(spelt: path.dropFirst(), inTable: path.first) ?? tables.entry(spelt: path)
            ?? (arguments == nil ? nil : tables.entry(spelt: path + ["other"]))
        return accessor(entry, arguments)
    }

    private func accessor(_ entry: StringTables.Entry?, _ arguments: [Labelled]?) -> Choice? {
        guard let (key, table) = entry else { return nil }
        let text = Choice(.text(.key(key, table: table, fallback: tables.baseText(of: key, in: table))))
            .through(here("the generated accessor stands for the key \"\(key)\""))
        return arguments?.isEmpty == false ? format(text, arguments?.map(\.value) ?? []) : text
    }
}

extension Text {
    /// With `%@` for each value in it; nil unless it is made of literals and such values.
    fileprivate var asFormat: String? {
        guard case .joined(let parts) = self else { return nil }
        return parts.map { if case .literal(let text) = $0 { text.replacing("%", with: "%%") } else { "%@" } }.joined()
    }
}

extension Expression {
    fileprivate var isCase: Bool {
        if case .member(nil, _) = self { true } else { false }
    }
}
