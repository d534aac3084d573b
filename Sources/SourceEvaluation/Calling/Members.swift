import ButtonModel
import SourceIndex
import SourceSyntax

/// Reads properties and calls methods: the app's own first, then a model's, and otherwise as unknown.
final class Members: EvaluatorPart {
    /// Reads a property, or with arguments calls a method.
    @discardableResult
    func send(_ name: String, to receiver: Choice, _ arguments: [Labelled]? = nil) -> Choice {
        if name == "self" { return receiver }
        return each(receiver, forcing: false) { value in
            if let arguments { frame.watcher?.notice(call: name, on: value, arguments, in: evaluator) }
            return send(name, to: value, arguments)
        }
    }

    private func send(_ name: String, to receiver: Value, _ arguments: [Labelled]?) -> Choice {
        switch receiver {
        case .null: return Choice(.null)
        case .deferred(let deferred): return send(name, toDeferred: deferred, arguments)
        case .unknown(let unknown): return send(name, toUnknown: unknown, arguments)
        case .type(let type): return send(name, toType: type, arguments)
        case .handle(let handle):
            return own(name, in: handle.typeNames, of: receiver, arguments) ?? modelled(name, of: receiver, arguments)
                ?? recorder.handOver([Labelled(nil, Choice(receiver))] + (arguments ?? []), to: [name])
        case .object(let object):
            construction.prepare(object)
            let type: TypeInfo = frame.type?.isKind(of: object.type) == true ? frame.type ?? object.type : object.type
            return own(name, in: type, of: receiver, arguments) ?? inherited(name, of: object, arguments)
        case .term(let term):
            return term.type.flatMap { own(name, in: $0, of: receiver, arguments) }
                ?? send(name, toTerm: term, arguments)
        case .text(let text):
            return own(name, in: ["String", "StringProtocol", "Optional"], of: receiver, arguments)
                ?? modelled(name, of: receiver, arguments) ?? guesses.result(ofMethod: name, of: text)
                ?? unknown(
                    "\(name) of a text is not followed",
                    key: combine(name, [receiver.key] + (arguments ?? []).map(\.value.key)))
        case .number(let number):
            return own(name, in: [platform.lengthType, "Int", "Double"], of: receiver, arguments)
                ?? modelled(name, of: receiver, arguments)
                ?? unknown("\(name) of a number is not known", key: combine(name, [number.hashValue]))
        case .list:
            return modelled(name, of: receiver, arguments)
                ?? own(name, in: ["Array", "Collection", "Sequence"], of: receiver, arguments)
                ?? recorder.handOver([Labelled(nil, Choice(receiver))] + (arguments ?? []), to: [name])
        case .flag, .table, .function:
            return modelled(name, of: receiver, arguments) ?? recorder.handOver(arguments ?? [], to: [name])
        }
    }

    private func modelled(_ name: String, of receiver: Value, _ arguments: [Labelled]?, isSuper: Bool = false)
        -> Choice?
    {
        models.first { $0.member(name, of: receiver, arguments, isSuper: isSuper) }
    }

    /// A member of an object that the app does not declare.
    func inherited(_ name: String, of object: Instance, _ arguments: [Labelled]?, isSuper: Bool = false) -> Choice {
        if let found = guesses.result(ofMethod: name, of: object, arguments) { return found }
        if name == "class" { return Choice(.type(object.type)) }
        if let found = modelled(name, of: .object(object), arguments, isSuper: isSuper) { return found }
        if let arguments, !isSuper {
            platform.doubt(object, forCallOf: name, arguments)
            _ = recorder.handOver(arguments, to: [name])
        }
        let key: Int = combine(name, [Value.object(object).key] + (arguments ?? []).map(\.value.key))
        let reason: Reason = here("\(object.type.name).\(name) is not declared in the app")
        let view: Instance? = arguments == nil && object.number != nil ? object : nil
        return Choice(
            .unknown(Unknown(key: key, typed: arguments?.askedType, reason: reason, names: [name], view: view)))
    }

