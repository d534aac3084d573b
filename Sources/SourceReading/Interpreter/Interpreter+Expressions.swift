import ButtonModel
import SourceSyntax

extension Interpreter {
    func evaluate(_ expression: Expression) -> Choice {
        step {
            switch expression {
            case .name(let name): value(named: name)
            case .member(let base, let name): member(name, of: base)
            case .call(let call): self.call(call)
            case .index(let base, let arguments): element(of: evaluate(base), at: evaluate(arguments))
            case .string(let parts): string(parts)
            case .number(let number): Choice(.number(number))
            case .boolean(let flag): Choice(.flag(flag))
            case .null: Choice(.null)
            case .array(let items): list(items)
            case .dictionary(let entries): table(entries)
            case .tuple(let parts): Choice(Term(Term.tuple, evaluate(parts)))
            case .unary(let sign, let operand): operate(sign, on: operand)
            case .binary(let sign, let left, let right): operate(sign, left, right)
            case .assign(let sign, let target, let value, let line): assign(sign, target, value, line: line)
            case .ternary(let condition, let first, let second): pick(condition, first, second)
            case .cast(let operand, let type): cast(evaluate(operand), to: type)
            case .isKind(let operand, let type): negated(isNull(cast(evaluate(operand), to: type)))
            case .closure(let closure): make(closure)
            case .keyPath(let path): Choice(.function(Callable(.keyPath(path), context: context)))
            case .selector(let name): Choice(.function(Callable(.selector(name), context: context)))
            case .statements(let body): value(of: body)
            case .opaque(let names): unread(names)
            }
        }
    }

    func evaluate(_ arguments: [Argument]) -> [Labelled] {
        arguments.map { argument in
            if case .unary("&", let target) = argument.value { return lend(target, as: argument.label) }
            return Labelled(argument.label, evaluate(argument.value), isTrailing: argument.isTrailing)
        }
    }

    private func list(_ expressions: [Expression]) -> Choice {
        var items: [Value.Item] = expressions.prefix(Limits.options).map { .init(value: evaluate($0)) }
        items += expressions.prefix(items.limit(Limits.options)).dropFirst(items.count).map {
            .init(value: evaluate($0))
        }
        return Choice(.list(items))
    }

    private func table(_ entries: [Expression.Entry]) -> Choice {
        guard entries.count <= 4 * Limits.options else { return unknown("the dictionary is too long to follow") }
        return Choice(.table(entries.map { (evaluate($0.key), evaluate($0.value)) }))
    }

    private func unread(_ names: [String]) -> Choice {
        doubtViews(named: names)
        return unknown("the code could not be parsed")
    }

    private func make(_ closure: Closure) -> Choice {
        let callable = Callable(.closure(closure), context: context)
        if let watcher = frame.watcher {
            watcher.closures.append(callable)
        } else if context.isRecording, context.hook == nil {
            closures.append(callable)
        }
        return Choice(.function(callable))
    }

    private func string(_ parts: [StringPart]) -> Choice {
        let pieces: [Choice] = parts.map { part in
            switch part {
            case .text(let text): Choice(literal: String(text.prefix(Limits.text)))
            case .interpolation(let inner): evaluate(inner)
            }
        }
        if pieces.count == 1, case .text = parts[0] { return pieces[0] }
        return whenNeeded("string", pieces) { [unowned self] in joined(pieces) }
    }

    private func pick(_ condition: Expression, _ first: Expression, _ second: Expression) -> Choice {
        let (yes, no): (Guard?, Guard?) = fork(truth(of: evaluate(condition)))
        let arms: [Choice.Option] = [(true, yes), (false, no)].compactMap { flag, when in
            when.map { Choice.Option(value: .flag(flag), when: $0) }
        }
        return each(Choice(options: arms)) { if case .flag(true) = $0 { evaluate(first) } else { evaluate(second) } }
    }

    private func value(of statements: [Statement]) -> Choice {
        var inner: Context = context
        inner.frame = frame.continued(by: frame, under: path)
        return inside(inner) {
            run(statements, yields: true)
            return tidied(frame.returns)
        }
    }

