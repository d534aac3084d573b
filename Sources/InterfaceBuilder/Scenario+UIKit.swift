import ButtonModel
import OpenButton

extension Appearance {
    package var style: UIUserInterfaceStyle { self == .dark ? .dark : .light }
}

extension TextSize {
    package var category: UIContentSizeCategory {
        zip(Self.allCases, UIContentSizeCategory.all).first { $0.0 == self }?.1 ?? .large
    }
}

extension ButtonState {
    /// Normal for a combination that has no name.
    package init(_ state: UIControl.State) { self = Self.allCases.first { $0.controlState == state } ?? .normal }

    package var controlState: UIControl.State {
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