    private func send(_ name: String, toTerm term: Term, _ arguments: [Labelled]?) -> Choice {
        let isRead: Bool = arguments == nil || arguments?.isEmpty == true && frame.unit.isObjectiveC
        if isRead, let field = term.fields[name] { return field }
        if term.name == Term.tuple, let position = Int(name) { return term.fields.value(at: position) ?? .nothing }
        if name == "rawValue", let raw = typing.rawValue(of: term) { return raw }
        if let found = modelled(name, of: .term(term), arguments) { return found }
        _ = recorder.handOver(arguments ?? [], to: [name])
        return unknown(
            "\(name) is decided as the app runs", key: combine(name, [term.key] + (arguments ?? []).map(\.value.key)))
    }

    /// A static member that the app does not declare.
    private func send(_ name: String, toForeignType type: TypeInfo, _ arguments: [Labelled]?) -> Choice {
        if let found = modelled(name, of: .type(type), arguments) { return found }
        let names: [String] = type.fullName.split(separator: ".").map(String.init) + [name]
        if let arguments { _ = recorder.handOver(arguments, to: names) }
        let key: Int = combine(names, (arguments ?? []).map(\.value.key))
        // `Cell.loadFromNib()` and its like give an instance.
        let made: Typed? = type.objectKind != nil && arguments != nil ? Typed(type) : nil
        let reason: Reason = here("\(names.joined(separator: ".")) is not declared in the app")
        return typing.visitedObject(for: made).map(Choice.init)
            ?? Choice(.unknown(Unknown(key: key, typed: made, reason: reason, names: names)))
    }

    /// The app's member of that name, if the type has one that takes these arguments.
    func own(_ name: String, in type: TypeInfo, of receiver: Value, _ arguments: [Labelled]?) -> Choice? {
        if name.hasPrefix("$") {
            return own(String(name.dropFirst()), in: type, of: receiver, nil).map(Choice.init(streamOf:))
        }
        var wantsStatic: Bool = false
        if case .type = receiver { wantsStatic = true }
        let candidates: [Member] = type.members(named: name).filter { $0.isStatic == wantsStatic }
        if let member = resolver.best(of: candidates, for: arguments)
            ?? resolver.bridged(name, in: type, wantsStatic, arguments)
        {
            // A view, or a value of the system's, may meet a protocol with what it has already.
            if member.isRequirement, !member.unit.isObjectiveC,
                receiver.object?.number != nil || receiver.term?.type?.isForeign == true
            {
                return nil
            }
            return dispatch(member, on: receiver, as: type, arguments)
        }
        // `[object setTitle:x]` sets a property, whichever language declares it.
        guard frame.unit.isObjectiveC, let arguments, arguments.count == 1, let property = name.propertyOfSetter,
            type.members(named: property).contains(where: { $0.isVariable })
        else { return nil }
        assignments.set(property, of: Choice(receiver), to: arguments[0].value)
        return .nothing
    }

    private func own(_ name: String, in typeNames: [String], of receiver: Value, _ arguments: [Labelled]?) -> Choice? {
        guard index.declares(name) || frame.unit.isObjectiveC else { return nil }
        return typeNames.lazy.compactMap { self.own(name, in: self.index.type(named: $0), of: receiver, arguments) }
            .first
    }

