import ButtonModel
import SourceSyntax

/// The values and types that the app does not declare.
extension Interpreter {
    func constructForeign(_ type: TypeInfo, _ arguments: [Labelled]) -> Choice {
        if let text = makeText(type, arguments) { return text }
        if let publisher = makePublisher(type.name, arguments) { return publisher }
        if ["Array", "Set", "NSSet"].contains(type.name), arguments.count < 2 {
            return arguments.first?.value ?? Choice(.list([]))
        }
        if type.name == "Dictionary", arguments.isEmpty { return Choice(.table([])) }
        if type.name == "Selector", let name = arguments.first?.value.only?.literal {
            return Choice(.function(Callable(.selector(String(name.prefix { $0 != ":" })), context: context)))
        }
        guard UIKitValues.isValueType(type) else {
            _ = handOver(arguments, to: [type.name])
            let key: Int = arguments.isEmpty ? freshKey() : combine(type.name, arguments.map(\.value.key))
            return unknown("\(type.name) is not declared in the app", key: key, typed: Typed(type))
        }
        if case .function? = arguments.first?.value.only, let closure = arguments.first?.value, type.name != "UIAction"
        {
            return later(key: closure.key, typed: Typed(type)) { [unowned self] in result(of: closure, making: type) }
        }
        var fields: [Labelled] = adapted(arguments)
        if type.name.hasSuffix("AttributedString") {
            let given: Labelled? = fields.first.flatMap { $0.label == "attributes" ? nil : $0 }
            if given?.label == "attributedString", let copy = given?.value { return copy }
            let text: Choice = given?.label == "localized" ? localized(arguments) : given?.value ?? Choice(literal: "")
            fields =
                [Labelled("string", given?.label == "attachment" ? Choice(literal: "") : text)]
                + fields.dropFirst(given == nil ? 0 : 1)
        }
        return bounded(Term(type.name, type: type, fields, isCall: true))
    }

    /// A dynamic colour is asked for both appearances, and a transformer for what it makes of nothing.
    private func result(of closure: Choice, making type: TypeInfo) -> Choice {
        guard type.name == "UIColor" else {
            return call(
                closure,
                [Labelled(nil, Choice(Term("AttributeContainer", type: index.type(named: "AttributeContainer"))))])
        }
        let looks: [Labelled] = ["light", "dark"].map { style in
            let fields: [Labelled] = [
                Labelled("userInterfaceStyle", Choice(Term(style))),
                Labelled("accessibilityContrast", Choice(Term("normal"))),
                Labelled("userInterfaceLevel", Choice(Term("base"))),
            ]
            let traits = Term("traits", type: index.type(named: "UITraitCollection"), fields)
            return Labelled(style, adapt(call(closure, [Labelled(nil, Choice(traits))]), to: Typed(type)))
        }
        return bounded(Term("dynamic", type: type, looks))
    }

    private func adapted(_ arguments: [Labelled]) -> [Labelled] {
        arguments.map { Labelled($0.label, adapted($0.value, asField: $0.label)) }
    }

    private func adapted(_ value: Choice, asField name: String?) -> Choice {
        guard let type = name.flatMap({ UIKitValues.fieldTypes[$0] }) else { return value }
        return adapt(value, to: Typed(index.type(named: type)))
    }

    /// A colour in hexadecimal. Apps parse those with scanners and pointers, which cannot be followed.
    func hexColor(_ type: TypeInfo, _ arguments: [Labelled]?) -> Choice? {
        guard type.name == "UIColor", type.isForeign, let arguments, let first = arguments.first,
            arguments.count == 1 || arguments.count == 2 && arguments[1].label == "alpha"
        else { return nil }
        let label: String = first.label?.lowercased() ?? ""
        let isNamed: Bool = label.contains("hex") || label.contains("rgb") && !label.contains("argb")
        guard isNamed || first.value.only?.literal?.hasPrefix("#") == true else { return nil }
        return whenNeeded("hex", [first.value]) { [unowned self] in
            each(first.value) { value in
                let digits: Substring? = value.literal.map {
                    $0.dropFirst($0.hasPrefix("#") ? 1 : $0.hasPrefix("0x") ? 2 : 0)
                }
                let number: Int? =
                    digits.map { $0.count == 6 ? Int($0, radix: 16) : nil } ?? value.number.flatMap(Int.init(exactly:))
                guard let number, (0...0xFFFFFF).contains(number), label != "rgba" || digits != nil else {
                    return unknown("the colour's digits could not be read", typed: Typed(type))
                }
                let parts: [Labelled] = zip(["red", "green", "blue"], [16, 8, 0]).map {
                    Labelled($0, Choice(.number(Double(number >> $1 & 255) / 255)))
                }
                return Choice(Term("UIColor", type: type, parts + arguments.dropFirst(), isCall: true))
            }
        }
    }

