/// The simplex method over the variables that may not be negative: slacks and errors.
///
/// Each basic variable has a row in terms of the others, which are zero. Rows are sorted by id and every choice goes
/// to the lowest id (Bland's rule), so the result is always the same and the method cannot cycle.
struct Tableau {
    static let epsilon: Double = 1e-9

    private(set) var rows: [Expression?] = []
    /// Variables that are held at zero for good, and so drop out of every row.
    private(set) var isFrozen: [Bool] = []
    /// For each variable, the basic variables whose rows hold it, and perhaps some that once did.
    private var columns: [[Int]] = []
    private var costs: [Double] = []
    private var costed: [Int] = []
    private var candidates: Heap = Heap()

    mutating func reserve(_ count: Int) {
        rows.reserveCapacity(count)
        isFrozen.reserveCapacity(count)
        columns.reserveCapacity(count)
        costs.reserveCapacity(count)
    }

    mutating func addVariable() -> Int {
        rows.append(nil)
        isFrozen.append(false)
        columns.append([])
        costs.append(0)
        return rows.count - 1
    }

    func value(of id: Int) -> Double { rows[id]?.constant ?? 0 }

    /// `row` holds only variables that are not basic, and its constant is not negative.
    mutating func makeBasic(_ id: Int, row: Expression) {
        rows[id] = row
        for term in row.terms { columns[term.id].append(id) }
    }

    /// Makes `row` zero if the other rows allow it; otherwise leaves the constraints as they were.
    mutating func require(zero row: Expression, using artificial: Int, tolerance: Double) -> Bool {
        makeBasic(artificial, row: row.constant < 0 ? row * -1 : row)
        minimize([Expression.Term(id: artificial, coefficient: 1)], keepingOptimum: false)
        let isMet = value(of: artificial) <= tolerance
        if isMet, let rest = rows[artificial]?.terms.first(where: { !isFrozen[$0.id] }) {
            rows[artificial]?.constant = 0
            pivot(entering: rest.id, leaving: artificial)
        }
        rows[artificial] = nil
        isFrozen[artificial] = true
        return isMet
    }

    /// - Parameter keepingOptimum: Whether to freeze each variable whose rise would cost, so that no later
    ///   objective can gain at this one's expense.
    mutating func minimize(_ objective: [Expression.Term], keepingOptimum: Bool) {
        for term in objective where !isFrozen[term.id] {
            guard let row = rows[term.id] else {
                addCost(term.coefficient, to: term.id)
                continue
            }
            for part in row.terms { addCost(term.coefficient * part.coefficient, to: part.id) }
        }
        // Far more than any real system needs; rounding could otherwise defeat Bland's rule.
        var budget = 1000 + 50 * rows.count
        while let entering = candidates.pop() {
            guard costs[entering] < -Self.epsilon, budget > 0, let leaving = leavingRow(for: entering) else { continue }
            budget -= 1
            pivot(entering: entering, leaving: leaving)
            let cost = costs[entering]
            costs[entering] = 0
            for term in rows[entering]?.terms ?? [] { addCost(cost * term.coefficient, to: term.id) }
        }
        for id in costed {
            if keepingOptimum, costs[id] > Self.epsilon, rows[id] == nil { isFrozen[id] = true }
            costs[id] = 0
        }
        costed.removeAll(keepingCapacity: true)
    }

    private mutating func addCost(_ cost: Double, to id: Int) {
        guard !isFrozen[id] else { return }
        if costs[id] == 0 { costed.append(id) }
        costs[id] += cost
        if costs[id] < -Self.epsilon { candidates.push(id) }
    }

    private func leavingRow(for entering: Int) -> Int? {
        var best: (id: Int, ratio: Double)?
        for id in columns[entering] {
            guard let coefficient = rows[id]?.coefficient(of: entering), coefficient < -Self.epsilon else { continue }
            let ratio = max(0, value(of: id)) / -coefficient
            if let best, ratio > best.ratio + Self.epsilon || ratio > best.ratio - Self.epsilon && id > best.id {
                continue
            }
            best = (id, ratio)
        }
        return best?.id
    }

    private mutating func pivot(entering: Int, leaving: Int) {
        guard var row = rows[leaving] else { return }
        rows[leaving] = nil
        row.terms.removeAll { isFrozen[$0.id] }
        let place = row.terms.firstIndex { $0.id > leaving } ?? row.terms.count
        row.terms.insert(Expression.Term(id: leaving, coefficient: -1), at: place)
        row.solve(for: entering)
        let users = columns[entering]
        columns[entering] = []
        for id in users { substitute(row, for: entering, in: id) }
        makeBasic(entering, row: row)
    }

    private mutating func substitute(_ replacement: Expression, for variable: Int, in id: Int) {
        guard let old = rows[id], let factor = old.coefficient(of: variable) else { return }
        var merged = Expression(old.constant + factor * replacement.constant)
        merged.terms.reserveCapacity(old.terms.count + replacement.terms.count)
        var (own, other) = (0, 0)
        while own < old.terms.count || other < replacement.terms.count {
            let first = own < old.terms.count ? old.terms[own].id : .max
            let second = other < replacement.terms.count ? replacement.terms[other].id : .max
            var term = Expression.Term(id: min(first, second), coefficient: 0)
            if first <= second {
                term.coefficient = old.terms[own].coefficient
                own += 1
            }
            if second <= first {
                term.coefficient += factor * replacement.terms[other].coefficient
                other += 1
            }
            guard term.id != variable, !isFrozen[term.id], abs(term.coefficient) > Self.epsilon else { continue }
            merged.terms.append(term)
            if second < first { columns[term.id].append(id) }
        }
        rows[id] = merged
    }
}

extension Expression {
    /// For terms that are sorted by id.
    fileprivate func coefficient(of id: Int) -> Double? {
        var (low, high) = (0, terms.count)
        while low < high {
            let middle = (low + high) / 2
            if terms[middle].id < id { low = middle + 1 } else { high = middle }
        }
        return low < terms.count && terms[low].id == id ? terms[low].coefficient : nil
    }

    /// Turns "this is zero" into what the variable, which occurs once, must then be.
    mutating func solve(for id: Int) {
        guard let place = terms.firstIndex(where: { $0.id == id }) else { return }
        let factor = -1 / terms.remove(at: place).coefficient
        constant *= factor
        for index in terms.indices { terms[index].coefficient *= factor }
    }
}
