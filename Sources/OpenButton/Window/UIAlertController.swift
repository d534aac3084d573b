/// One button of an alert.
@preconcurrency @MainActor
open class UIAlertAction: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// Escape presses the one that cancels.
    public enum Style: Int, Sendable { case `default`, cancel, destructive }

    public let title: String?
    public let style: Style
    open var isEnabled: Bool = true { didSet { button?.isEnabled = isEnabled } }

    fileprivate let handler: ((UIAlertAction) -> Void)?
    fileprivate weak var button: UIButton?

    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        (self.title, self.style, self.handler) = (title, style, handler)
    }
}

/// A question with a column of buttons, which a test can tap. It is not drawn as iOS draws it.
@preconcurrency @MainActor
open class UIAlertController: UIViewController {
    /// An alert is in the middle of the window, and a sheet at its foot.
    public enum Style: Int, Sendable { case actionSheet, alert }

    open var message: String?
    public private(set) var preferredStyle: Style = .alert
    public private(set) var actions: [UIAlertAction] = []
    /// Return presses it.
    open var preferredAction: UIAlertAction?

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        (self.title, self.message, self.preferredStyle) = (title, message, preferredStyle)
    }

    open func addAction(_ action: UIAlertAction) { actions.append(action) }

    open override func viewWillAppear(_ animated: Bool) {
        let texts: [UIView] = [(title, UIFont.TextStyle.headline), (message, .footnote)].compactMap { text, style in
            let label = UILabel()
            (label.text, label.font) = (text, .preferredFont(forTextStyle: style))
            (label.numberOfLines, label.textAlignment) = (0, .center)
            return text == nil ? nil : label
        }
        let panel = UIStackView(arrangedSubviews: texts + actions.map(button))
        (panel.axis, panel.spacing, panel.isLayoutMarginsRelativeArrangement) = (.vertical, 8, true)
        panel.layoutMargins = UIEdgeInsets(top: 16, left: 16, bottom: 16, right: 16)
        (panel.backgroundColor, panel.layer.cornerRadius) = (.tertiarySystemBackground, 14)
        panel.translatesAutoresizingMaskIntoConstraints = false
        view.backgroundColor = UIColor(white: 0, alpha: 0.2)
        for old in view.subviews { old.removeFromSuperview() }
        view.addSubview(panel)
        NSLayoutConstraint.activate([
            panel.widthAnchor.constraint(equalToConstant: 270),
            panel.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            preferredStyle == .alert
                ? panel.centerYAnchor.constraint(equalTo: view.centerYAnchor)
                : panel.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor, constant: -8),
        ])
    }

    private func button(for action: UIAlertAction) -> UIView {
        let tap = UIAction(title: action.title ?? "") { [weak self] _ in
            self?.dismiss(animated: true) { action.handler?(action) }
        }
        let button = UIButton(configuration: .tinted(), primaryAction: tap)
        button.role =
            action.style == .cancel
            ? .cancel : action.style == .destructive ? .destructive : action === preferredAction ? .primary : .normal
        (button.isEnabled, action.button) = (action.isEnabled, button)
        return button
    }
}
