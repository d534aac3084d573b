import UIKit

class Checkbox: UIButton {
    var onChange: ((Bool) -> Void)?

    init() {
        super.init(frame: .zero)
        setImage(UIImage(systemName: "square"), for: .normal)
        setImage(UIImage(systemName: "checkmark.square.fill"), for: .selected)
        addTarget(self, action: #selector(toggle), for: .touchUpInside)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { fatalError() }

    override var accessibilityValue: String? {
        get { isSelected ? "checked" : "unchecked" }
        set {}
    }

    @objc private func toggle() {
        isSelected.toggle()
        UISelectionFeedbackGenerator().selectionChanged()
        sendActions(for: .valueChanged)
        onChange?(isSelected)
    }
}

class SpinnerButton: UIButton {
    private lazy var spinner: UIActivityIndicatorView = {
        let spinner = UIActivityIndicatorView(style: .medium)
        spinner.hidesWhenStopped = true
        spinner.translatesAutoresizingMaskIntoConstraints = false
        addSubview(spinner)
        NSLayoutConstraint.activate([
            spinner.centerXAnchor.constraint(equalTo: centerXAnchor),
            spinner.centerYAnchor.constraint(equalTo: centerYAnchor),
        ])
        return spinner
    }()

    var isLoading = false {
        didSet {
            isEnabled = !isLoading
            titleLabel?.alpha = isLoading ? 0 : 1
            isLoading ? spinner.startAnimating() : spinner.stopAnimating()
        }
    }
}

open class StateColorButton: UIButton {
    private var colors: [UInt: UIColor] = [:]

    open override var isHighlighted: Bool { didSet { refresh() } }
    open override var isEnabled: Bool { didSet { refresh() } }

    public func setColor(_ color: UIColor, for state: UIControl.State) {
        colors[state.rawValue] = color
        refresh()
    }

    private func refresh() { backgroundColor = colors[state.rawValue] ?? colors[UIControl.State.normal.rawValue] }
}

extension UIControl.State {
    static let failed = UIControl.State(rawValue: 1 << 16)
}

class RetryButton: UIButton {
    var hasFailed = false { didSet { setNeedsLayout() } }

    override var state: UIControl.State { hasFailed ? super.state.union(.failed) : super.state }
}

class OutlineButton: UIButton {
    override func tintColorDidChange() {
        super.tintColorDidChange()
        recolor()
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        super.traitCollectionDidChange(previousTraitCollection)
        if #available(iOS 13.0, *), traitCollection.hasDifferentColorAppearance(comparedTo: previousTraitCollection) {
            recolor()
        }
    }

    private func recolor() {
        layer.borderWidth = 2
        layer.borderColor = tintColor.resolvedColor(with: traitCollection).cgColor
    }
}

class ThemedButton: UIButton {
    static let themeChanged = Notification.Name("ThemeChanged")

    override init(frame: CGRect) {
        super.init(frame: frame)
        NotificationCenter.default.addObserver(
            self, selector: #selector(ThemedButton.apply(_:)), name: Self.themeChanged, object: nil)
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }

    deinit { NotificationCenter.default.removeObserver(self) }

    @objc func apply(_ notification: Notification) { backgroundColor = notification.userInfo?["color"] as? UIColor }
}

class PrimaryButton: UIButton {
    override init(frame: CGRect) {
        super.init(frame: frame)
        var configuration = UIButton.Configuration.filled()
        configuration.cornerStyle = .capsule
        configuration.contentInsets = NSDirectionalEdgeInsets(top: 10, leading: 20, bottom: 10, trailing: 20)
        configuration.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { incoming in
            var outgoing = incoming
            outgoing.font = UIFont.systemFont(ofSize: 20, weight: .bold)
            return outgoing
        }
        self.configuration = configuration
        isPointerInteractionEnabled = true
        showsLargeContentViewer = true
        addInteraction(UILargeContentViewerInteraction())
    }

    required init?(coder: NSCoder) { nil }

    override func updateConfiguration() {
        super.updateConfiguration()
        configuration?.background.backgroundColor = isHighlighted ? .black : .red
    }
}

class LinkButton: UIButton {
    override func setTitle(_ title: String?, for state: UIControl.State) {
        let text = NSMutableAttributedString()
        text.append(NSAttributedString(string: title?.uppercased() ?? ""))
        let attributes: [NSAttributedString.Key: Any] = [
            .underlineStyle: NSUnderlineStyle.single.rawValue, .kern: 2.0, .foregroundColor: UIColor.link,
        ]
        text.addAttributes(attributes, range: NSRange(location: 0, length: text.length))
        setAttributedTitle(text, for: state)
    }
}