    /// A static member that the app does not declare.
    func send(_ name: String, toForeignType type: TypeInfo, _ arguments: [Labelled]?) -> Choice {
        if name == "assumeIsolated" || name == "performWithoutAnimation", let body = arguments?.first?.value {
            return call(body, [])
        }
        if let arguments, let result = perform(name, onClass: type, arguments) { return result }
        if let arguments, let result = makeText(type, method: name, arguments) ?? makePublisher(name, arguments) {
            return result
        }
        if name.startsWithCapital, type.isForeign, UIKitValues.isValueType(type) || type.objectKind != nil {
            let nested: TypeInfo = index.foreignType(named: name, in: type)
            return arguments.map { construct(nested, $0) } ?? Choice(.type(nested))
        }
        if UIKitValues.isValueType(type) { return term(name, of: nil, type: type, arguments) }
        if UIKitValues.surroundings.contains(type.name), UIKitValues.measures.contains(name) {
            return Choice(Term(type.name, type: type, isMeasure: true))
        }
        if UIKitValues.numberTypes.contains(type.name),
            let number = ["zero": 0, "pi": Double.pi, "greatestFiniteMagnitude": 1e6][name]
        {
            return Choice(.number(number))
        }
        if type.name == "Array", ["array", "arrayWithObject", "arrayWithObjects"].contains(name) {
            let items: [Choice] = (arguments ?? []).map(\.value).filter { $0.only?.isNull != true }
            return Choice(.list(items.map { Value.Item(value: $0) }))
        }
        let names: [String] = type.fullName.split(separator: ".").map(String.init) + [name]
        if let found = generatedAccessor(names, arguments) { return found }
        if let arguments { _ = handOver(arguments, to: names) }
        let key: Int = combine(names, (arguments ?? []).map(\.value.key))
        // `Cell.loadFromNib()` and its like give an instance.
        let made: Typed? = type.objectKind != nil && arguments != nil ? Typed(type) : nil
        let reason: Reason = here("\(names.joined(separator: ".")) is not declared in the app")
        return visitedObject(for: made).map(Choice.init)
            ?? Choice(.unknown(Unknown(key: key, typed: made, reason: reason, names: names)))
    }

    private func term(_ name: String, of base: Term?, type: TypeInfo?, _ arguments: [Labelled]?) -> Choice {
        var given: [Labelled] = arguments ?? []
        let spelling: (name: String, label: String?)? = UIKitValues.selectors[name]
        if let spelling, !given.isEmpty { given[0].label = spelling.label }
        let own: [Labelled] = base.map { [Labelled("self", Choice($0))] } ?? []
        let result: TypeInfo? = name == "scaledFont" ? index.type(named: "UIFont") : type
        return bounded(
            Term(
                spelling?.name ?? name, type: result, own + adapted(given), isCall: arguments != nil,
                isMeasure: base?.isMeasure == true))
    }

    func send(_ name: String, toTerm term: Term, _ arguments: [Labelled]?) -> Choice {
        let isRead: Bool = arguments == nil || arguments?.isEmpty == true && frame.unit.isObjectiveC
        if isRead, let field = term.fields[name] { return field }
        if term.name == Term.tuple, let position = Int(name) { return term.fields.value(at: position) ?? .nothing }
        if term.name == Term.publisher { return send(name, toPublisher: term, arguments) }
        if name == "rawValue", let raw = rawValue(of: term) { return raw }
        if name == "copy" || name == "mutableCopy" { return Choice(term) }
        if name == "rawValue", term.type?.name == "UILayoutPriority" { return Choice(term) }
        if name == "background" { return Choice(Term(name, type: index.type(named: "UIBackgroundConfiguration"))) }
        let isValue: Bool =
            term.isMeasure
            ? UIKitValues.measures.contains(name)
            : term.type.map { UIKitValues.isValueType($0) || $0.name == "CGFloat" } ?? true
        guard isValue, term.name != Term.unset else {
            _ = handOver(arguments ?? [], to: [name])
            return unknown(
                "\(name) is decided as the app runs",
                key: combine(name, [term.key] + (arguments ?? []).map(\.value.key)))
        }
        return self.term(name, of: term, type: term.type, arguments)
    }

