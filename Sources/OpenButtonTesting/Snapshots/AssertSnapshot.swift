/// Compares a view, as it is now, with a stored reference.
///
///     try assertSnapshot(of: screen.window)
///
/// The reference is named after the test. Give each a name when a test takes several, or has arguments.
/// - Throws: A `SnapshotError`.
@MainActor
public func assertSnapshot(
    of view: UIView, as format: SnapshotFormat = .png, named name: String? = nil,
    options: SnapshotOptions = SnapshotOptions(), filePath: String = #filePath, test: String = #function,
    line: Int = #line
) throws {
    let store = try SnapshotStore(format, names: [name], options: options, filePath: filePath, test: test, line: line)
    switch format {
    case .png: try store.check(ViewPicture.png(ViewPicture.image(of: view, margin: options.margin)))
    case .text: try store.check(FrameTree.file(FrameTree.lines(of: view)))
    }
}

/// Compares a control, in one state, with a stored reference. Its own state is restored afterwards.
@MainActor
public func assertSnapshot(
    of control: UIControl, in state: UIControl.State, as format: SnapshotFormat = .png, named name: String? = nil,
    options: SnapshotOptions = SnapshotOptions(), filePath: String = #filePath, test: String = #function,
    line: Int = #line
) throws {
    let store = try SnapshotStore(
        format, names: [name, state.name], options: options, filePath: filePath, test: test, line: line)
    _ = try control.inEach(of: [state]) {
        switch format {
        case .png: try store.check(ViewPicture.png(ViewPicture.image(of: control, margin: options.margin)))
        case .text: try store.check(FrameTree.file(FrameTree.lines(of: control)))
        }
    }
}

/// Compares a labelled sheet of a control in all its states with a stored reference. Its own state is restored.
@MainActor
public func assertSnapshot(
    ofAllStates control: UIControl, as format: SnapshotFormat = .png, named name: String? = nil,
    options: SnapshotOptions = SnapshotOptions(), filePath: String = #filePath, test: String = #function,
    line: Int = #line
) throws {
    let store = try SnapshotStore(
        format, names: [name, "states"], options: options, filePath: filePath, test: test, line: line)
    let states: [UIControl.State] = [
        .normal, .highlighted, .selected, [.selected, .highlighted], .disabled, [.selected, .disabled], .focused,
    ]
    switch format {
    case .png:
        let rows = try control.inEach(of: states) { try ViewPicture.image(of: control, margin: options.margin) }
        try store.check(ViewPicture.png(ViewPicture.sheet(rows, scale: control.traitCollection.displayScale)))
    case .text:
        let rows = try control.inEach(of: states) { FrameTree.lines(of: control, depth: 1) }
        try store.check(FrameTree.file(rows.flatMap { ["\($0.name):"] + $0.value }))
    }
}

extension UIControl {
    /// Runs `body` in each state, and puts the state and the focus back.
    fileprivate func inEach<Value>(of states: [State], _ body: () throws -> Value) throws
        -> [(name: String, value: Value)]
    {
        guard !isPressed else {
            throw SnapshotError(.invalid, "\(summary) is being pressed. End the press, or take it with no state.")
        }
        let original: State = [
            isEnabled ? [] : .disabled, isSelected ? .selected : [], isHighlighted ? .highlighted : [],
            isFocused ? .focused : [],
        ]
        defer {
            force(state: original)
            // Disabling took the window's focus away.
            if isFocused { UIFocusSystem.focusSystem(for: self)?.requestFocusUpdate(to: self) }
            layoutIfNeeded()
        }
        return try states.map { state in
            force(state: state)
            return (state.name, try body())
        }
    }
}
