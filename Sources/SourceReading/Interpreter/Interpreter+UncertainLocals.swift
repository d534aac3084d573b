import ButtonModel
import SourceSyntax

/// Local variables that are changed by code which may run any number of times, or not at all.
extension Interpreter {
    /// A function that is not read here may run its closure at once, as `DispatchQueue.sync` does.
    func doubtLocals(changedBy arguments: [Labelled]) {
        for argument in arguments {
            guard case .function(let callable)? = argument.value.only, case .closure(let closure) = callable.kind
            else { continue }
            for variable in locals(changedBy: closure.body, in: callable.context.scope) {
                let changed: Choice = unknown("a closure may have changed it", typed: variable.typed)
                store(union([variable.value, changed], origin: here("whether the closure has run")), in: variable)
            }
        }
    }

    /// A loop of unknown length is read once. That finds its texts, but not what it counts or flags.
    func doubtLocals(changedByLoop body: [Statement], in scope: Scope) {
        for variable in locals(changedBy: body, in: scope) {
            let words: String = "it rests on how often a loop runs"
            let new: Choice = variable.value.map { value in
                switch value {
                case .number, .flag: unknown(words, typed: variable.typed).options[0].value
                case .list(let items): .list(withUnknownCount(items))
                default: value
                }
            }
            store(new, in: variable)
        }
    }

    /// The same elements, in a list that is not said to be empty or to have just these.
    func withUnknownCount(_ items: [Value.Item]) -> [Value.Item] {
        items.map { item in
            var item: Value.Item = item
            item.isCounted = false
            return item
        }
    }

    /// Views and constraints are left out, since their changes are recorded as they happen.
    private func locals(changedBy body: [Statement], in scope: Scope) -> [Variable] {
        var found: [Variable] = []
        _ = body.containsExpression { expression in
            if let variable = expression.changedName.flatMap(scope.variable(named:)), !variable.value.holdsViews,
                !found.contains(where: { $0 === variable })
            {
                found.append(variable)
            }
            return false
        }
        return found
    }
}

extension Expression {
    fileprivate var changedName: String? {
        switch self {
        case .assign(_, .name(let name), _, _), .unary("++", .name(let name)), .unary("--", .name(let name)):
            return name
        case .call(let call):
            guard case .member(.name(let name)?, let method) = call.callee else { return nil }
            return Self.mutators.contains(method) ? name : nil
        default: return nil
        }
    }
}