    /// Where the receiver's class is not known exactly, the value is that of any override or witness.
    private func dispatch(_ member: Member, on receiver: Value, as type: TypeInfo, _ arguments: [Labelled]?) -> Choice {
        let hasValue: Bool = member.isVariable || member.function?.result != nil
        let isOpen: Bool = receiver.isUnknown || receiver.object?.isOpen == true && hasValue && !member.isStored
        guard isOpen, !member.isStatic, !member.isPrivate, !type.isForeign, !type.descendants.isEmpty else {
            return use(member, of: receiver, arguments: arguments)
        }
        var found: [(member: Member, type: TypeInfo)] = member.isRequirement ? [] : [(member, type)]
        for heir in type.descendants where heir.kind != .protocol {
            let candidates: [Member] = heir.members(named: member.name).filter { !$0.isStatic && !$0.isRequirement }
            guard let other = resolver.best(of: candidates, for: arguments),
                !found.contains(where: { $0.member === other })
            else { continue }
            found.append((other, heir))
        }
        guard Budget.overrides.allows(found.count) else {
            return use(member, of: receiver, arguments: arguments).through(
                here(Budget.overrides.words), isAssumed: true)
        }
        guard !found.isEmpty,
            found.count == 1 || typing.declaredType(of: member)?.isOfViews != true
                || member.isRequirement && Budget.hosts.allows(found.count)
        else { return use(member, of: receiver, arguments: arguments) }
        let values: [() -> Choice] = found.map { member, heir in
            { [unowned self] in
                guard case .unknown(var unknown) = receiver else {
                    return use(member, of: receiver, arguments: arguments)
                }
                unknown.typed = Typed(heir)
                return use(member, of: .unknown(unknown), arguments: arguments)
            }
        }
        let key: Int = combine("class", [receiver.key] + found.map { ObjectIdentifier($0.type).hashValue })
        let arms: [Guard] = branches.alternatives(
            found.count, key: key, origin: here("which kind of \(type.name) it is"))
        let positions = Choice(options: arms.enumerated().map { .init(value: .number(Double($0)), when: $1) })
        return each(positions) { values[Int($0.number ?? 0)]() }
    }

    func sendToSuper(_ name: String, arguments: [Labelled]?) -> Choice {
        each(receiver, forcing: false) { value in
            guard let parent = frame.type?.superclass else { return .nothing }
            let candidates: [Member] = parent.members(named: name).filter { $0.isStatic == (frame.receiver == nil) }
            if let member = resolver.best(of: candidates, for: arguments) {
                if let arguments { frame.watcher?.notice(call: name, on: value, arguments, in: evaluator) }
                return use(member, of: value, arguments: arguments)
            }
            guard let object = value.object else { return unknown("\(platform.name) decides \(name)") }
            return inherited(name, of: object, arguments, isSuper: true)
        }
    }

    private func send(_ name: String, toDeferred deferred: Deferred, _ arguments: [Labelled]?) -> Choice {
        let receiver = Choice(.deferred(deferred))
        let member: Member? = deferred.typed.flatMap { resolver.best(of: $0.type.members(named: name), for: arguments) }
        if let object = typing.visitedObject(for: deferred.typed) ?? visitedOwner(of: name, deferred.typed) {
            return send(name, to: object, arguments)
        }
        if let arguments {
            if let result = modelled(name, of: .deferred(deferred), arguments) { return result }
            let makesViews: Bool =
                member?.isRequirement == true && evaluator.visited == nil
                && member.flatMap(typing.declaredType)?.isOfViews == true
            if context.isRecording, arguments.holdViews || makesViews {
                return send(name, to: glance(at: receiver), arguments)
            }
        }
        let element: Typed? =
            ["first", "last", "value"].contains(name) ? deferred.typed?.element.map { Typed($0) } : nil
        let key: Int = combine(name, [deferred.key] + (arguments ?? []).map(\.value.key))
        let value: Choice = later(key: key, typed: member.flatMap(typing.declaredType) ?? element) { [unowned self] in
            // A flag that cannot be worked out is still known to be the same each time that it is asked for.
            each(evaluator.glancing == nil ? receiver : glance(at: receiver)) { send(name, to: $0, arguments) }
        }
        return name.hasPrefix("$")
            ? Choice(streamOf: later(key: key) { [unowned self] in send(String(name.dropFirst()), to: receiver) })
            : value
    }

    /// The visited object, for a receiver of no known type and a name that only its class declares: in the whole app, or
    /// among the types that the code names, as a cell's registration does.
    private func visitedOwner(of name: String, _ typed: Typed?) -> Value? {
        guard let visited = evaluator.visited, typed == nil, context.isRecording,
            visited.fields[name]?.value.holdsViews == true
        else {
            return nil
        }
        let rivals: [TypeInfo?] = index.members(named: name).map(\.owner).filter {
            $0?.isRelated(to: visited.type) != true
        }
        if !rivals.isEmpty {
            guard let member = frame.member, member.names(visited.type),
                !rivals.contains(where: { $0.map(member.names) == true })
            else { return nil }
        }
        platform.noteOwnerByName()
        return .object(visited)
    }

