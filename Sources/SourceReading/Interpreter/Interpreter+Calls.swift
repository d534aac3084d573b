import ButtonModel
import SourceSyntax

extension Interpreter {
    func call(_ call: Call) -> Choice {
        switch call.callee {
        case .member(nil, let name):
            let arguments: [Labelled] = evaluate(call.arguments)
            if name == "init" { frame.watcher?.notice(implicitInitializer: arguments, in: self) }
            frame.watcher?.notice(call: name, on: .null, arguments, in: self)
            return Choice(Term(name, arguments, isCall: true))
        case .member(let base?, let name): return self.call(name, of: base, call)
        case .name(let name):
            if call.callee.isDiagnostic { return unknown("\(name) gives nothing") }
            let arguments: [Labelled] = evaluate(call.arguments)
            context.line = call.line
            return self.call(name, arguments)
        case .array: return Choice(.list([]))
        case .dictionary: return Choice(.table([]))
        default: return self.call(evaluate(call.callee), evaluate(call.arguments))
        }
    }

    private func call(_ name: String, of base: Expression, _ call: Call) -> Choice {
        let isOwn: Bool = base == .name("super") || base == .name("self")
        let isModule: Bool = if case .name(let module) = base { index.isModule(module) } else { false }
        let holder: Choice = isModule ? .nothing : evaluate(base)
        let arguments: [Labelled] = evaluate(call.arguments)
        context.line = call.line
        if let found = lookUp(inBundleBy: name, arguments) { return found }
        if isModule { return function(name, arguments, isQualified: true) }
        if isOwn, frame.receiver != nil, name.isInitializerName(in: frame.unit) {
            return delegateInitializer(name, arguments, toSuper: base == .name("super"))
        }
        if base == .name("super") { return sendToSuper(name, arguments: arguments) }
        if Expression.mutators.contains(name), holder.objects.isEmpty {
            mutate(base, by: name, arguments)
            return .nothing
        }
        if let member = holder.only?.term?.type.flatMap({ best(of: $0.members(named: name), for: arguments) }),
            member.has("mutating"), let body = member.function?.body
        {
            let changed: Variable = makeVariable(holder)
            _ = run(body, of: member, on: changed, with: parameters(of: member, given: arguments))
            assign(changed.value, to: base)
            return .nothing
        }
        return send(name, to: holder, arguments)
    }

    /// A call of a bare name.
    private func call(_ name: String, _ arguments: [Labelled]) -> Choice {
        if let variable = context.scope.variable(named: name) { return call(variable.value, arguments) }
        if name == "Self" { return call(evaluate(.name(name)), arguments) }
        if !frame.unit.isObjectiveC, let found = lexicalMember(name, arguments: arguments) { return found }
        if let (object, member) = instanceVariable(named: name) {
            return call(each(object) { stored(member, of: $0) }, arguments)
        }
        return function(name, arguments, isQualified: false)
    }

    private func function(_ name: String, _ arguments: [Labelled], isQualified: Bool) -> Choice {
        if let type = index.declaredType(named: name, from: frame.type, in: frame.unit) {
            return construct(type, arguments)
        }
        // An app may put its own function in the place of Foundation's, and call that from it.
        let globals: [Member] = index.globals(named: name, in: frame.unit).filter {
            $0 !== frame.member && !$0.bodies.isEmpty
        }
        if let found = lookUp(name, arguments), globals.isEmpty || isQualified { return found }
        if let global = best(of: globals, for: arguments) {
            frame.watcher?.notice(call: name, on: .null, arguments, in: self)
            return use(global, of: .null, arguments: arguments)
        }
        if let found = lookUp(name, arguments) ?? standardFunction(name, arguments) { return found }
        if name.startsWithCapital, !frame.unit.isObjectiveC,
            UIKitValues.isType(named: name, index) || arguments.first?.value.only?.literal == nil
        {
            return construct(index.type(named: name), arguments)
        }
        if let found = unreadLookUp(name, arguments) { return found }
        if frame.receiver != nil, !frame.unit.isObjectiveC { return send(name, to: receiver, arguments) }
        return handOver(arguments, to: [name])
    }

