/// The keys that buttons answer to, by their USB HID codes.
public enum UIKeyboardHIDUsage: Int, Sendable {
    case keyboardReturnOrEnter = 0x28
    case keyboardEscape = 0x29
    case keyboardTab = 0x2B
    case keyboardSpacebar = 0x2C
    case keyboardRightArrow = 0x4F
    case keyboardLeftArrow, keyboardDownArrow, keyboardUpArrow

    /// Keys that move the focus act again while they are held; keys that press do not.
    var repeats: Bool { self != .keyboardReturnOrEnter && self != .keyboardEscape && self != .keyboardSpacebar }
}

/// The modifier keys that are held.
public struct UIKeyModifierFlags: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let shift: Self = Self(rawValue: 1 << 17)
    public static let control: Self = Self(rawValue: 1 << 18)
    public static let alternate: Self = Self(rawValue: 1 << 19)
    public static let command: Self = Self(rawValue: 1 << 20)
}

/// A key of the keyboard.
@preconcurrency @MainActor
open class UIKey: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public let keyCode: UIKeyboardHIDUsage
    public let modifierFlags: UIKeyModifierFlags

    init(_ code: UIKeyboardHIDUsage, modifiers: UIKeyModifierFlags) { (keyCode, modifierFlags) = (code, modifiers) }
}

/// One key, from when it goes down until it comes up.
@preconcurrency @MainActor
open class UIPress: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Where a key is in its press.
    public enum Phase: Int, Sendable { case began, changed, stationary, ended, cancelled }

    public let key: UIKey?
    public internal(set) var phase: Phase = .began
    public internal(set) var timestamp: TimeInterval

    /// The responder that the key went down on.
    public internal(set) weak var responder: UIResponder?

    init(_ key: UIKey, time: TimeInterval) { (self.key, timestamp) = (key, time) }

    /// Whether this is one of the keys that press a button.
    var isSelect: Bool { key?.keyCode == .keyboardSpacebar || key?.keyCode == .keyboardReturnOrEnter }
}
