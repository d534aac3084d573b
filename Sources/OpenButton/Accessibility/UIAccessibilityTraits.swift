/// What an element is and how it behaves, for a screen reader.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }

    public static let none: Self = Self([])
    public static let button: Self = Self(rawValue: 1 << 0)
    public static let link: Self = Self(rawValue: 1 << 1)
    public static let image: Self = Self(rawValue: 1 << 2)
    public static let selected: Self = Self(rawValue: 1 << 3)
    public static let playsSound: Self = Self(rawValue: 1 << 4)
    public static let keyboardKey: Self = Self(rawValue: 1 << 5)
    public static let staticText: Self = Self(rawValue: 1 << 6)
    public static let summaryElement: Self = Self(rawValue: 1 << 7)
    public static let notEnabled: Self = Self(rawValue: 1 << 8)
    public static let updatesFrequently: Self = Self(rawValue: 1 << 9)
    public static let searchField: Self = Self(rawValue: 1 << 10)
    public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
    public static let adjustable: Self = Self(rawValue: 1 << 12)
    public static let allowsDirectInteraction: Self = Self(rawValue: 1 << 13)
    public static let causesPageTurn: Self = Self(rawValue: 1 << 14)
    public static let tabBar: Self = Self(rawValue: 1 << 15)
    public static let header: Self = Self(rawValue: 1 << 16)
    public static let toggleButton: Self = Self(rawValue: 1 << 53)
}

/// What was set on a view for screen readers. Nil leaves the answer to the view's class.
struct AccessibilityValues {
    var isElement: Bool?
    var label: String?
    var hint: String?
    var value: String?
    var identifier: String?
    var traits: UIAccessibilityTraits?
    var hidesElements: Bool = false
}