    /// A copy of a value with one field set in some arms.
    func setting(_ name: String, of old: Value, to value: Choice, when: Guard) -> Value {
        guard let term = old.term, term.depth < Limits.terms else { return old }
        let before: Choice = term.fields[name] ?? Choice(Term(Term.unset))
        return .term(term.with(name, replacing(before, with: adapted(value, asField: name), when: when)))
    }

    func send(_ name: String, toNumber number: Double) -> Choice {
        switch name {
        case "rounded": Choice(.number(number.rounded()))
        case "magnitude": Choice(.number(abs(number)))
        case "rawValue", "floatValue", "doubleValue", "integerValue", "intValue": Choice(.number(number))
        default: unknown("\(name) of a number is not known", key: combine(name, [number.hashValue]))
        }
    }

    // MARK: Functions and constants

    func standardFunction(_ name: String, _ arguments: [Labelled]) -> Choice? {
        let values: [Choice] = arguments.map(\.value)
        if let (type, labels) = UIKitValues.makers[name] {
            return constructForeign(index.type(named: type), zip(labels, values).map { Labelled($0, $1) })
        }
        guard let first = values.first else {
            return name == "UI_USER_INTERFACE_IDIOM"
                ? send("userInterfaceIdiom", to: Choice(Term("UIDevice", isMeasure: true))) : nil
        }
        if UIKitValues.numberTypes.contains(name), values.count == 1 { return first }
        if name.hasPrefix("CGRectGet") {
            return send(String(name.dropFirst("CGRectGet".count)).uncapitalized, to: first)
        }
        switch (name, values.count) {
        case ("max", 2...), ("min", 2...), ("MAX", 2), ("MIN", 2), ("fmax", 2), ("fmin", 2):
            let sign: String = name.lowercased().hasSuffix("max") ? "max" : "min"
            return values.dropFirst().reduce(first) { operate(sign, $0, $1) }
        case ("ceil", 1), ("floor", 1), ("round", 1), ("ceilf", 1), ("floorf", 1), ("roundf", 1), ("abs", 1):
            let plain: String = name.hasSuffix("f") ? String(name.dropLast()) : name
            return whenNeeded(plain, values) { [unowned self] in
                each(first) { $0.isUnknown ? Choice($0) : bounded(formula(plain, [$0])) }
            }
        case ("CGRectInset", 3):
            return send("insetBy", to: first, [Labelled("dx", values[1]), Labelled("dy", values[2])])
        case ("UIEdgeInsetsInsetRect", 2): return send("inset", to: first, [Labelled("by", values[1])])
        case ("CGRectContainsPoint", 2): return send("contains", to: first, [Labelled(nil, values[1])])
        case ("type", 1): return first.typed.map { Choice(.type($0.type)) }
        case ("zip", 2): return zipped(first, values[1])
        default: return nil
        }
    }

    func objectiveCConstant(named name: String) -> Choice? {
        guard name.startsWithCapital else { return nil }
        if ["CGRectZero", "CGSizeZero", "CGPointZero", "UIEdgeInsetsZero"].contains(name) {
            return Choice(Term("zero", type: index.type(named: String(name.dropLast(4)))))
        }
        if name == "CGFLOAT_MAX" || name == "MAXFLOAT" { return Choice(.number(1e6)) }
        if name.hasPrefix("NS"), name.hasSuffix("AttributeName") {
            return Choice(Term(String(name.dropFirst(2).dropLast("AttributeName".count)).uncapitalized))
        }
        guard frame.unit.isObjectiveC || name.hasPrefix("UIFont") || name.hasPrefix("UILayoutPriority"),
            let prefix = UIKitValues.constantPrefixes.first(where: { name.hasPrefix($0) && name != $0 })
        else { return nil }
        return Choice(Term(String(name.dropFirst(prefix.count)).uncapitalized))
    }
}

extension Term {
    /// What a field holds in the arms in which the code has not set it.
    static let unset: String = "unset"
    /// A stream of values, which stands for any one of them.
    static let publisher: String = "publisher"
}