    private func send(_ name: String, toUnknown unknown: Unknown, _ arguments: [Labelled]?) -> Choice {
        if let object = typing.visitedObject(for: unknown.typed) ?? visitedOwner(of: name, unknown.typed) {
            return send(name, to: object, arguments)
        }
        if let type = unknown.typed?.type {
            if let found = own(name, in: type, of: .unknown(unknown), arguments) { return found }
            if type.kind == .enumeration, name == "rawValue" { return send(name, to: cases(of: type, for: unknown)) }

        }
        if let found = modelled(name, of: .unknown(unknown), arguments) { return found }
        let names: [String] = unknown.names.isEmpty ? [] : unknown.names + [name]

        if let arguments {
            if let view = unknown.view { platform.doubt(view, forUseOf: names) }
            _ = recorder.handOver(arguments, to: names.isEmpty ? [name] : names)
        }
        let key: Int = combine(name, [unknown.key] + (arguments ?? []).map(\.value.key))
        let element: Typed? =
            ["first", "last", "value"].contains(name) ? unknown.typed?.element.map { Typed($0) } : nil

        return Choice(
            .unknown(
                Unknown(
                    key: key, typed: element ?? arguments?.askedType, reason: unknown.reason, names: names,
                    view: unknown.view)))
    }

    /// Each case of an enumeration, in the arm in which the unknown value is that case.
    private func cases(of type: TypeInfo, for unknown: Unknown) -> Choice {
        let cases: [Member] = type.members(.cases)
        guard Budget.enumerationCases.allows(cases.count) else { return self.unknown(Budget.enumerationCases.words) }
        return Choice(
            options: cases.map { member in
                let arm: Guard = branches.comparison(of: unknown.key, to: member.name.hashValue, origin: unknown.reason)
                    .yes
                return Choice.Option(value: .term(Term(member.name, type: type)), when: arm)
            })
    }

    private func send(_ name: String, toType type: TypeInfo, _ arguments: [Labelled]?) -> Choice {
        if name == "class" || name == "alloc" { return Choice(.type(type)) }
        if name == "new" || name.isInitializerName(in: frame.unit) {
            return construction.construct(type, arguments ?? [], named: name)
        }
        let read: () -> Choice? = { [unowned self] in own(name, in: type, of: .type(type), arguments) }
        if let found = guesses.value(of: type, arguments, unlessKnownBy: read) ?? read() { return found }
        if let nested = index.nestedType(named: name, in: type, unit: frame.unit) {
            return arguments.map { construction.construct(nested, $0) } ?? Choice(.type(nested))
        }
        if name == "allCases", type.kind == .enumeration {
            let cases: [Member] = type.members(.cases)
            return Choice(.list(lists.limited(cases.map { .init(value: Choice(Term($0.name, type: type))) })))
        }
        return send(name, toForeignType: type, arguments)
    }

    /// The value of a variable or a case, or the result of a function.
    func use(_ member: Member, of receiver: Value, arguments: [Labelled]?) -> Choice {
        switch member.kind {
        case .enumCase:
            let fields: [Labelled] =
                arguments.flatMap { resolver.bound($0, to: member) }.map { values in
                    zip(member.parameters, values).map {
                        Labelled($0.label, typing.adapt($1 ?? Choice(.null), to: typed($0.type, in: member)))
                    }
                } ?? []
            return Choice(Term(member.name, type: member.owner, fields, isCall: arguments != nil))
        case .function(let function):
            guard
                arguments != nil || function.parameters.isEmpty && (member.unit.isObjectiveC || frame.unit.isObjectiveC)
            else { return Choice(.function(Callable(.method(member.name, of: Choice(receiver)), context: context))) }
            return invocation.invoke(member, on: receiver, arguments ?? [])
        case .variable(let variable):
            let value: Choice =
                variable.getter != nil || variable.isConstant && member.has("macro")
                ? invocation.invoke(member, on: receiver, []) : storage.stored(member, of: receiver)
            guard let arguments, !arguments.isEmpty || !frame.unit.isObjectiveC else { return value }
            return calls.call(value, arguments)
        }
    }
}

extension Member {
    /// Whether a protocol only asks for it.
    package var isRequirement: Bool { owner?.kind == .protocol && bodies.isEmpty }
}
