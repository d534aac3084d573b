import ButtonModel
import SourceSyntax

/// Variables that other code may change: those passed as `&variable`, and those that a closure assigns to.
extension Interpreter {
    /// The variable is unknown from here on, unless the function is read and gives it back. A view stays that view.
    func lend(_ target: Expression, as label: String?) -> Labelled {
        var argument = Labelled(label, evaluate(target))
        guard !argument.value.holdsViews || argument.value.only?.items != nil else { return argument }
        if !argument.value.holdsViews {
            assign(unknown("a function may change it", typed: argument.value.typed), to: target)
        }
        // Objective-C writes through a pointer, which is not followed.
        guard !frame.unit.isObjectiveC else { return argument }
        argument.giveBack = { [unowned self, context] value in inside(context) { assign(value, to: target) } }
        return argument
    }

    /// At the end of a function, while its parameters are still in scope.
    func giveBack(_ arguments: [Labelled], from member: Member) {
        guard !member.unit.isObjectiveC else { return }
        var parameters: ArraySlice<Parameter> = member.parameters[...]
        for argument in arguments {
            parameters = parameters.drop { $0.label != argument.label }
            guard let name = parameters.popFirst()?.name else { return }
            if let variable = context.scope.variable(named: name) { argument.giveBack?(variable.value) }
        }
    }

    /// A function that is not read may run its closure at once, as `DispatchQueue.sync` does.
    func doubtLocals(changedBy arguments: [Labelled]) {
        for case .function(let callable)? in arguments.map(\.value.only) {
            guard case .closure(let closure) = callable.kind else { continue }
            _ = closure.body.containsExpression { expression in
                guard case .assign(_, .name(let name), _, _) = expression,
                    let variable = callable.context.scope.variable(named: name), !variable.value.holdsViews
                else { return false }
                let changed: Choice = unknown("a closure may have changed it", typed: variable.typed)
                store(union([variable.value, changed], origin: here("whether the closure has run")), in: variable)
                return false
            }
        }
    }
}
