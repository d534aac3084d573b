/// A Dynamic Type size.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    private init(_ suffix: String) { rawValue = "UICTContentSizeCategory" + suffix }

    public static let unspecified: Self = Self(rawValue: "_UICTContentSizeCategoryUnspecified")
    public static let extraSmall: Self = Self("XS")
    public static let small: Self = Self("S")
    public static let medium: Self = Self("M")
    public static let large: Self = Self("L")
    public static let extraLarge: Self = Self("XL")
    public static let extraExtraLarge: Self = Self("XXL")
    public static let extraExtraExtraLarge: Self = Self("XXXL")
    public static let accessibilityMedium: Self = Self("AccessibilityM")
    public static let accessibilityLarge: Self = Self("AccessibilityL")
    public static let accessibilityExtraLarge: Self = Self("AccessibilityXL")
    public static let accessibilityExtraExtraLarge: Self = Self("AccessibilityXXL")
    public static let accessibilityExtraExtraExtraLarge: Self = Self("AccessibilityXXXL")

    /// Every size, smallest first.
    package static let all: [Self] = [
        .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
        .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge,
        .accessibilityExtraExtraExtraLarge,
    ]

    /// The place in `all`; that of the default size for an unknown one.
    var rank: Int { Self.all.firstIndex(of: self) ?? 3 }

    /// Whether this is one of the five largest sizes.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (left: Self, right: Self) -> Bool { left.rank < right.rank }
}