    /// Calls a closure, a function that is a value, or a type.
    @discardableResult
    func call(_ callee: Choice, _ arguments: [Labelled]) -> Choice {
        if callee.hasDeferred, !arguments.holdViews || !context.isRecording {
            return whenNeeded("call", [callee] + arguments.map(\.value)) { [unowned self] in
                call(force(callee), arguments)
            }
        }
        return each(callee) { value in
            switch value {
            case .function(let callable): return call(callable, arguments.map(\.value))
            case .type(let type): return construct(type, arguments)
            case .null: return Choice(.null)
            case .text(let text) where !arguments.isEmpty: return format(Choice(.text(text)), arguments.map(\.value))
            case .text, .term: return Choice(value)
            case .object, .unknown: return send("callAsFunction", to: Choice(value), arguments)
            default: return handOver(arguments, to: ["a closure"])
            }
        }
    }

    func call(_ callable: Callable, _ values: [Choice]) -> Choice {
        callable.hasRun = true
        switch callable.kind {
        case .keyPath(let names): return names.reduce(values.first ?? .nothing) { send($1, to: $0) }
        case .selector: return .nothing
        case .method(let name, let receiver):
            let candidates: [Member] =
                receiver?.typed?.type.members(named: name) ?? index.members(named: name).filter(\.isStatic)
            guard let member = candidates.first(where: { $0.parameters.count == values.count }) else {
                let arguments: [Labelled] = values.map { Labelled(nil, $0) }
                return receiver.map { send(name, to: $0, arguments) } ?? handOver(arguments, to: [name])
            }
            let arguments: [Labelled] = zip(member.parameters, values).map { Labelled($0.label, $1) }
            return each(receiver ?? Choice(.null)) { invoke(member, on: $0, arguments) }
        case .closure(let closure):
            guard frame.depth < Limits.calls else { return overrun("the calls go too deep") }
            var inner: Context = context
            inner.frame = callable.context.frame.continued(by: frame, under: path)
            inner.scope = Scope(in: callable.context.scope)
            return inside(inner) {
                bindParameters(of: closure, to: values)
                run(closure.body, yields: closure.body.count == 1)
                return adapt(tidied(frame.returns), to: typed(closure.result))
            }
        }
    }

    private func bindParameters(of closure: Closure, to given: [Choice]) {
        var values: [Choice] = given
        // One tuple may be taken as several parameters.
        if given.count == 1, let tuple = given[0].only?.term, tuple.name == Term.tuple,
            closure.parameters.count > 1
                || closure.parameters.isEmpty && closure.body.containsExpression({ $0 == .name("$1") })
        {
            values = tuple.fields.map(\.value)
        }
        for position in 0..<(closure.parameters.isEmpty ? max(values.count, 2) : closure.parameters.count) {
            let parameter: Parameter? = closure.parameters.isEmpty ? nil : closure.parameters[position]
            let type: Typed? = typed(parameter?.type)
            let value: Choice = position < values.count ? values[position] : unknown("it is handed to a closure")
            bind(parameter?.name ?? "$\(position)", to: adapt(value, to: type), typed: type)
        }
    }

    // MARK: The app's functions

    /// Calls a function or a getter: at once if it may touch views, and otherwise when its result is needed.
    func invoke(_ member: Member, on receiver: Value, _ arguments: [Labelled]) -> Choice {
        let result: Typed? = declaredType(of: member)
        guard let body = member.function?.body ?? member.variable?.getter ?? member.variable?.value else {
            _ = handOver(arguments, to: [member.name])
            return unknown("\(member.title) has no code in the app", typed: result)
        }
        let lent: [Labelled] = arguments.contains { $0.giveBack != nil } ? arguments : []
        let compute: () -> Choice = { [unowned self] in
            receiver.object?.hasRun.insert(member.number)
            let yields: Bool =
                member.has("macro") || !member.unit.isObjectiveC && member.unit.statements(of: body).count == 1
            let given: [String: Choice] = parameters(of: member, given: arguments)
            return run(body, of: member, on: receiver, with: given, yields: yields, lent: lent)
                .through(member.place(member.title))
        }
        let hasResult: Bool = result.map { !["Void", "void"].contains($0.type.name) } ?? member.has("macro")
        let isOnViews: Bool = receiver.object?.number != nil || Choice(receiver).holdsViews || arguments.holdViews
        let makesViews: Bool =
            result?.isOfViews == true && visited == nil
            || member.has("macro") && member.mentions(any: UIKitValues.viewWords)
        if context.isRecording && (isOnViews || makesViews) || !hasResult && receiver.object != nil || !lent.isEmpty {
            let value: Choice = compute()
            if member.variable != nil, !member.isStatic, member.owner?.isForeign == false {
                nameButtons(in: value, afterGetter: member)
            }
            return value
        }
        doubtLocals(changedBy: arguments)
        if let object = visitedObject(for: result) { return Choice(object) }
        let key: Int = combine(member.number, [receiver.key] + arguments.map(\.value.key))
        guard receiver.object == nil, !member.has("macro"), visited == nil else {
            return later(key: key, typed: result, compute)
        }
        // A theme is asked for the same colour again and again, and gives the same in every arm.
        if let known = results[key], known.only?.isRunning != true { return known }
        var anywhere: Context = context
        anywhere.path = .always
        let value: Choice = inside(anywhere) { later(key: key, typed: result, compute) }
        results[key] = value
        return value
    }

