import ButtonModel
import SourceSyntax

/// Stored properties and assignments.
extension Interpreter {
    func stored(_ member: Member, of receiver: Value) -> Choice {
        if member.isStatic { return staticValue(of: member) }
        guard let object = receiver.object else {
            let key: Int = combine(member.number, [receiver.key])
            if let visited = visitedObject(for: declaredType(of: member)) { return Choice(visited) }
            let isFixed: Bool = member.variable?.isConstant == true && member.variable?.value != nil
            return later(key: key, typed: declaredType(of: member), isOpen: !isFixed) { [unowned self] in
                let initial: Choice? = inside(asking(context)) { initialValue(of: member, on: receiver) }
                return isFixed ? initial ?? .nothing : values(of: member, besides: initial, isOfAnyInstance: true)
            }
        }
        if member.has("override"), object.number != nil, !object.type.storesOwn(member.name) {
            return send(member.name, toForeignPartOf: object, nil)
        }
        let variable: Variable = field(member, of: object)
        if variable.value.holdsViews { return variable.value }
        if object.isSingleton, member.variable?.isConstant == false { markSingletons(in: variable.value) }
        if let (written, when) = variable.lastWrite, written == entry, path.implies(when), object.number != nil {
            return variable.value
        }
        if let widened = variable.widened, entry == 0 || object.number == nil { return widened }
        let others: [Member] = otherWriters(of: member, on: object, isUnset: variable.value.withoutNull.options.isEmpty)
        // What waits to be set, and that no code was found to set, is set by code that was not found.
        let isWaiting: Bool =
            object.isOpen && others.isEmpty && variable.lastWrite == nil && !member.isPrivate && !member.has("IBOutlet")
            && member.variable?.isConstant == false && declaredType(of: member)?.isOfViews != true
            && (member.variable?.didSet != nil && member.variable?.value != nil
                && declaredType(of: member)?.type.isForeign == false
                || variable.value.withoutNull.options.isEmpty && declaredType(of: member)?.type.isForeign == false)
        guard !others.isEmpty || variable.value.options.isEmpty || isWaiting else { return variable.value }
        var own: Choice = variable.value
        if isWaiting, !own.withoutNull.options.isEmpty {
            own = union(
                [own, unknown("\(member.title) is set by code that was not found", typed: declaredType(of: member))],
                origin: member.place("what it was last set to"))
        }
        let key: Int = combine(member.number, [receiver.key, own.key])
        let widened: Choice = later(key: key, typed: declaredType(of: member), isOpen: true) { [unowned self] in
            values(of: member, besides: own, writtenBy: others, isOfAnyInstance: false)
        }
        variable.widened = widened
        return widened
    }

    /// The members that may have changed a property in ways that the reader has not seen.
    private func otherWriters(of member: Member, on object: Instance, isUnset: Bool) -> [Member] {
        // A view that is made here is as the code here leaves it, until something happens.
        let isFresh: Bool = object.number != nil && (entry == 0 || context.hook != nil || object.kind == .button)
        if isFresh, !object.isOpen { return [] }
        if member.variable?.isConstant == true, !object.isOpen { return [] }
        return index.writers(of: member).filter { writer in
            if writer.isInitializer, index.isInFamily(writer, of: member) {
                return object.isOpen && !object.hasRun.contains(writer.number)
            }
            guard index.isInFamily(writer, of: member) else {
                return object.isOpen || object.isSingleton || isUnset && object.number == nil
            }
            return !isFresh || writer.isStatic || !object.hasRun.contains(writer.number)
        }
    }

    func isCalledFromOutside(_ member: Member) -> Bool {
        let users: [Member] = member.function != nil ? index.callers(of: member) : index.writers(of: member)
        return users.contains { !index.isInFamily($0, of: member) || $0.isStatic }
    }

    /// A stored property of an object. Its initial value is worked out on first use.
    func field(_ member: Member, of object: Instance) -> Variable {
        prepare(object)
        if let known = object.fields[member.name] { return known }
        let variable: Variable = makeVariable(.nothing, under: object.context.path, typed: declaredType(of: member))
        object.fields[member.name] = variable
        let initial: Choice? = inFull { inside(object.context) { initialValue(of: member, on: .object(object)) } }
        if member.variable?.value != nil { object.hasRun.insert(member.number) }
        variable.value = initial ?? (member.variable?.isConstant == true ? .nothing : zero(of: member))
        if let initial, isSupplied(member), !initial.holdsViews {
            let kept: Choice = unknown("\(member.title) is kept by a property wrapper", typed: variable.typed)
            variable.value = union([initial, kept], origin: member.place("what it was last set to"))
        }
        nameButtons(in: variable.value, afterProperty: member)
        return variable
    }

    private func markSingletons(in value: Choice) {
        for object in value.objects where object.number == nil { object.isSingleton = true }
    }

