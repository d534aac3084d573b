import OpenButton
import ProjectFiles

/// What UIKit raises an exception for while it loads a nib. Its API cannot throw, so these are reported instead.
@MainActor
package enum NibProblems {
    private static var collected: [Diagnostic]?

    /// Always written out as well, since the app's next line may be an `as!` that ends the program.
    static func report(_ problem: Diagnostic) {
        collected?.append(problem)
        Warnings.report(problem.description)
    }

    /// Runs `body`, and returns its result with the problems that it met.
    package static func collect<Value>(during body: () throws -> Value) rethrows -> (Value, [Diagnostic]) {
        let outer: [Diagnostic]? = collected
        collected = []
        defer { collected = outer.map { $0 + (collected ?? []) } }
        return (try body(), collected ?? [])
    }
}
