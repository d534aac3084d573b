// Draws a StyledButton in every position and state, light and dark. Usage: StyledButtons PICTURE.png
import OpenButtonExtras

@MainActor
func makeButton(_ position: ImagePosition, in state: UIControl.State) -> StyledButton {
    let button: StyledButton = StyledButton()
    button.titleLabel?.font = .systemFont(ofSize: 15)
    button.setTitle("Like", for: .normal)
    button.setTitle("Liked", for: .selected)
    button.setImage(UIImage(systemName: "heart"), for: .normal)
    button.setImage(UIImage(systemName: "heart.fill"), for: .selected)
    (button.imagePosition, button.imageTitleSpacing) = (position, 6)
    button.contentEdgeInsets = UIEdgeInsets(top: 8, left: 12, bottom: 8, right: 12)
    button.layer.cornerRadius = 10
    button.setBorderWidth(1, for: .normal)
    let looks: [(state: UIControl.State, ink: UIColor, fill: UIColor, border: UIColor)] = [
        (.normal, .systemBlue, .clear, .systemBlue),
        (.highlighted, .systemBlue, UIColor.systemBlue.withAlphaComponent(0.2), .systemBlue),
        (.selected, .white, .systemBlue, .clear),
        ([.selected, .highlighted], .white, .systemIndigo, .clear),
        (.disabled, .tertiaryLabel, .tertiarySystemFill, .clear),
    ]
    for look in looks {
        button.setTitleColor(look.ink, for: look.state)
        button.setImageTintColor(look.ink, for: look.state)
        button.setBackgroundColor(look.fill, for: look.state)
        button.setBorderColor(look.border, for: look.state)
    }
    button.isSelected = state.contains(.selected)
    button.isHighlighted = state.contains(.highlighted)
    button.isEnabled = !state.contains(.disabled)
    button.sizeToFit()
    return button
}

@MainActor
func makeSheet(_ style: UIUserInterfaceStyle) -> UIView {
    let sheet: UIView = UIView(frame: CGRect(x: 0, y: style == .dark ? 410 : 0, width: 760, height: 410))
    (sheet.overrideUserInterfaceStyle, sheet.backgroundColor) = (style, .systemBackground)
    func add(_ view: UIView, column: Int, row: Int) {
        view.frame.origin = CGPoint(
            x: (64 + 105 * CGFloat(column) - view.bounds.width / 2).rounded(),
            y: (max(22, 72 * CGFloat(row)) - view.bounds.height / 2).rounded())
        sheet.addSubview(view)
    }
    func caption(_ text: String) -> UILabel {
        let label: UILabel = UILabel(frame: .zero)
        (label.text, label.numberOfLines, label.textAlignment) = (text, 0, .center)
        (label.font, label.textColor) = (.systemFont(ofSize: 13), .secondaryLabel)
        label.sizeToFit()
        return label
    }
    let states: [(name: String, flags: UIControl.State)] = [
        ("normal", .normal), ("highlighted", .highlighted), ("selected", .selected),
        ("selected and\nhighlighted", [.selected, .highlighted]), ("disabled", .disabled),
    ]
    for (row, state) in zip(1..., states) { add(caption(state.name), column: 0, row: row) }
    for (column, position) in zip(1..., ImagePosition.allCases) {
        add(caption(".\(position)"), column: column, row: 0)
        for (row, state) in zip(1..., states) { add(makeButton(position, in: state.flags), column: column, row: row) }
    }
    return sheet
}

let page: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 760, height: 820))
page.addSubview(makeSheet(.light))
page.addSubview(makeSheet(.dark))
page.layoutIfNeeded()
let picture: Data = UIGraphicsImageRenderer(bounds: page.bounds).pngData { page.layer.render(in: $0.cgContext) }
try picture.write(to: URL(fileURLWithPath: CommandLine.arguments.dropFirst().first ?? "styled-button.png"))
