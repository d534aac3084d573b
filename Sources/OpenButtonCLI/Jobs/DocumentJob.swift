import OpenButton

/// All that is to be done with one document. Jobs and results are plain data, so that any process can do the work.
struct DocumentJob: Codable, Sendable {
    let path: String
    let projectRoot: String
    let screen: Screen
    /// Facts are those of the first.
    let appearances: [Appearance]
    let pictures: PictureRequest?
}

struct PictureRequest: Codable, Sendable {
    enum Format: String, CaseIterable, Codable {
        case png, svg
    }

    let folder: String
    let format: Format
    let states: [ButtonState]
    let includesScenes: Bool
}

enum Appearance: String, CaseIterable, Codable {
    case light, dark

    var style: UIUserInterfaceStyle { self == .dark ? .dark : .light }
}

enum ButtonState: String, CaseIterable, Codable {
    case normal, highlighted, selected
    case selectedHighlighted = "selected+highlighted"
    case disabled
    case selectedDisabled = "selected+disabled"
    case focused

    var controlState: UIControl.State {
        switch self {
        case .normal: .normal
        case .highlighted: .highlighted
        case .selected: .selected
        case .selectedHighlighted: [.selected, .highlighted]
        case .disabled: .disabled
        case .selectedDisabled: [.selected, .disabled]
        case .focused: .focused
        }
    }
}