    /// The parameters' values by their names. One that is left out has its default.
    func parameters(of member: Member, given arguments: [Labelled]) -> [String: Choice] {
        let values: [Choice?] = bound(arguments, to: member) ?? arguments.map(\.value)
        var named: [String: Choice] = [:]
        for (position, parameter) in member.parameters.enumerated() {
            let given: Choice? = position < values.count ? values[position] : nil
            named[parameter.name] = adapt(
                given ?? defaultValue(of: parameter, in: member), to: type(of: parameter, in: member))
        }
        return named
    }

    func type(of parameter: Parameter, in member: Member) -> Typed? {
        let type: Typed? = typed(parameter.type, in: member)
        return parameter.isVariadic ? Typed(index.type(named: "Array"), element: type?.type) : type
    }

    func defaultValue(of parameter: Parameter, in member: Member) -> Choice {
        guard let expression = parameter.defaultValue else { return Choice(parameter.isVariadic ? .list([]) : .null) }
        var inner: Context = context
        inner.frame = Frame(
            unit: member.unit, member: member, type: member.owner, receiver: nil, caller: frame, entry: path)
        inner.scope = Scope(in: nil)
        inner.line = member.line
        return inside(inner) { evaluate(expression) }
    }

    func run(
        _ body: Body, of member: Member, on receiver: Value, with given: [String: Choice] = [:], yields: Bool = false,
        lent: [Labelled] = []
    ) -> Choice {
        var own: Variable?
        if case .type = receiver {} else if !member.isStatic { own = makeVariable(Choice(receiver)) }
        return run(body, of: member, on: own, as: receiver, with: given, yields: yields, lent: lent)
    }

    /// Runs one of a member's bodies in a new frame.
    func run(
        _ body: Body, of member: Member, on receiver: Variable?, as sender: Value = .null, with given: [String: Choice],
        yields: Bool = false, watcher: Watcher? = nil, lent: [Labelled] = []
    ) -> Choice {
        guard frame.depth < Limits.calls else { return overrun("the calls go too deep") }
        let callers = sequence(first: frame, next: \.caller).filter {
            $0.member === member && $0.receiver?.value.key == receiver?.value.key
        }
        guard
            member.variable != nil && callers.count < 4 || callers.count < 2
                || given.values.contains(where: \.holdsViews) && callers.count < 4
        else { return .nothing }
        files.insert(member.unit.path)
        var inner: Context = context
        var type: TypeInfo? = member.owner
        // A static member that a subclass inherits knows that class as `self`.
        if case .type(let asked) = sender, let owner = type, asked.isKind(of: owner), asked.objectKind != nil {
            type = asked
        }
        inner.frame =
            member.has("macro")
            ? Frame(
                unit: member.unit, member: frame.member, type: frame.type, receiver: frame.receiver, caller: frame,
                entry: path)
            : Frame(unit: member.unit, member: member, type: type, receiver: receiver, caller: frame, entry: path)
        inner.frame.watcher = watcher
        inner.scope = Scope(in: member.has("macro") ? context.scope : nil)
        inner.line = body.line
        return inside(inner) {
            for (name, value) in given { bind(name, to: value, typed: value.typed) }
            run(member.unit.statements(of: body), yields: yields)
            giveBack(lent, from: member)
            return adapt(tidied(frame.returns), to: declaredType(of: member))
        }
    }

    // MARK: Overloads

