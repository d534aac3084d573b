import ButtonModel
import Foundation
import ProjectFiles

/// Joining, formatting and changing texts.
extension Interpreter {
    private static let casings: [String: Casing] = [
        "uppercased": .upper, "localizedUppercase": .upper, "uppercaseString": .upper,
        "localizedUppercaseString": .upper,
        "uppercaseStringWithLocale": .upper, "lowercased": .lower, "localizedLowercase": .lower,
        "lowercaseString": .lower,
        "localizedLowercaseString": .lower, "capitalized": .capitalized, "localizedCapitalized": .capitalized,
        "capitalizedString": .capitalized, "localizedCapitalizedString": .capitalized,
    ]

    func send(_ name: String, toText text: Text, _ arguments: [Labelled]?) -> Choice {
        let own = Choice(.text(text))
        let literal: String? = own.only?.literal
        let values: [Choice] = (arguments ?? []).map(\.value)
        if let casing = Self.casings[name] {
            return Choice(.text(literal.map { .literal(casing.apply(to: $0)) } ?? .cased(text, casing)))
        }
        if name.lowercased().contains("replacing"), values.count >= 2, let literal,
            let old = settled(values[0])?.literal, !old.isEmpty
        {
            let pieces: [Choice] = literal.components(separatedBy: old).prefix(Limits.turns).map(Choice.init(literal:))
            return joined(Array(pieces.flatMap { [values[1], $0] }.dropFirst()))
        }
        if UIKitValues.keepsText.contains(name) { return own }
        switch name {
        case "isEmpty" where text.hasKnownPart || literal != nil: return Choice(.flag(literal == ""))
        case "count" where literal != nil, "length" where literal != nil:
            return Choice(.number(Double(literal?.count ?? 0)))
        case "appending", "stringByAppendingString": return joined([own] + values)
        case "appendingFormat", "stringByAppendingFormat":
            return joined([own] + values.prefix(1).map { format($0, Array(values.dropFirst())) })
        case "size" where values.count == 1, "sizeWithAttributes":
            return bounded(
                Term(
                    name, type: index.type(named: "CGSize"), [Labelled("self", own)] + (arguments ?? []),
                    isMeasure: true))
        case "isEqualToString", "isEqual": return areEqual(own, values.first ?? .nothing)
        case "map", "flatMap": return call(values.first ?? .nothing, [Labelled(nil, own)])
        default: break
        }
        var key: String? = literal
        if case .key(_, _, let fallback) = text, recording.savedTexts.contains(text) { key = fallback }
        if let key, !name.hasPrefix("localizedCase"), !name.hasPrefix("localizedStandard"),
            let found = unreadLookUp(of: key, by: name)
        {
            return found
        }
        return unknown("\(name) of a text is not followed", key: combine(name, [own.key] + values.map(\.key)))
    }

    func joined(_ pieces: [Choice]) -> Choice {
        // A piece with very many values is as good as unknown, and would crowd out those of the others.
        let few: [Choice] = pieces.map { piece in
            let text: Choice = force(piece)
            let hasNumbers: Bool = text.options.count > 1 && text.options.contains { $0.value.number != nil }
            return text.options.isEmpty || hasNumbers || text.options.count > Limits.turns
                ? Choice(.text(.runtime)) : text
        }
        return few.reduce(Choice(literal: "")) { start, next in
            eachCombination([start, next]) { pair in
                each(text(of: pair[1])) { Choice(.text(Text(joining: pair[0].asText, $0.asText))) }
            }
        }.map {
            $0.asText.hasKnownPart || $0.literal != nil ? $0 : unknown("it is made as the app runs").options[0].value
        }
    }

    /// What a value reads as.
    func text(of value: Value) -> Choice {
        switch value {
        case .text: Choice(value)
        case .number(let number): Choice(literal: Int(exactly: number).map(String.init) ?? String(number))
        case .term(let term) where UIKitValues.isAttributed(term):
            each(term.fields["string"] ?? .nothing) { text(of: $0) }
        case .term(let term) where term.type?.members(named: "description").isEmpty == false:
            each(send("description", to: Choice(value))) { Choice(.text($0.asText)) }
        case .term(let term) where term.type?.kind == .enumeration && term.fields.isEmpty: Choice(literal: term.name)
        default: Choice(.text(.runtime))
        }
    }

    func format(_ format: Choice, _ arguments: [Choice]) -> Choice {
        later(key: combine("format", ([format] + arguments).map(\.key)), typed: Typed(index.type(named: "String"))) {
            [unowned self] in
            // Arguments may come as one list.
            var values: [Choice] = arguments
            if arguments.count == 1, case .list(let items)? = force(arguments[0]).only { values = items.map(\.value) }
            return each(format) { value in
                guard case .text(let text) = value else { return Choice(value) }
                guard let literal = value.literal else {
                    // Only texts are put in. A number that is known here is seldom the only one.
                    return Choice(
                        .text(
                            .format(
                                text, values.map { if case .text(let own)? = settled($0) { own } else { .runtime } })))
                }
                return joined(
                    TextFormat(literal).parts.map { part in
                        switch part {
                        case .text(let text): Choice(literal: text)
                        case .specifier(let specifier):
                            !specifier.isNumber && values.indices.contains(specifier.position)
                                ? values[specifier.position] : Choice(.text(.runtime))
                        }
                    })
            }
        }
    }

    /// `String(format:)` and the other initialisers of texts.
    func makeText(_ type: TypeInfo, _ arguments: [Labelled]) -> Choice? {
        if type.name == "LocalizedStringResource" { return localized(arguments) }
        guard ["String", "LocalizationValue", "LocalizedStringKey"].contains(type.name) else { return nil }
        guard let first = arguments.first else { return Choice(literal: "") }
        switch first.label {
        case "format": return format(first.value, arguments.dropFirst().filter { $0.label != "locale" }.map(\.value))
        case "localized": return localized(arguments)
        case nil, "describing", "string", "stringLiteral":
            return whenNeeded("text", [first.value]) { [unowned self] in joined([first.value]) }
        default: return unknown("the text is made as the app runs", typed: Typed(type))
        }
    }

    func makeText(_ type: TypeInfo, method name: String, _ arguments: [Labelled]) -> Choice? {
        guard type.name == "String", name == "localizedStringWithFormat" || name.hasPrefix("string") else { return nil }
        return makeText(type, name.spelt(arguments))
    }
}

extension Value {
    fileprivate var asText: Text {
        if case .text(let text) = self { text } else { .runtime }
    }
}

extension Text {
    /// Neighbouring literals become one, so that a key or an image's name can be built up.
    fileprivate init(joining first: Text, _ second: Text) {
        func parts(_ text: Text) -> [Text] {
            if case .joined(let parts) = text { parts } else { text == .literal("") ? [] : [text] }
        }
        var all: [Text] = parts(first)
        for part in parts(second) where all.count < Limits.options {
            if case .literal(let start)? = all.last, case .literal(let rest) = part {
                all[all.count - 1] = .literal(String((start + rest).unicodeScalars.prefix(Limits.text)))
            } else {
                all.append(part.size < Limits.terms ? part : .runtime)
            }
        }
        self = all.count > 1 ? .joined(all) : all.first ?? .literal("")
    }

    /// How many texts it is made of, which doubles with each line of some code.
    private var size: Int {
        switch self {
        case .literal, .key, .runtime: 1
        case .cased(let text, _): 1 + text.size
        case .format(let text, let parts): parts.reduce(text.size) { $0 + $1.size }
        case .joined(let parts): parts.reduce(0) { $0 + $1.size }
        }
    }
}
