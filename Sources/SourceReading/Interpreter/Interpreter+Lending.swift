import ButtonModel
import SourceSyntax

/// Arguments that are passed as `&variable`.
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
}
