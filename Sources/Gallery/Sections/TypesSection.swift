import ButtonModel
import InterfaceBuilder
import OpenButton

/// A table of every type in every state.
struct TypesSection: GallerySection {
    /// Keeps showing its column's state after a press, or after the focus has passed through.
    private final class PinnedButton: UIButton {
        var pinned: State = .normal { didSet { force(state: pinned) } }

        override var isHighlighted: Bool {
            get { super.isHighlighted }
            set { super.isHighlighted = newValue || pinned.contains(.highlighted) }
        }

        override func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {
            if pinned.contains(.focused) { force(state: pinned) }
        }
    }

    let title: String = "Types"
    let symbol: String = "square.grid.2x2"
    let summary: String = "Each type of button in each state. Only the custom title has been given a background."

    private let rows: [(name: String, type: UIButton.ButtonType, title: String?, symbol: String?)] = [
        ("system", .system, "Button", nil), ("system, image", .system, nil, "heart.fill"),
        ("custom", .custom, "Button", nil),
        ("custom, image", .custom, nil, "heart.fill"), ("detailDisclosure", .detailDisclosure, nil, nil),
        ("infoLight", .infoLight, nil, nil), ("infoDark", .infoDark, nil, nil), ("contactAdd", .contactAdd, nil, nil),
        ("close", .close, nil, nil),
    ]

    func fill(_ page: GalleryPage) {
        func cell(_ column: Int, _ row: Int) -> CGRect {
            CGRect(x: 120 + 88 * column, y: 52 + 45 * row, width: 88, height: 45)
        }
        page.addPanel(page.bounds)
        for (column, state) in ButtonState.allCases.enumerated() {
            page.addCaption(state.rawValue.replacing("+", with: ",\n"), in: cell(column, -1))
        }
        for (index, row) in rows.enumerated() {
            let y: CGFloat = cell(0, index).minY
            let rule: UIView = UIView(frame: CGRect(x: 16, y: y, width: page.bounds.width - 32, height: 1))
            rule.backgroundColor = .quaternarySystemFill
            page.addSubview(rule)
            page.addCaption(row.name, in: CGRect(x: 16, y: y, width: 104, height: 45), alignment: .left)
            for (column, state) in ButtonState.allCases.enumerated() {
                let button: PinnedButton = PinnedButton(type: row.type)
                button.setTitle(row.title, for: .normal)
                if let symbol = row.symbol { button.setImage(UIImage(systemName: symbol), for: .normal) }
                // A custom button's title is white.
                if row.type == .custom, row.title != nil {
                    button.setBackgroundImage(Sample.background(.systemGray, radius: 6), for: .normal)
                    button.frame.size = CGSize(width: 72, height: 32)
                }
                if row.symbol != nil { button.frame.size = CGSize(width: 36, height: 32) }
                button.pinned = state.controlState
                page.add(button, named: "\(row.name), \(state.rawValue)", centredIn: cell(column, index))
            }
        }
    }
}
