import ButtonModel
import SourceSyntax

extension Interpreter {
    /// Makes a value of a type.
    /// - Parameter name: Objective-C's name for the initialiser.
    func construct(_ type: TypeInfo, _ arguments: [Labelled], named name: String = "init") -> Choice {
        frame.watcher?.notice(making: type, name, arguments, in: self)
        if let object = visitedObject(for: Typed(type)) { return Choice(object) }
        if let kind = type.objectKind {
            guard context.isRecording, visited == nil, kind != .controller else {
                return unknown("\(type.name) is made elsewhere", typed: Typed(type))
            }
            guard let object = makeObject(type, kind, source: .code) else { return overrun("there are too many views") }
            initialize(object, as: type, name, arguments, isDelegatedUp: false)
            return Choice(.object(object))
        }
        if let colour = hexColor(type, arguments) { return colour }
        let initializer: Member? = self.initializer(of: type, name, arguments)
        if type.isForeign || type.kind == .enumeration || UIKitValues.isValueType(type) {
            guard let initializer else {
                return type.kind == .enumeration
                    ? enumCase(of: type, withRawValue: arguments["rawValue"])
                    : constructForeign(type, name.spelt(arguments))
            }
            return later(key: combine(initializer.number, arguments.map(\.value.key)), typed: Typed(type)) {
                [unowned self] in
                guard let body = initializer.function?.body else { return .nothing }
                let made: Variable = makeVariable(Choice(Term(type.name, type: type, isCall: true)))
                _ = run(body, of: initializer, on: made, with: parameters(of: initializer, given: arguments))
                return made.value
            }
        }
        let object: Instance = makeInstance(type)
        object.pendingArguments = [Labelled(name, .nothing)] + arguments
        if context.isRecording, arguments.holdViews { prepare(object) }
        return Choice(.object(object))
    }

    /// Runs the initialiser that was put off.
    func prepare(_ object: Instance) {
        guard let pending = object.pendingArguments else { return }
        object.pendingArguments = nil
        inFull {
            inside(object.context) {
                initialize(
                    object, as: object.type, pending[0].label ?? "init", Array(pending.dropFirst()),
                    isDelegatedUp: false)
            }
        }
    }

    func initializer(of type: TypeInfo, _ name: String, _ arguments: [Labelled]) -> Member? {
        let name: String = name == "new" ? "init" : name
        let all: [Member] = type.lineage.flatMap(\.members).filter { $0.isInitializer && !$0.bodies.isEmpty }
        // Swift says `X(message:)` where Objective-C says `initWithMessage:`.
        let spelling: String =
            frame.unit.isObjectiveC || arguments.isEmpty
            ? name : "initWith" + (arguments[0].label ?? "").capitalizedFirst
        let candidates: [Member] = all.filter { member in
            member.unit.isObjectiveC == frame.unit.isObjectiveC
                ? member.name == name : member.objectiveCName == spelling
        }
        return best(of: candidates, for: arguments)
    }

    /// - Parameter isDelegatedUp: Whether `super.init` calls it, so that UIKit does not call back into the subclass.
    func initialize(_ object: Instance, as type: TypeInfo, _ name: String, _ arguments: [Labelled], isDelegatedUp: Bool)
    {
        if let member = initializer(of: type, name, arguments), member !== frame.member || isDelegatedUp {
            return initialize(object, with: member, parameters(of: member, given: arguments))
        }
        let spelt: [Labelled] = name.spelt(arguments)
        guard object.number != nil else { return initializeMemberwise(object, spelt) }
        // UIKit's convenience initialisers go through the designated one, which the app may override.
        let isDesignated: Bool = ["frame", "coder", "style", "nibName", "reuseIdentifier"].contains(
            spelt.first?.label ?? "")
        if !isDesignated, !isDelegatedUp || spelt.isEmpty {
            let labels: [String] = object.kind == .controller ? ["nibName", "bundle"] : ["frame"]
            let designated: Member? = (isDelegatedUp ? type : object.type).classes.flatMap(\.members).first {
                $0.isInitializer && !$0.bodies.isEmpty && $0.initializerLabels == labels
                    && !object.hasRun.contains($0.number)
            }
            if let designated {
                let value: Choice = labels == ["frame"] ? Choice(Term("zero")) : Choice(.null)
                let given: [Labelled] = designated.parameters.map { Labelled($0.label, value) }
                initialize(
                    object, with: designated,
                    Dictionary(zip(designated.parameters.map(\.name), given.map(\.value))) { first, _ in first })
            }
        }
        initializeForeignPart(of: object, spelt)
    }

    func initialize(_ object: Instance, with member: Member, _ given: [String: Choice]) {
        guard let body = member.function?.body else { return }
        object.hasRun.insert(member.number)
        _ = run(body, of: member, on: .object(object), with: given)
    }

    private func initializeMemberwise(_ object: Instance, _ arguments: [Labelled]) {
        for argument in arguments {
            guard let member = object.type.membersByName[argument.label ?? ""]?.first(where: \.isStored) else {
                continue
            }
            _ = write(adapt(argument.value, to: declaredType(of: member)), to: member, of: .object(object))
        }
    }

    /// `self.init(...)` and `super.init(...)`.
    func delegateInitializer(_ name: String, _ arguments: [Labelled], toSuper: Bool) -> Choice {
        guard let own = frame.type, let type = toSuper ? own.superclass : own else { return receiver }
        frame.watcher?.notice(making: type, name, arguments, in: self)
        if let object = receiver.only?.object {
            initialize(object, as: toSuper ? type : object.type, name, arguments, isDelegatedUp: toSuper)
        } else if frame.watcher == nil, let made = frame.receiver {
            let isOwn: Bool = initializer(of: type, name, arguments) === frame.member
            store(isOwn ? constructForeign(type, arguments) : construct(type, arguments, named: name), in: made)
        }
        return receiver
    }

    private func enumCase(of type: TypeInfo, withRawValue raw: Choice?) -> Choice {
        guard let raw else { return unknown("\(type.name) is decoded", typed: Typed(type)) }
        return later(key: combine(ObjectIdentifier(type), [raw.key]), typed: Typed(type)) { [unowned self] in
            each(glance(at: raw)) { value in
                let cases: [Term] = type.members.filter(\.isCase).prefix(Limits.options).map {
                    Term($0.name, type: type)
                }
                if let found = cases.first(where: { rawValue(of: $0)?.key == value.key }) { return Choice(found) }
                let isKnown: Bool = value.number != nil || value.literal != nil || value.isNull
                return isKnown
                    ? Choice(.null) : unknown("it is decided as the app runs", key: value.key, typed: Typed(type))
            }
        }
    }
}

extension Member {
    /// An initialiser's labels, as Swift spells them.
    var initializerLabels: [String] {
        name.spelt(parameters.map { Labelled($0.label, .nothing) }).map { $0.label ?? "_" }
    }
}

extension String {
    /// The arguments of an Objective-C method such as `initWithFrame`, the first with the label that Swift gives it.
    func spelt(_ arguments: [Labelled]) -> [Labelled] {
        guard var first = arguments.first, first.label == nil, let range = firstRange(of: "With") else {
            return arguments
        }
        first.label = String(self[range.upperBound...]).uncapitalized
        return [first] + arguments.dropFirst()
    }
}