    /// The member that these arguments call; with none, the one that is read.
    func best(of candidates: [Member], for arguments: [Labelled]?) -> Member? {
        let visible: [Member] = candidates.filter {
            !$0.isPrivate || $0.unit === frame.unit || $0.unit.isObjectiveC || frame.member == nil
        }
        // Objective-C's getter comes before the property that it stands for, and code before a mere declaration.
        let getter: Member? = visible.first {
            $0.unit.isObjectiveC && $0.function?.body != nil && $0.parameters.isEmpty
        }
        let variable: Member? =
            visible.first { $0.function == nil && !$0.isRequirement } ?? visible.first { $0.function == nil }
        guard let arguments else {
            return getter ?? variable ?? visible.first { $0.parameters.isEmpty }
                ?? visible.first { $0.function?.body != nil && Property(rawValue: $0.name) == nil }
        }
        let fitting: [Member] = visible.filter { member in
            member.variable == nil && bound(arguments, to: member).map { !areForUIKit($0, not: member) } == true
        }
        guard fitting.count > 1 else {
            let isCallable: Bool =
                frame.unit.isObjectiveC && arguments.isEmpty
                || variable?.variable.map { $0.type?.name == "Function" || arguments.allSatisfy { $0.label == nil } }
                    == true
            return fitting.first ?? (isCallable ? variable : nil)
        }
        let scores: [Int] = fitting.map { fit(of: arguments, to: $0) }
        return fitting[scores.firstIndex(of: scores.max() ?? 0) ?? 0]
    }

    /// Whether the app adds an overload to a class of UIKit's, and is given a list where it takes one object, or the reverse.
    private func areForUIKit(_ values: [Choice?], not member: Member) -> Bool {
        guard member.owner?.isForeign == true, !member.unit.isObjectiveC, let parameter = member.parameters.first,
            !parameter.isVariadic, let wanted = parameter.type?.name, let given = values.first??.only
        else { return false }
        if given.object?.number != nil { return wanted == "Array" }
        return given.items != nil && Choice(given).holdsViews && (wanted.hasPrefix("NS") || wanted.hasPrefix("UI"))
            && wanted != "NSArray"
    }

    private func fit(of arguments: [Labelled], to member: Member) -> Int {
        var score: Int =
            (member.bodies.isEmpty && !member.isCase ? -100 : 0) + (member.conditions.contains("DEBUG") ? -1 : 0)
        for (parameter, value) in zip(member.parameters, bound(arguments, to: member) ?? []) {
            guard let value = value?.options.first?.value, let wanted = typed(parameter.type, in: member)?.type else {
                score -= 1
                continue
            }
            let names: [String]? =
                switch value {
                case .text: ["String"]
                case .number: ["Int", "CGFloat", "Double", "Float", "UInt", "UInt32"]
                case .flag: ["Bool"]
                case .list: ["Array", "Set"]
                case .function: ["Function", "Selector"]
                default: nil
                }
            if let names, !parameter.isVariadic { score += names.contains(wanted.name) ? 10 : -10 }
            if let type = value.typed?.type { score += type === wanted ? 12 : type.isKind(of: wanted) ? 10 : -10 }
            if let term = value.term, term.type == nil { score += wanted.members(named: term.name).isEmpty ? 0 : 10 }
        }
        return score
    }

    /// The argument for each parameter, nil where the default serves; nil if the call does not fit.
    func bound(_ arguments: [Labelled], to member: Member) -> [Choice?]? {
        let isPositional: Bool = member.unit.isObjectiveC != frame.unit.isObjectiveC || member.has("macro")
        var rest: ArraySlice<Labelled> = arguments[...]
        var values: [Choice?] = []
        for (position, parameter) in member.parameters.enumerated() {
            let isClosure: Bool =
                parameter.type?.name == "Function" || parameter.defaultValue == nil
                || position == member.parameters.count - 1
            if rest.first?.isTrailing == true, UIKitValues.isNeverClosure(parameter.type?.name ?? "") {
                guard parameter.defaultValue != nil || parameter.isVariadic else { return nil }
                values.append(parameter.isVariadic ? Choice(.list([])) : nil)
                continue
            }
            let fits: Bool =
                rest.first.map {
                    isPositional || $0.label == parameter.label || $0.isTrailing && $0.label == nil && isClosure
                } ?? false
            if parameter.isVariadic {
                var items: [Value.Item] = []
                while fits, let next = rest.first, items.isEmpty || next.label == nil && !next.isTrailing {
                    items.append(Value.Item(value: next.value))
                    rest.removeFirst()
                }
                values.append(Choice(.list(items)))
            } else if fits {
                values.append(rest.removeFirst().value)
            } else if parameter.defaultValue != nil {
                values.append(nil)
            } else {
                return nil
            }
        }
        return rest.isEmpty ? values : nil
    }
}
