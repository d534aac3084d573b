/// An unknown of a `Solver`.
package struct Variable: Hashable, Sendable {
    let id: Int
}

/// A sum of multiples of variables, and a constant.
package struct Expression: Sendable {
    struct Term: Sendable {
        var id: Int
        var coefficient: Double
    }

    var terms: [Term] = []
    package internal(set) var constant: Double

    package init(_ constant: Double) { self.constant = constant }

    package init(_ variable: Variable) {
        terms = [Term(id: variable.id, coefficient: 1)]
        constant = 0
    }

    package var isConstant: Bool { terms.isEmpty }

    /// This plus `factor` times `other`. A variable may then occur twice; the solver adds those up.
    package func adding(_ other: Expression, times factor: Double) -> Expression {
        var sum = Expression(constant + factor * other.constant)
        guard factor != 0, !other.terms.isEmpty else {
            sum.terms = terms
            return sum
        }
        let count = terms.count + other.terms.count
        sum.terms = Array(unsafeUninitializedCapacity: count) { buffer, filled in
            filled = buffer.initialize(fromContentsOf: terms)
            for term in other.terms {
                buffer.initializeElement(at: filled, to: Term(id: term.id, coefficient: factor * term.coefficient))
                filled += 1
            }
        }
        return sum
    }

    package static func + (left: Self, right: Self) -> Self { left.adding(right, times: 1) }
    package static func - (left: Self, right: Self) -> Self { left.adding(right, times: -1) }
    package static func + (left: Self, right: Double) -> Self { left.adding(Self(right), times: 1) }
    package static func - (left: Self, right: Double) -> Self { left + -right }
    package static func * (left: Self, right: Double) -> Self { Self(0).adding(left, times: right) }
}

/// Says that an expression is zero, at most zero or at least zero.
package struct Constraint: Sendable {
    package enum Relation: Sendable { case atMost, equal, atLeast }

    package var expression: Expression
    package var relation: Relation

    package init(_ left: Expression, _ relation: Relation, _ right: Expression) {
        (expression, self.relation) = (left - right, relation)
    }
}
