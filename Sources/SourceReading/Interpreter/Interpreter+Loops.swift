import ButtonModel
import SourceSyntax

extension Interpreter {
    /// A loop over a known list, or up to a known number, is unrolled. Any other runs once.
    func loop(_ pattern: Pattern?, over sequence: Expression?, _ body: [Statement]) -> Guard? {
        let (scope, jumps): (Scope, [Guard]) = (context.scope, frame.jumps)
        defer { (context.scope, frame.jumps) = (scope, jumps) }
        guard let pattern, let sequence else {
            if !count(while: sequence, body) { doubtLocals(changedByLoop: body, in: scope) }
            return path
        }
        var left: Guard? = path
        let isWhole: Bool = forEachElement(of: evaluate(sequence)) { element in
            guard let remaining = left else { return }
            context.scope = Scope(in: scope)
            frame.jumps = []
            guard let yes = fork(matches(pattern, element)).yes, let turn = path.and(yes)?.and(remaining) else {
                return
            }
            let earlier: Int = frame.returns.count
            // A loop that returns as soon as it finds something does not go on.
            if run(body, under: turn) == nil, frame.jumps.isEmpty, remaining.implies(turn) { left = nil }
            for result in frame.returns.dropFirst(earlier) {
                let others: [Guard] = branches.opposites(of: result.when.beyond(remaining))
                left = left.flatMap { branches.any(of: others.compactMap($0.and), origin: here("the loop goes on")) }
            }
        }
        if !isWhole { doubtLocals(changedByLoop: body, in: scope) }
        return left
    }

    /// Runs a loop such as `for (i = 0; i < titles.count; i++)`. Returns whether all its turns were known.
    private func count(while condition: Expression?, _ body: [Statement]) -> Bool {
        func goesOn() -> Bool? {
            guard case .binary(let sign, .name(let name), let end)? = condition, ["<", "<="].contains(sign),
                let counter = context.scope.variable(named: name), let now = settled(counter.value)?.number,
                let limit = settled(evaluate(end))?.number, limit - now <= Double(Limits.turns)
            else { return nil }
            return now < limit || sign == "<=" && now == limit
        }
        frame.jumps = []
        for turn in 0...Limits.turns {
            guard frame.watcher == nil, let isDue = goesOn() else {
                if turn == 0 { run(body) }
                return false
            }
            if !isDue { return true }
            // A turn that may break, continue or return leaves the later ones in doubt.
            guard run(body) == path, frame.jumps.isEmpty else { return false }
        }
        return false
    }
}
