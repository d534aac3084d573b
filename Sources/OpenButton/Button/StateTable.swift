/// A button's content by state, with UIKit's lookup: the exact state, then `.normal`, and nothing in between.
struct StateTable {
    struct Content {
        var title: String?
        var attributedTitle: NSAttributedString?
        var titleColor: UIColor?
        var shadowColor: UIColor?
        var image: UIImage?
        var backgroundImage: UIImage?
        var symbolConfiguration: UIImage.SymbolConfiguration?
        var own: OwnValues = []
    }

    private(set) var slots: [(key: UIControl.State, content: Content)] = []

    /// Highlighted cancels disabled, which leaves six slots for the eight combinations of the classic flags.
    static func key(for state: UIControl.State) -> UIControl.State {
        state.contains(.highlighted) ? state.subtracting(.disabled) : state
    }

    func exact<Value>(_ state: UIControl.State, _ value: (Content) -> Value?) -> Value? {
        let key = Self.key(for: state)
        for index in slots.indices where slots[index].key == key { return value(slots[index].content) }
        return nil
    }

    func resolved<Value>(_ state: UIControl.State, _ value: (Content) -> Value?) -> Value? {
        exact(state, value) ?? (state == .normal ? nil : exact(.normal, value))
    }

    mutating func change(_ state: UIControl.State, _ change: (inout Content) -> Void) {
        let key = Self.key(for: state)
        let index = slots.firstIndex { $0.key == key } ?? slots.count
        if index == slots.count { slots.append((key, Content())) }
        change(&slots[index].content)
    }

    /// Whether a change of state can change the button's size.
    var sizeVariesByState: Bool {
        slots.contains { key, content in
            key != .normal
                && (content.title != nil || content.attributedTitle != nil || content.image != nil
                    || content.backgroundImage != nil || content.symbolConfiguration != nil)
        }
    }
}
