/// How much a constraint matters, from 1 to 1000. A higher priority beats any number of lower ones.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: Float

    public init(_ rawValue: Float) { self.rawValue = rawValue }
    public init(rawValue: Float) { self.rawValue = rawValue }

    public static let required: Self = Self(1000)
    public static let defaultHigh: Self = Self(750)
    public static let defaultLow: Self = Self(250)
    public static let fittingSizeLevel: Self = Self(50)

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
}