    private func zero(of member: Member) -> Choice { isSupplied(member) ? .nothing : Choice(.null) }

    /// Whether a property wrapper, such as one that injects or stores, supplies the value.
    private func isSupplied(_ member: Member) -> Bool {
        member.modifiers?.words.contains { $0.startsWithCapital && !Self.plainWords.contains(where: $0.hasSuffix) }
            == true
    }

    private static let plainWords: Set<String> = ["IBOutlet", "IBInspectable", "Published", "MainActor"]

    private func initialValue(of member: Member, on receiver: Value) -> Choice? {
        guard let body = member.variable?.value else { return nil }
        return run(body, of: member, on: receiver, yields: true).through(member.place(member.title))
    }

    private func staticValue(of member: Member) -> Choice {
        if let known = staticValues[member.number] { return known }
        let isConstant: Bool = member.variable?.isConstant == true
        // An `extern` constant has its value in another file.
        let source: Member =
            member.bodies.isEmpty && member.owner == nil
            ? index.members(named: member.name).first { $0.owner == nil && !$0.bodies.isEmpty } ?? member : member
        var start: Context = asking(context)
        start.path = .always
        let value: Choice = inside(start) {
            let isChanged: Bool = !isConstant && !index.writers(of: member).isEmpty
            return later(key: combine("static", [member.number]), typed: declaredType(of: member), isOpen: isChanged) {
                [unowned self] in
                let initial: Choice? = initialValue(of: source, on: member.owner.map { .type($0) } ?? .null)
                if let initial, ["shared", "instance"].contains(where: member.name.hasPrefix) {
                    markSingletons(in: initial)
                }
                if !isChanged, let initial, !member.isWrapped { return initial }
                return values(of: member, besides: initial, isOfAnyInstance: false)
            }
        }
        staticValues[member.number] = value
        return value
    }

    // MARK: Assigning

    func assign(_ sign: String, _ target: Expression, _ source: Expression, line: Int) -> Choice {
        if target == .name("self"), frame.unit.isObjectiveC {
            _ = evaluate(source)
            return receiver
        }
        var value: Choice = evaluate(source)
        context.line = line
        if sign == "+=", case .list? = value.only {
            mutate(target, by: "append", [Labelled("contentsOf", value)])
            return .nothing
        }
        if sign != "=" { value = operate(String(sign.dropLast()), evaluate(target), value) }
        assign(value, to: target)
        return value
    }

    func assign(_ value: Choice, to target: Expression) {
        switch target {
        case .name("_"): break
        case .name("self"): frame.receiver.map { store(adapt(value, to: frame.type.map { Typed($0) }), in: $0) }
        case .name(let name):
            if let variable = context.scope.variable(named: name) {
                nameButtons(in: value, afterLocal: name)
                store(adapt(value, to: variable.typed), in: variable)
            } else if let (object, member) = instanceVariable(named: name) {
                each(object, forcing: false) { write(value, to: member, of: $0) }
            } else if frame.unit.isObjectiveC || frame.type?.members(named: name).isEmpty != false,
                let global = index.globals(named: name, in: frame.unit).first
            {
                frame.watcher?.notice(write: value, to: global, in: self)
            } else {
                assign(value, to: .member(.name("self"), name))
            }
        case .member(.name("super")?, let name)
        where frame.member?.name != name && frame.type?.superclass?.members(named: name).isEmpty == false:
            set(name, of: receiver, to: value)
        case .member(.name("super")?, let name):
            let inherited: [Member] = frame.type?.superclass?.settableMembers(named: name) ?? []
            each(receiver, forcing: false) {
                $0.object.map { set(inherited[...], named: name, of: $0, to: value) } ?? .nothing
            }
        case .member(let base?, let name):
            let holder: Choice = evaluate(base)
            guard holder.isStructure else {
                return set(name, of: holder, to: value)
            }
            modify(base, holding: holder) { [unowned self] old, when in setting(name, of: old, to: value, when: when) }
        case .index(let base, let arguments):
            mutate(base, by: "subscript", evaluate(arguments) + [Labelled(nil, value)])
        case .tuple(let parts):
            for (position, part) in parts.enumerated() { assign(send(String(position), to: value), to: part.value) }
        default: break
        }
    }

    /// Changes a value in place. Where a variable holds it, `change` is told the arms and keeps them apart inside the
    /// value, so that ten `if`s on one configuration do not make a thousand configurations.
    func modify(_ target: Expression, holding old: Choice, _ change: @escaping (Value, Guard) -> Value) {
        func changed(_ choice: Choice, when: Guard) -> Choice {
            choice.map { value in
                guard case .deferred(let deferred) = value else { return change(value, when) }
                return later(key: freshKey(), typed: deferred.typed) { [unowned self] in
                    force(Choice(value)).map { change($0, when) }
                }.options[0].value
            }
        }
        guard let variable = variable(for: target) else { return assign(changed(old, when: .always), to: target) }
        variable.value = changed(variable.value, when: path.beyond(variable.declaredUnder))
        variable.widened = nil
    }

