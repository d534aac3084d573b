/// The first stored property of every class that inherits directly from `NSObject`.
///
/// On Linux, Core Foundation takes bits 8 to 17 of any object's first property for the number of its type. Where they
/// are zero it does not ask `isEqual`, and traps. Attributed strings compare their values that way.
package struct FoundationTag: Sendable {
    private let bits: UInt64 = 1 << 8

    package init() {}
}
