#if os(Linux) || canImport(UIKit)
    /// Values by state, with a kinder fallback than UIKit's: the exact state; then, of the flags that are on,
    /// disabled, highlighted, selected and focused; then normal.
    struct StateValues<Value> {
        private var values: [UInt: Value] = [:]

        /// Whether anything was ever set, even if it was removed again.
        private(set) var isInUse: Bool = false

        subscript(exactly state: UIControl.State) -> Value? {
            get { values[state.rawValue] }
            set {
                values[state.rawValue] = newValue
                isInUse = isInUse || newValue != nil
            }
        }

        func resolved(for state: UIControl.State) -> Value? { source(for: state).flatMap { values[$0.rawValue] } }

        func fallsToNormal(in state: UIControl.State) -> Bool { source(for: state) == .normal }

        /// Whether the value that shows was made for being pressed or disabled, and so needs no dimming.
        func isMadeToMeasure(for state: UIControl.State) -> Bool {
            source(for: state)?.isDisjoint(with: [.highlighted, .disabled]) == false
        }

        private func source(for state: UIControl.State) -> UIControl.State? {
            guard !values.isEmpty else { return nil }
            let candidates: [UIControl.State] = [state, .disabled, .highlighted, .selected, .focused, .normal]
            return candidates.first { state.contains($0) && values[$0.rawValue] != nil }
        }
    }
#endif
