/// A tap that a person could not have made.
public struct TapError: LocalizedError, CustomStringConvertible {
    /// What stood in the way.
    public enum Reason: Sendable {
        case notInWindow, hidden, disabled, interactionOff, noArea, offScreen, outsideParent, covered, refused, busy
    }

    public let reason: Reason
    public let description: String

    public var errorDescription: String? { description }
}