    // MARK: Names

    var receiver: Choice { frame.receiver?.value ?? frame.type.map { Choice(.type($0)) } ?? Choice(.null) }

    private func value(named name: String) -> Choice {
        if let variable = context.scope.variable(named: name) { return variable.value }
        switch name {
        case "self", "super": return receiver
        case "Self":
            return receiver.typed.map { Choice(.type($0.type)) }
                ?? Choice(.type(index.type(named: name, from: frame.type)))
        default: break
        }
        if name.utf8.first == UInt8(ascii: "#"), let holds = holdsInShippedBuild(name) { return Choice(.flag(holds)) }
        if let (object, member) = instanceVariable(named: name) { return each(object) { stored(member, of: $0) } }
        if !frame.unit.isObjectiveC, let found = lexicalMember(name, arguments: nil) { return found }
        if let type = index.declaredType(named: name, from: frame.type, in: frame.unit) { return Choice(.type(type)) }
        if let global = index.globals(named: name, in: frame.unit).first {
            if global.function != nil { return Choice(.function(Callable(.method(name, of: nil), context: context))) }
            return use(global, of: global.owner.map { .type($0) } ?? .null, arguments: nil)
        }
        if let constant = objectiveCConstant(named: name) { return constant }
        if name.startsWithCapital { return Choice(.type(index.type(named: name))) }
        if frame.receiver != nil, !frame.unit.isObjectiveC, !name.hasPrefix("#") { return send(name, to: receiver) }
        return unknown("\(name) is not declared in the app", key: name.hashValue)
    }

    /// The answer to `#if FLAG` or `#if !FLAG`; nil if the project does not give one.
    private func holdsInShippedBuild(_ condition: String) -> Bool? {
        let isNegated: Bool = condition.hasPrefix("#if !")
        let flag = String(condition.dropFirst(isNegated ? 5 : 4))
        guard flag != "DEBUG" else { return isNegated }
        // CocoaPods sets its flag in a file that is seldom committed.
        guard condition.hasPrefix("#if "), !flag.contains("("), flag != "COCOAPODS", !frame.unit.isObjectiveC,
            let flags = index.swiftFlags[frame.unit.module]
        else { return nil }
        return flags.contains(flag) != isNegated
    }

    /// What Objective-C means by `_title`, or by a bare name that its class declares.
    func instanceVariable(named name: String) -> (object: Choice, member: Member)? {
        guard frame.unit.isObjectiveC, let type = frame.type, frame.receiver != nil else { return nil }
        let names: [String] = name.hasPrefix("_") ? [String(name.dropFirst()), name] : [name]
        return names.lazy.flatMap(type.members(named:)).first { $0.isStored && !$0.isStatic }.map { (receiver, $0) }
    }

    /// A member of the type in whose braces the code stands, or a static one of a type around that.
    func lexicalMember(_ name: String, arguments: [Labelled]?) -> Choice? {
        let plain: String = name.hasPrefix("$") ? String(name.dropFirst()) : name
        var scope: TypeInfo? = frame.type
        while let type = scope {
            let candidates: [Member] = type.members(named: plain)
            if let member = best(of: candidates, for: arguments) {
                if !member.isStatic, type === frame.type { return send(name, to: receiver, arguments) }
                if member.isStatic, type !== frame.type || frame.receiver == nil || !isForeignMember(name) {
                    let own: Choice = type === frame.type && frame.receiver?.value.typed == nil ? receiver : .nothing
                    if case .type? = own.only { return send(name, to: own, arguments) }
                    return use(member, of: .type(type), arguments: arguments)
                }
            }
            scope = type.outer
        }
        return nil
    }

    private func isForeignMember(_ name: String) -> Bool { Property(rawValue: name) != nil }

