/// How much source is read. What lies past a limit is a `Problem` or an opaque statement.
package enum Limits {
    /// The size of a file in bytes. Generated source seldom reaches a tenth of it.
    package static let fileSize: Int = 16 << 20
    /// The levels of a tree, counting each bracket, each `else if` and each link in a chain of members or operators.
    /// It keeps every recursive walk of the tree, and its release, within a thread's stack.
    package static let nesting: Int = 200
    /// Strings inside the interpolations of strings.
    package static let interpolations: Int = 64
}
