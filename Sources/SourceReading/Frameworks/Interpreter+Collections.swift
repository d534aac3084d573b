import ButtonModel
import SourceSyntax

/// Lists and dictionaries.
extension Interpreter {
    /// Calls `visit` for each element of a list that is known, in the arms in which it is there. Otherwise it calls it
    /// once, with any of the elements.
    /// - Returns: Whether the list was known, and all of it was visited.
    @discardableResult
    func forEachElement(of sequence: Choice, _ visit: (Choice) -> Void) -> Bool {
        let seen: Choice = glance(at: sequence, steps: 8 * Limits.glance)
        guard seen.options.contains(where: { $0.value.items != nil }) || seen.withoutNull.options.isEmpty else {
            visit(anyElement(of: sequence))
            return false
        }
        each(seen) { value in
            guard let items = value.items else {
                if !value.isNull { visit(anyElement(of: Choice(value))) }
                return .nothing
            }
            let outer: Guard = path
            for item in items.limited(to: Limits.turns) {
                guard let inner = outer.and(item.when) else { continue }
                context.path = inner
                visit(item.value)
            }
            context.path = outer
            return .nothing
        }
        return seen.withoutNull.options.allSatisfy { option in
            option.value.items.map { $0.count <= $0.limit(Limits.turns) && $0.allSatisfy(\.isCounted) } == true
        }
    }

    /// Any element of a list, or any value of a publisher.
    func anyElement(of sequence: Choice) -> Choice {
        let typed: Typed? = sequence.typed?.element.map { Typed($0) }
        let key: Int = combine("element", [sequence.key])
        let compute: () -> Choice = { [unowned self] in
            each(sequence) { value in
                if let items = value.items {
                    return union(items.map { $0.value.under($0.when) }, key: key, origin: here("which element it is"))
                }
                if let term = value.term, term.name == Term.publisher { return term.fields[0].value }
                guard case .unknown(let unknown) = value else { return value.isNull ? .nothing : Choice(value) }
                return Choice(
                    .unknown(
                        Unknown(
                            key: key, typed: unknown.typed?.element.map { Typed($0) } ?? typed, reason: unknown.reason))
                )
            }
        }
        return sequence.hasDeferred ? later(key: key, typed: typed, compute) : compute()
    }

    func element(of base: Choice, at arguments: [Labelled]) -> Choice {
        guard let position = arguments.first?.value else { return .nothing }
        let compute: () -> Choice = { [unowned self] in
            each(base) { value in
                switch value {
                case .list(let items):
                    guard let index = settled(position)?.number.flatMap(Int.init(exactly:)),
                        isFixed(items)
                    else { return anyElement(of: Choice(value)) }
                    return items.indices.contains(index) ? items[index].value : .nothing
                case .table(let entries):
                    return entry(in: entries, at: position, default: arguments["default"] ?? Choice(.null))
                case .null, .text: return Choice(value)
                default:
                    var type: TypeInfo? = value.typed?.type
                    if case .type(let own) = value { type = own }
                    return type.flatMap { own("subscript", in: $0, of: value, arguments) }
                        ?? (value.isUnknown ? anyElement(of: Choice(value)) : unknown("the element is not known"))
                }
            }
        }
        guard !base.holdsViews else { return compute() }
        return later(
            key: combine("[]", [base.key, position.key]), typed: base.typed?.element.map { Typed($0) }, compute)
    }

    private func entry(in entries: [(key: Choice, value: Choice)], at key: Choice, default absent: Choice) -> Choice {
        var found: Choice = absent
        for entry in entries {
            guard let when = fork(areEqual(key, entry.key)).yes else { continue }
            found = replacing(found, with: entry.value, when: when)
        }
        return found
    }

    /// Whether it is known here how many elements there are, and which is where.
    func isFixed(_ items: [Value.Item]) -> Bool { items.allSatisfy { $0.isCounted && path.implies($0.when) } }

    func send(_ name: String, toList items: [Value.Item], _ arguments: [Labelled]?) -> Choice? {
        let list = Choice(.list(items))
        let isFixed: Bool = self.isFixed(items)
        let closure: Choice? = arguments?.last?.value
        switch name {
        case "count" where isFixed: return Choice(.number(Double(items.count)))
        case "isEmpty" where isFixed: return Choice(.flag(items.isEmpty))
        case "indices" where isFixed:
            return Choice(.list(items.indices.map { .init(value: Choice(.number(Double($0)))) }))
        case "count", "isEmpty", "contains", "containsObject", "firstIndex", "indexOfObject", "allSatisfy":
            return unknown("it rests on what the list holds", key: combine(name, [list.key, closure?.key ?? 0]))
        case "first", "firstObject", "last", "lastObject":
            guard closure == nil, isFixed else { return anyElement(of: list) }
            return (name.hasPrefix("first") ? items.first : items.last)?.value ?? Choice(.null)
        case "randomElement": return anyElement(of: list)
        case "objectAtIndex": return element(of: list, at: arguments ?? [])
        case "reversed": return Choice(.list(items.reversed()))
        case "lazy", "copy", "mutableCopy": return list
        case "sorted", "shuffled": return Choice(.list(withUnknownCount(items)))
        case "filter": return Choice(.list(closure.map { filtered(items, by: $0) } ?? items))
        case "prefix", "suffix", "dropFirst", "dropLast":
            let count: Double? = closure == nil ? 1 : arguments?.last?.label == nil ? settled(closure)?.number : nil
            guard isFixed, let count = count.flatMap(Int.init(exactly:)), count >= 0 else {
                return Choice(.list(withUnknownCount(items)))
            }
            let part: ArraySlice<Value.Item> =
                switch name {
                case "prefix": items.prefix(count)
                case "suffix": items.suffix(count)
                case "dropFirst": items.dropFirst(count)
                default: items.dropLast(count)
                }
            return Choice(.list(Array(part)))
        case "enumerated":
            return Choice(
                .list(
                    items.enumerated().map {
                        $1.holding(pair(Choice(.number(Double($0))), $1.value, "offset", "element"))
                    }))
        case "joined", "componentsJoinedByString":
            guard !list.holdsViews else { return list }
            let pieces: [Choice] = items.flatMap { [closure ?? Choice(literal: ""), $0.value] }.dropFirst().map { $0 }
            return isFixed
                ? whenNeeded(name, pieces) { [unowned self] in joined(pieces) }
                : unknown("the text is joined as the app runs")
        case "map", "compactMap", "flatMap": return closure.map { mapped(list, by: $0, as: name) }
        default: return arguments.flatMap { send(name, toSequence: list, $0) }
        }
    }

