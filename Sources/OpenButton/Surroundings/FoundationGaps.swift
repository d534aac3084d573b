// What Foundation has on Apple's platforms and lacks on Linux.

extension NSAttributedString {
    /// An empty string. The parameter only keeps this apart from the initializer that Foundation hides.
    public convenience init(_: Void = ()) { self.init(string: "") }
}

/// Runs the body. Swift on Linux frees objects without a pool.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

/// The largest `Float`, which apps use for "no limit".
public let MAXFLOAT: Float = .greatestFiniteMagnitude
