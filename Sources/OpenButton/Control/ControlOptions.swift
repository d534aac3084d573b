extension UIControl {
    /// A set of flags, so that states combine: `[.selected, .highlighted]` is a state of its own.
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: State = State([])
        public static let highlighted: State = State(rawValue: 1 << 0)
        public static let disabled: State = State(rawValue: 1 << 1)
        public static let selected: State = State(rawValue: 1 << 2)
        public static let focused: State = State(rawValue: 1 << 3)
        /// The bits that a subclass may add by overriding `state`.
        public static let application: State = State(rawValue: 0x00FF_0000)
        public static let reserved: State = State(rawValue: 0xFF00_0000)
    }

    /// The things that can happen to a control, as a set of flags.
    public struct Event: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let touchDown: Event = Event(rawValue: 1 << 0)
        /// Sent with `touchDown` for the second and later taps in quick succession.
        public static let touchDownRepeat: Event = Event(rawValue: 1 << 1)
        /// "Inside" reaches 70 pt past the bounds, for this and the other drag and lift events.
        public static let touchDragInside: Event = Event(rawValue: 1 << 2)
        public static let touchDragOutside: Event = Event(rawValue: 1 << 3)
        public static let touchDragEnter: Event = Event(rawValue: 1 << 4)
        public static let touchDragExit: Event = Event(rawValue: 1 << 5)
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
        public static let touchCancel: Event = Event(rawValue: 1 << 8)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        /// A button's tap, whether by finger, key or screen reader.
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        public static let menuActionTriggered: Event = Event(rawValue: 1 << 14)
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        public static let allTouchEvents: Event = Event(rawValue: 0xFFF)
        public static let allEditingEvents: Event = Event(rawValue: 0xF0000)
        public static let applicationReserved: Event = Event(rawValue: 0x0F00_0000)
        public static let systemReserved: Event = Event(rawValue: 0xF000_0000)
        public static let allEvents: Event = Event(rawValue: 0xFFFF_FFFF)
    }

    /// Where a control's content sits across its width.
    public enum ContentHorizontalAlignment: Int, Sendable { case center, left, right, fill, leading, trailing }

    /// Where a control's content sits in its height.
    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }
}