    /// An element that may or may not pass is kept, so that its button is still checked.
    private func filtered(_ items: [Value.Item], by test: Choice) -> [Value.Item] {
        guard items.count <= Limits.turns else { return withUnknownCount(items) }
        return items.flatMap { item -> [Value.Item] in
            let result: Choice = inside(asking(context)) { call(test, [Labelled(nil, item.value)]) }
            guard case .flag(let passes)? = settled(result) else { return withUnknownCount([item]) }
            return passes ? [item] : []
        }
    }

    private func mapped(_ list: Choice, by closure: Choice, as name: String) -> Choice {
        var results: [Value.Item] = []
        let start: Guard = path
        let isWhole: Bool = forEachElement(of: list) { element in
            let result: Choice = call(closure, [Labelled(nil, element)])
            if name == "flatMap", let inner = result.only?.items {
                results += inner
            } else if name == "map" || !result.withoutNull.options.isEmpty {
                results.append(Value.Item(value: name == "map" ? result : present(result), when: path.beyond(start)))
            }
        }
        if !isWhole { results = withUnknownCount(results) }
        return Choice(.list(results.limited(to: Limits.options)))
    }

    /// What must be done at once with a list or a publisher that is not worked out, since it may reach views.
    func send(_ name: String, toSequence sequence: Choice, _ arguments: [Labelled]) -> Choice? {
        if let done = subscribe(name, to: sequence, arguments) { return done }
        guard let closure = arguments.last?.value, case .function(let callable)? = closure.only else { return nil }
        switch name {
        case "forEach", "enumerateObjectsUsingBlock":
            let isWhole: Bool = forEachElement(of: sequence) { call(closure, [Labelled(nil, $0)]) }
            if !isWhole, case .closure(let code) = callable.kind {
                doubtLocals(changedByLoop: code.body, in: callable.context.scope)
            }
            return .nothing
        case "map" where context.isRecording && mayMakeViews(callable),
            "compactMap" where context.isRecording && mayMakeViews(callable):
            return mapped(sequence, by: closure, as: name)
        default: return nil
        }
    }

    private func mayMakeViews(_ callable: Callable) -> Bool {
        func isMaker(_ name: String?) -> Bool {
            ["Button", "ButtonItem", "View", "Label"].contains { name?.hasSuffix($0) == true }
        }
        switch callable.kind {
        case .closure(let closure):
            return isMaker(closure.result?.name)
                || closure.body.containsExpression { isMaker($0.calledName) || isMaker($0.madeTypeName) }
        case .method(let name, _): return isMaker(name)
        default: return false
        }
    }

    func zipped(_ first: Choice, _ second: Choice) -> Choice {
        guard let left = settled(first)?.items, let right = settled(second)?.items else {
            let any: Choice = pair(anyElement(of: first), anyElement(of: second), nil, nil)
            return Choice(.list([Value.Item(value: any)]))
        }
        return Choice(.list(zip(left, right).map { .init(value: pair($0.value, $1.value, nil, nil), when: $0.when) }))
    }

    private func pair(_ first: Choice, _ second: Choice, _ firstLabel: String?, _ secondLabel: String?) -> Choice {
        Choice(Term(Term.tuple, [Labelled(firstLabel, first), Labelled(secondLabel, second)]))
    }
}

extension [Value.Item] {
    /// How many of them are followed. To leave out a constraint would be to lay out another screen.
    func limit(_ usual: Int) -> Int {
        let hasConstraints: Bool = count >= usual && contains { $0.value.objects.first?.kind == .constraint }
        return hasConstraints ? Limits.constraints : usual
    }

    func limited(to usual: Int) -> [Value.Item] { Array(prefix(limit(usual))) }
}

extension Value {
    /// The elements of a list, or the pairs of a dictionary.
    var items: [Item]? {
        switch self {
        case .list(let items): items
        case .table(let entries):
            entries.map {
                Item(value: Choice(Term(Term.tuple, [Labelled("key", $0.key), Labelled("value", $0.value)])))
            }
        default: nil
        }
    }
}