    private func variable(for target: Expression) -> Variable? {
        if target == .name("self") { return frame.receiver }
        if case .name(let name) = target, let local = context.scope.variable(named: name) { return local }
        guard let name = target.lastName, target == .name(name) || target == .member(.name("self"), name),
            let object = receiver.only?.object
        else { return nil }
        let member: Member? = instanceVariable(named: name)?.member ?? object.type.members(named: name).first
        guard let member, member.isStored, !member.isStatic, !member.has("override"), member.variable?.didSet == nil
        else { return nil }
        return field(member, of: object)
    }

    /// Sets a property, through the app's setter and observers if it has them.
    func set(_ name: String, of receiver: Choice, to value: Choice) {
        each(receiver, forcing: false) { holder in
            var holder: Value = holder
            if holder.object == nil, let object = visitedObject(for: holder.typed) { holder = object }
            var type: TypeInfo? = holder.typed?.type
            if case .type(let own) = holder { type = own }
            frame.watcher?.notice(write: value, toPropertyNamed: name, of: type, in: self)
            guard let object = holder.object else {
                if case .unknown(let unknown) = holder, let view = unknown.view {
                    doubt(view, forUseOf: unknown.names + [name])
                }
                return value.holdsViews ? handOver([Labelled(nil, value)], to: [name]) : .nothing
            }
            prepare(object)
            if let setter = object.type.members(named: "set" + name.capitalizedFirst).first(where: {
                $0.unit.isObjectiveC && $0.function?.body != nil && $0.parameters.count == 1 && $0 !== frame.member
            }) {
                return invoke(setter, on: holder, [Labelled(nil, value)])
            }
            return set(object.type.settableMembers(named: name)[...], named: name, of: object, to: value)
        }
    }

    /// - Parameter members: The property's declarations, from the last override to the first.
    private func set(_ members: ArraySlice<Member>, named name: String, of object: Instance, to new: Choice) -> Choice {
        guard let member = members.first, let variable = member.variable else {
            return set(name, ofForeignPartOf: object, to: new)
        }
        let value: Choice = adapt(new, to: declaredType(of: member))
        let given: [String: Choice] = [variable.newValueName ?? "newValue": value]
        if variable.getter != nil {
            object.hasRun.insert(member.number)
            return variable.setter.map { run($0, of: member, on: .object(object), with: given) } ?? .nothing
        }
        // An initialiser's own assignments call no observers, and neither do those of the observer itself.
        let isOwn: Bool = receiver.only?.object === object
        let observes: Bool =
            !(isOwn
            && (frame.member === member
                || frame.member?.isInitializer == true && frame.type === member.owner && !member.has("override")))
        if observes, let body = variable.willSet { _ = run(body, of: member, on: .object(object), with: given) }
        if member.has("override") {
            _ = set(members.dropFirst(), named: name, of: object, to: value)
        } else {
            _ = write(value, to: member, of: .object(object))
        }
        if observes, let body = variable.didSet {
            object.hasRun.insert(member.number)
            _ = run(body, of: member, on: .object(object), with: ["oldValue": unknown("it is the value before")])
        }
        return .nothing
    }

    func write(_ value: Choice, to member: Member, of receiver: Value) -> Choice {
        guard let object = receiver.object else {
            frame.watcher?.notice(write: value, to: member, in: self)
            return .nothing
        }
        prepare(object)
        // Replacing a lazy property does not make its initial value.
        if object.fields[member.name] == nil, path.beyond(object.context.path).isAlways {
            object.fields[member.name] = makeVariable(
                .nothing, under: object.context.path, typed: declaredType(of: member))
        }
        nameButtons(in: value, afterProperty: member)
        if value.holdsViews { recording.holders.append(object) }
        store(
            frame.member == nil ? value : value.through(here("\(member.title) is set")), in: field(member, of: object))
        return .nothing
    }
}

extension Choice {
    /// Whether assigning to one of its members makes a new value, as for a rect or a configuration.
    fileprivate var isStructure: Bool {
        options.contains { option in
            switch option.value {
            case .term: true
            case .deferred(let deferred): deferred.typed.map { UIKitValues.isValueType($0.type) } ?? false
            default: false
            }
        }
    }
}

extension Member {
    fileprivate var isWrapped: Bool { modifiers?.words.contains { $0.startsWithCapital && $0 != "MainActor" } == true }
}

extension TypeInfo {
    fileprivate func settableMembers(named name: String) -> [Member] {
        members(named: name).filter { $0.variable != nil && !$0.isStatic && !$0.isRequirement }
    }

    fileprivate func storesOwn(_ name: String) -> Bool {
        members(named: name).contains { $0.isStored && !$0.has("override") }
    }
}
