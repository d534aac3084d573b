/// One way through a script's branches: the arms that are asked for. Every other branch takes its usual arm.
package struct Variant: Sendable {
    /// It never names a branch that is defined by others.
    package var arms: Guard

    package init(arms: Guard = .always) { self.arms = arms }
}

/// Finds arms under which some guards hold and others do not.
package struct ArmSearch {
    private let branches: [Branch]
    /// Whether the view may be seen without the methods that fill it.
    private let skipsFilling: Bool
    /// The search gives up after this many tries, since in general it is exponential.
    private var tries: Int = 2_000

    package init(branches: [Branch], skipsFilling: Bool) {
        self.branches = branches
        self.skipsFilling = skipsFilling
    }

    /// Extends `given`; nil if that cannot be done.
    package mutating func arms(meeting wanted: Guard, avoiding unwanted: [Guard], given: Guard) -> Guard? {
        solve(wanted.clauses.map { [Guard($0)] } + unwanted.map(opposite), given: given)
    }

    /// The ways for a guard to fail.
    private func opposite(_ when: Guard) -> [Guard] {
        let ways: [Guard.Clause] = when.clauses.compactMap { clause in
            let others: UInt64 = branches[clause.branch].arms & ~clause.arms
            return others == 0 ? nil : Guard.Clause(branch: clause.branch, arms: others)
        }
        // Leaving an event out changes the least.
        func isEvent(_ clause: Guard.Clause) -> Bool {
            if case .event = branches[clause.branch].kind { true } else { false }
        }
        return (ways.filter(isEvent) + ways.filter { !isEvent($0) }).map(Guard.init)
    }

    /// Each need is a list of guards, one of which must hold.
    private mutating func solve(_ needs: [[Guard]], given: Guard) -> Guard? {
        let open: [[Guard]] = needs.filter { !$0.contains(where: given.implies) }
        guard let need = open.first else { return given }
        for way in need {
            tries -= 1
            guard tries > 0 else { return nil }
            guard let (plain, further) = unfold(way), let both = given.and(plain) else { continue }
            if let found = solve(further + open.dropFirst(), given: both) { return found }
        }
        return nil
    }

    /// Splits a guard into arms that can be chosen, and needs that stand for the branches defined by others.
    private func unfold(_ way: Guard) -> (Guard, [[Guard]])? {
        var plain: Guard? = .always
        var needs: [[Guard]] = []
        for clause in way.clauses {
            let arms: UInt64 = clause.arms & branches[clause.branch].arms
            switch branches[clause.branch].kind {
            case .anyOf(let guards) where arms == Branch.yes: needs.append(guards)
            case .anyOf(let guards) where arms == Branch.no: needs += guards.map(opposite)
            case .anyOf: break
            case .filling where arms == Branch.no && !skipsFilling: return nil
            default: plain = arms == 0 ? nil : plain?.and(Guard(branch: clause.branch, arms: arms))
            }
        }
        return plain.map { ($0, needs) }
    }
}