    private func member(_ name: String, of base: Expression?) -> Choice {
        guard let base else { return Choice(Term(name)) }
        if base == .name("super") { return sendToSuper(name, arguments: nil) }
        if case .name(let module) = base, index.isModule(module), context.scope.variable(named: module) == nil {
            return value(named: name)
        }
        return send(name, to: evaluate(base))
    }

    // MARK: Types

    func cast(_ choice: Choice, to name: TypeName) -> Choice {
        guard let wanted = typed(name) else { return choice }
        return adapt(choice, to: wanted).map { value in
            switch value {
            case .type(let type) where wanted.type.name == "Type":
                return wanted.type.outer.map(type.isKind) == false ? .null : value
            case .object(let object):
                let isOther: Bool = wanted.type.objectKind != nil || wanted.type.kind == .class
                return isOther && !object.type.isKind(of: wanted.type) && !frame.unit.isObjectiveC ? .null : value
            case .unknown(let unknown) where unknown.typed?.type.isKind(of: wanted.type) != true:
                let key: Int = combine(ObjectIdentifier(wanted.type), [unknown.key])
                return visitedObject(for: wanted) ?? .unknown(Unknown(key: key, typed: wanted, reason: unknown.reason))
            case .deferred(let deferred) where deferred.typed?.type.isKind(of: wanted.type) != true:
                let key: Int = combine(ObjectIdentifier(wanted.type), [deferred.key])
                let inner: Choice = later(key: key, typed: wanted) { [unowned self] in
                    cast(force(Choice(value)), to: name)
                }
                return visitedObject(for: wanted) ?? inner.options[0].value
            default: return value
            }
        }
    }

    /// The subject's own object, if code that reaches into it means that by a value of this type.
    func visitedObject(for typed: Typed?) -> Value? {
        guard let visited, let type = typed?.type, type.isKind(of: visited.type), context.isRecording else {
            return nil
        }
        return .object(visited)
    }

    /// A value as it is where a type is declared for it. That gives `.primary` and `.init(...)` their meaning.
    func adapt(_ choice: Choice, to typed: Typed?) -> Choice {
        guard let typed else { return choice }
        return each(choice, forcing: false) { value in
            switch value {
            case .term(let term) where term.type == nil && !term.isMeasure && term.name != Term.tuple:
                return step { resolve(term, as: typed.type) }
            case .list(let items):
                guard let element = typed.element else { break }
                return Choice(.list(items.map { $0.holding(adapt($0.value, to: Typed(element))) }))
            case .table(let entries):
                guard let element = typed.element else { break }
                return Choice(.table(entries.map { ($0.key, adapt($0.value, to: Typed(element))) }))
            case .unknown(var unknown) where unknown.typed == nil:
                unknown.typed = typed
                return Choice(.unknown(unknown))
            case .deferred(let deferred) where deferred.typed == nil:
                return later(key: deferred.key, typed: typed, isOpen: deferred.isOpenToConditions) { [unowned self] in
                    adapt(force(Choice(value)), to: typed)
                }
            default: break
            }
            return Choice(value)
        }
    }

    private func resolve(_ term: Term, as type: TypeInfo) -> Choice {
        let arguments: [Labelled]? = term.isCall ? term.arguments : nil
        if let base = term.base { return send(term.name, to: adapt(base, to: Typed(type)), arguments) }
        if term.name == "init" { return construct(type, term.arguments) }
        if term.name == "none", type.members(named: "none").isEmpty, !type.isForeign { return Choice(.null) }
        // `Any`, a generic parameter and a library's type say nothing about the name.
        let isKnown: Bool =
            !type.members(named: term.name).isEmpty || UIKitValues.isValueType(type) || type.objectKind != nil
        return isKnown || type.name == "String" ? send(term.name, to: Choice(.type(type)), arguments) : Choice(term)
    }
}

extension Frame {
    /// A frame for a closure that stands in this one's code.
    func continued(by caller: Frame, under path: Guard) -> Frame {
        let next = Frame(unit: unit, member: member, type: type, receiver: receiver, caller: caller, entry: path)
        next.watcher = watcher
        return next
    }
}
