/// A tap that a person could not have made.
public struct TapError: LocalizedError, CustomStringConvertible {
    /// What stood in the way.
    public enum Reason: Sendable {
        case notInWindow, hidden, disabled, interactionOff, noArea, offScreen, outsideParent, covered, refused, busy
    }

    /// For a test that expects the tap to fail.
    public let reason: Reason
    /// Names the button and what stood in the way.
    public let description: String

    public var errorDescription: String? { description }
}
