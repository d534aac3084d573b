/// How a snapshot is stored.
public enum SnapshotFormat: Sendable {
    /// The pixels.
    case png
    /// A tree of frames, which shows in a code review and does not depend on fonts' shapes.
    case text
}

/// When a snapshot becomes the reference.
public enum SnapshotRecordMode: String, Sendable {
    /// A missing reference is a failure.
    case never
    /// Missing references are written, and the others compared.
    case missing
    /// Every reference is written afresh.
    case all

    static let variable: String = "OPENBUTTON_RECORD"

    init(environment: [String: String]) throws {
        let value = environment[Self.variable, default: ""]
        guard let mode = value.isEmpty ? .never : Self(rawValue: value.lowercased()) else {
            throw SnapshotError(.invalid, "\(Self.variable) is \(value.quoted). Set it to never, missing or all.")
        }
        self = mode
    }
}

/// How far a PNG may differ from its reference.
public struct SnapshotTolerance: Sendable {
    /// How far a channel may be off, out of 255, before its pixel counts as different.
    public var channel: Int
    /// The share of pixels that may be different, from 0 to 1.
    public var pixels: Double

    public init(channel: Int = 0, pixels: Double = 0) { (self.channel, self.pixels) = (channel, pixels) }

    /// No pixel may differ at all.
    public static let exact: Self = Self()
}

/// The settings of a snapshot that most tests leave alone.
public struct SnapshotOptions: Sendable {
    /// Only PNGs have one.
    public var tolerance: SnapshotTolerance
    /// Nil takes the mode from the environment variable `OPENBUTTON_RECORD`, else `never`.
    public var record: SnapshotRecordMode?
    /// Where references are kept. Nil is `__Snapshots__/<test file's name>` beside the test file.
    public var directory: URL?
    /// The points drawn around the view, for shadows and the focus ring. Nil is 8, or none for a window.
    public var margin: CGFloat?

    public init(
        tolerance: SnapshotTolerance = .exact, record: SnapshotRecordMode? = nil, directory: URL? = nil,
        margin: CGFloat? = nil
    ) {
        (self.tolerance, self.record, self.directory, self.margin) = (tolerance, record, directory, margin)
    }
}

/// A snapshot that failed. The description says what to do next.
public struct SnapshotError: LocalizedError, CustomStringConvertible {
    /// Why it failed.
    public enum Reason: Sendable {
        /// There is no reference.
        case missing
        /// The view does not match the reference.
        case different
        /// A file could not be read or written.
        case file
        /// The snapshot cannot be taken as it was asked for.
        case invalid
    }

    public let reason: Reason
    public let description: String

    init(_ reason: Reason, _ description: String) { (self.reason, self.description) = (reason, description) }

    public var errorDescription: String? { description }
}
