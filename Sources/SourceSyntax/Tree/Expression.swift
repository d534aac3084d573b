/// An expression of Swift or Objective-C, in one form for both.
///
/// What changes no value is dropped: parentheses, `try`, `await`, `?` and `!` after a value, `&` before an argument,
/// generic arguments, and Objective-C's `@` before a literal or a bracket.
package indirect enum Expression: Hashable, Sendable {
    /// `title`, `self`, `super`, `UIButton` or `$0`, without backticks.
    case name(String)
    /// `button.title`, `pair.0` or `pointer->field`. The base is nil in `.normal`.
    case member(Expression?, String)
    case call(Call)
    /// `titles[index]`.
    case index(Expression, [Argument])
    case string([StringPart])
    case number(Double)
    /// `true` and `YES`, or `false` and `NO`.
    case boolean(Bool)
    /// `nil` and `NULL`.
    case null
    /// An array literal, or C's list in braces.
    case array([Expression])
    case dictionary([Entry])
    /// Two or more values in parentheses.
    case tuple([Argument])
    /// `-x` or `!x`.
    case unary(String, Expression)
    /// Grouped by the language's precedence. Objective-C's `a ?: b` has the operator `??`.
    case binary(String, Expression, Expression)
    /// The operator is `=`, or a compound one such as `+=`.
    case assign(String, target: Expression, value: Expression, line: Int)
    case ternary(Expression, then: Expression, else: Expression)
    /// `x as T`, `x as? T`, `x as! T` or `(T *)x`.
    case cast(Expression, TypeName)
    /// `x is T`.
    case isKind(Expression, TypeName)
    case closure(Closure)
    /// The members of `\.title.count`, without the root type.
    case keyPath([String])
    /// The method's name in `#selector(Cart.pay(_:))` or `@selector(pay:)`, here `pay`.
    case selector(String)
    /// Statements that give a value: `if` and `switch` as expressions, and C's `({ ... })`.
    case statements([Statement])
    /// What could not be read, with the identifiers in it.
    case opaque([String])

    /// One pair of a dictionary literal.
    package struct Entry: Hashable, Sendable {
        package let key: Expression
        package let value: Expression
    }
}

/// A piece of a string literal. Escapes are resolved, and adjacent literals of C are joined.
package enum StringPart: Hashable, Sendable {
    case text(String)
    case interpolation(Expression)
}

/// A call of a function, an initialiser or a macro, or a message.
///
/// `[b setTitle:t forState:s]` calls `.member(b, "setTitle")` with `t` and `forState: s`, and `[b sizeToFit]` calls
/// `.member(b, "sizeToFit")` with nothing. `#imageLiteral(...)` calls `.name("#imageLiteral")`, and `[Item]()`
/// calls `.array([.name("Item")])`.
package struct Call: Hashable, Sendable {
    package let callee: Expression
    /// Trailing closures come last.
    package let arguments: [Argument]
    /// The line of the called name, which in a chain of calls is not the statement's first.
    package let line: Int

    /// A copy in which the argument with that label is this value.
    package func with(_ label: String, _ value: Expression) -> Call {
        let changed = Argument(label: label, value: value, isTrailing: false)
        return Call(callee: callee, arguments: arguments.filter { $0.label != label } + [changed], line: line)
    }
}

/// A value in a call, a subscript or a tuple.
package struct Argument: Hashable, Sendable {
    package let label: String?
    package let value: Expression
    /// Whether it is a closure after the parentheses.
    package let isTrailing: Bool
}

/// A closure or a block.
package struct Closure: Hashable, Sendable {
    /// Empty where the body uses `$0`.
    package let parameters: [Parameter]
    package let result: TypeName?
    /// A capture such as `[item = items.first]` is a variable at the start. `[weak self]` is dropped.
    package let body: [Statement]
    package let line: Int
}
