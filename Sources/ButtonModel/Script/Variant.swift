/// One way through a script's branches: the arms that are asked for. Every other branch takes its usual arm.
package struct Variant: Sendable {
    /// It never names a branch that is defined by others.
    package var arms: Guard

    package init(arms: Guard = .always) { self.arms = arms }
}

/// Finds arms under which some guards hold and others do not.
package struct ArmSearch {
    private enum Need {
        /// One of these must hold.
        case anyOf([Guard])
        case not(Guard)
    }

    private let branches: [Branch]
    /// What is still to be met. The next is last.
    private var needs: [Need] = []
    /// Whether the view may be seen without the methods that fill it.
    private let skipsFilling: Bool
    private var tries: Int = 0

    package init(branches: [Branch], skipsFilling: Bool) {
        self.branches = branches
        self.skipsFilling = skipsFilling
    }

    /// Whether it stopped with no answer. In general the search is exponential.
    package var hasGivenUp: Bool { !Budget.armTries.allows(tries) }

    /// Extends `given`; nil if that cannot be done.
    package mutating func arms(meeting wanted: Guard, avoiding unwanted: [Guard], given: Guard) -> Guard? {
        // As one need, all its plain arms are taken before any choice is made that could contradict them.
        needs = ([.anyOf([wanted])] + unwanted.map(Need.not)).reversed()
        return solve(given: given)?.keeping { if case .anyOf = branches[$0.branch].kind { false } else { true } }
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

    /// Leaves `needs` as it was if it fails.
    private mutating func solve(given: Guard) -> Guard? {
        var taken: [Need] = []
        defer { needs += taken.reversed() }
        while let need = needs.popLast() {
            taken.append(need)
            guard let ways = ways(to: need, given: given) else { continue }
            for way in ways {
                tries += 1
                guard !hasGivenUp else { return nil }
                guard given.allows(way), let (plain, further) = unfold(way.beyond(given)), let both = given.and(plain)
                else { continue }
                needs += further.reversed()
                if let found = solve(given: both) { return found }
                needs.removeLast(further.count)
            }
            return nil
        }
        return given
    }

    /// Nil if it is met already.
    private func ways(to need: Need, given: Guard) -> [Guard]? {
        let ways: [Guard] =
            switch need {
            case .anyOf(let guards): guards
            case .not(let when): opposite(when)
            }
        return ways.contains(where: given.implies) ? nil : ways
    }

    /// The arms of a guard, and the needs that stand for its branches that are defined by others.
    ///
    /// Those branches are among the arms too. So each is unfolded once, and one that is wanted both ways fails at once.
    private func unfold(_ way: Guard) -> (Guard, [Need])? {
        var plain: Guard? = .always
        var needs: [Need] = []
        for clause in way.clauses {
            let arms: UInt64 = clause.arms & branches[clause.branch].arms
            switch branches[clause.branch].kind {
            case .anyOf(let guards) where arms == Branch.yes: needs.append(.anyOf(guards))
            case .anyOf(let guards) where arms == Branch.no: needs += guards.map(Need.not)
            case .anyOf: continue
            case .filling where arms == Branch.no && !skipsFilling: return nil
            default: break
            }
            plain = arms == 0 ? nil : plain?.and(Guard(branch: clause.branch, arms: arms))
        }
        return plain.map { ($0, needs) }
    }
}
