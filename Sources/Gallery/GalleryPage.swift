import OpenButton

/// The area that a section fills.
final class GalleryPage: UIView {
    /// A button, or a backdrop with one on it, and what it is an example of.
    typealias Card = (caption: String, button: UIView)

    static let size: CGSize = CGSize(width: 752, height: 468)
    private static let columns: Int = 4
    private static let gap: CGFloat = 12

    /// Shows a line in the window's footer.
    var report: (String) -> Void = { _ in }

    /// There is room for 16. A button with no size gets its natural one.
    func addCards(_ cards: [Card]) {
        let rows: Int = max(3, (cards.count + Self.columns - 1) / Self.columns)
        let width: CGFloat = ((Self.size.width + Self.gap) / CGFloat(Self.columns)).rounded(.down)
        let height: CGFloat = ((Self.size.height + Self.gap) / CGFloat(rows)).rounded(.down)
        for (index, card) in cards.enumerated() {
            let frame: CGRect = CGRect(
                x: CGFloat(index % Self.columns) * width, y: CGFloat(index / Self.columns) * height,
                width: width - Self.gap, height: height - Self.gap)
            addPanel(frame)
            let (caption, stage): (CGRect, CGRect) = frame.divided(atDistance: 30, from: .maxYEdge)
            addCaption(card.caption, in: caption.insetBy(dx: 6, dy: 0).offsetBy(dx: 0, dy: -3))
            add(card.button, named: card.caption, centredIn: stage.offsetBy(dx: 0, dy: 5))
        }
    }

    func addPanel(_ frame: CGRect) {
        let panel: UIView = UIView(frame: frame)
        panel.backgroundColor = .secondarySystemGroupedBackground
        panel.layer.cornerRadius = 12
        addSubview(panel)
    }

    func addCaption(_ text: String, in frame: CGRect, alignment: NSTextAlignment = .center) {
        let label: UILabel = UILabel(text, font: .systemFont(ofSize: 12), color: .secondaryLabel, frame: frame)
        (label.textAlignment, label.numberOfLines) = (alignment, 2)
        addSubview(label)
    }

    /// What happens to the button is reported under `name`.
    func add(_ view: UIView, named name: String, centredIn area: CGRect) {
        if view.bounds.isEmpty { view.sizeToFit() }
        // By its centre, since a turned button has no frame to set. Its edges still fall on whole points.
        let half: CGSize = CGSize(width: view.bounds.width / 2, height: view.bounds.height / 2)
        view.center = CGPoint(
            x: (area.midX - half.width).rounded() + half.width, y: (area.midY - half.height).rounded() + half.height)
        addSubview(view)
        guard let button = view as? UIControl ?? view.subviews.last as? UIControl else { return }
        if button.accessibilityLabel?.isEmpty ?? true {
            button.accessibilityLabel = name
        } else {
            button.accessibilityHint = name
        }
        let events: [(String, UIControl.Event)] = [
            ("touchDown", .touchDown), ("touchDownRepeat", .touchDownRepeat), ("touchDragEnter", .touchDragEnter),
            ("touchDragExit", .touchDragExit), ("touchUpInside", .touchUpInside), ("touchUpOutside", .touchUpOutside),
            ("touchCancel", .touchCancel),
        ]
        for (eventName, event) in events {
            button.addAction(UIAction { [weak self] _ in self?.report("\(name): \(eventName)") }, for: event)
        }
    }
}
