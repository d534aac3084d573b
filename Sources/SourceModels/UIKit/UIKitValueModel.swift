import ButtonModel
import SourceEvaluation
import SourceIndex

/// Fonts, colours, images, geometry, configurations and traits. They stay terms, for staging to work out.
struct UIKitValueModel: Model {
    private let context: ModelContext

    init(_ context: ModelContext) { self.context = context }

    static let mutators: Set<String> = ["setDefaultContentInsets"]

    func changed(_ value: Value, by name: String, _ arguments: [Labelled], when: Guard) -> Value? {
        Self.mutators.contains(name)
            ? context.setting("contentInsets", of: value, to: Choice(Term(Term.unset)), when: when) : nil
    }

    func member(_ name: String, of receiver: Value, _ arguments: [Labelled]?, isSuper: Bool) -> Choice? {
        if let term = receiver.term { return member(name, ofTerm: term, arguments) }
        if receiver.isUnknown, arguments == nil, isOfScreen(name, of: receiver) {
            return context.send(name, to: Choice(Term("UITraitCollection", isMeasure: true)))
        }
        guard case .type(let type) = receiver else { return nil }
        if name.startsWithCapital, type.isForeign, UIKitValues.isValueType(type) || type.objectKind != nil {
            let nested: TypeInfo = context.index.foreignType(named: name, in: type)
            return arguments.map { context.construct(nested, $0) } ?? Choice(.type(nested))
        }
        if UIKitValues.isValueType(type) { return term(name, of: nil, type: type, arguments) }
        let isMeasure: Bool = UIKitValues.surroundings.contains(type.name) && UIKitValues.measures.contains(name)
        return isMeasure ? Choice(Term(type.name, type: type, isMeasure: true)) : nil
    }

    private func isOfScreen(_ name: String, of traits: Value) -> Bool {
        name == "userInterfaceIdiom"
            || (name == "horizontalSizeClass" || name == "verticalSizeClass")
                && traits.typed?.type.name == "UITraitCollection" && Guesses(context).areTraitsOfScreen
    }

    func construct(_ type: TypeInfo, _ arguments: [Labelled]) -> Choice? {
        guard UIKitValues.isValueType(type) || type.name == "UITraitCollection" else { return nil }
        if let closure = arguments.first?.value, case .function? = closure.only, type.name != "UIAction" {
            return context.later(key: closure.key, typed: Typed(type)) { result(of: closure, making: type) }
        }
        return context.bounded(Term(type.name, type: type, adapted(arguments), isCall: true))
    }

    func function(_ name: String, _ arguments: [Labelled]) -> Choice? {
        let values: [Choice] = arguments.map(\.value)
        if let (type, labels) = UIKitValues.makers[name] {
            return construct(context.index.type(named: type), zip(labels, values).map { Labelled($0, $1) })
        }
        switch (name, values.count) {
        case ("UI_USER_INTERFACE_IDIOM", 0):
            return context.send("userInterfaceIdiom", to: Choice(Term("UIDevice", isMeasure: true)))
        case ("CGRectInset", 3):
            return context.send("insetBy", to: values[0], [Labelled("dx", values[1]), Labelled("dy", values[2])])
        case ("CGRectOffset", 3):
            return context.send("offsetBy", to: values[0], [Labelled("dx", values[1]), Labelled("dy", values[2])])
        case ("CGRectIntegral", 1): return context.send("integral", to: values[0])
        case ("UIEdgeInsetsInsetRect", 2): return context.send("inset", to: values[0], [Labelled("by", values[1])])
        case ("CGRectContainsPoint", 2): return context.send("contains", to: values[0], [Labelled(nil, values[1])])
        case (_, 1...) where name.hasPrefix("CGRectGet"):
            return context.send(String(name.dropFirst("CGRectGet".count)).uncapitalized, to: values[0])
        default: return nil
        }
    }

    func constant(_ name: String) -> Choice? {
        if ["CGRectZero", "CGSizeZero", "CGPointZero", "UIEdgeInsetsZero"].contains(name) {
            return Choice(Term("zero", type: context.index.type(named: String(name.dropLast(4)))))
        }
        guard name.startsWithCapital,
            context.isObjectiveC || name.hasPrefix("UIFont") || name.hasPrefix("UILayoutPriority"),
            let prefix = UIKitValues.constantPrefixes.first(where: { name.hasPrefix($0) && name != $0 })
        else { return nil }
        return Choice(Term(String(name.dropFirst(prefix.count)).uncapitalized))
    }

    private func member(_ name: String, ofTerm term: Term, _ arguments: [Labelled]?) -> Choice? {
        if name == "rawValue", term.type?.name == "UILayoutPriority" { return Choice(term) }
        // A configuration's own insets, of which the code then sets a side.
        if name == "contentInsets", term.type?.name == "Configuration" {
            return Choice(Term(Term.unset, type: context.index.type(named: "NSDirectionalEdgeInsets")))
        }
        if name == "background" {
            return Choice(Term(name, type: context.index.type(named: "UIBackgroundConfiguration")))
        }
        let isValue: Bool =
            term.isMeasure
            ? UIKitValues.measures.contains(name)
            : term.type.map { UIKitValues.isValueType($0) || $0.name == "CGFloat" } ?? true
        return isValue && term.name != Term.unset ? self.term(name, of: term, type: term.type, arguments) : nil
    }

    /// A dynamic colour is asked for both appearances, and a transformer for what it makes of nothing.
    private func result(of closure: Choice, making type: TypeInfo) -> Choice {
        guard type.name == "UIColor" else {
            return context.call(
                closure,
                [
                    Labelled(
                        nil, Choice(Term("AttributeContainer", type: context.index.type(named: "AttributeContainer"))))
                ])
        }
        let looks: [Labelled] = ["light", "dark"].map { style in
            let fields: [Labelled] = [
                Labelled("userInterfaceStyle", Choice(Term(style))),
                Labelled("accessibilityContrast", Choice(Term("normal"))),
                Labelled("userInterfaceLevel", Choice(Term("base"))),
            ]
            let traits = Term("traits", type: context.index.type(named: "UITraitCollection"), fields)
            return Labelled(
                style, context.adapt(context.call(closure, [Labelled(nil, Choice(traits))]), to: Typed(type)))
        }
        return context.bounded(Term("dynamic", type: type, looks))
    }

    func adapted(_ arguments: [Labelled]) -> [Labelled] {
        arguments.map { Labelled($0.label, adapted($0.value, asField: $0.label)) }
    }

    private func adapted(_ value: Choice, asField name: String?) -> Choice {
        guard let type = name.flatMap({ UIKitValues.fieldTypes[$0] }) else { return value }
        return context.adapt(value, to: Typed(context.index.type(named: type)))
    }

    private func term(_ name: String, of base: Term?, type: TypeInfo?, _ arguments: [Labelled]?) -> Choice {
        var given: [Labelled] = arguments ?? []
        let spelling: (name: String, label: String?)? = UIKitValues.selectors[name]
        if let spelling, !given.isEmpty { given[0].label = spelling.label }
        let own: [Labelled] = base.map { [Labelled("self", Choice($0))] } ?? []
        let result: TypeInfo? = name == "scaledFont" ? context.index.type(named: "UIFont") : type
        return context.bounded(
            Term(
                spelling?.name ?? name, type: result, own + adapted(given), isCall: arguments != nil,
                isMeasure: base?.isMeasure == true))
    }
}
