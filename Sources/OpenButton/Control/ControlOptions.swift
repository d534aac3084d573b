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

    public enum ContentHorizontalAlignment: Int, Sendable { case center, left, right, fill, leading, trailing }

    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }
}
