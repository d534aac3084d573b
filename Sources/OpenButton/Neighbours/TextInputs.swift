/// Shows one line of text, or a placeholder. Nothing can be typed into it.
@preconcurrency @MainActor
open class UITextField: UIControl {
    private let label: UILabel = UILabel()

    open var text: String? = "" { didSet { refresh() } }
    open var placeholder: String? { didSet { refresh() } }
    open var font: UIFont? = .systemFont(ofSize: 17) { didSet { refresh() } }
    open var textColor: UIColor? = .label { didSet { refresh() } }
    open var textAlignment: NSTextAlignment = .natural { didSet { refresh() } }
    open var attributedPlaceholder: NSAttributedString? { didSet { placeholder = attributedPlaceholder?.string } }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: label.intrinsicContentSize.width, height: label.font.lineHeight.rounded(.up) + 1)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        label.frame = bounds
    }

    private func refresh() {
        let isEmpty: Bool = text?.isEmpty ?? true
        label.text = isEmpty ? placeholder : text
        (label.font, label.textAlignment) = (font, textAlignment)
        label.textColor = isEmpty ? .placeholderText : textColor
        if isEmpty, let styled = attributedPlaceholder, styled.string == placeholder { label.attributedText = styled }
        if label.superview == nil { addSubview(label) }
        invalidateIntrinsicContentSize()
    }
}

/// Shows text over many lines. Nothing can be typed into it. If it does not scroll, its text gives its height.
@preconcurrency @MainActor
open class UITextView: UIScrollView {
    private let label: UILabel = UILabel()

    open var text: String! = "" { didSet { change { $0.text = text } } }
    open var font: UIFont? { didSet { change { $0.font = font } } }
    open var textColor: UIColor? { didSet { change { $0.textColor = textColor } } }
    open var textAlignment: NSTextAlignment = .natural { didSet { change { $0.textAlignment = textAlignment } } }
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { change { _ in } }
    }

    open var attributedText: NSAttributedString! {
        get { label.attributedText ?? NSAttributedString(string: "") }
        set {
            text = newValue?.string ?? ""
            change { $0.attributedText = newValue }
        }
    }

    /// With the 5 pt that UIKit keeps at each end of a line.
    private var insets: UIEdgeInsets {
        textContainerInset.combined(with: UIEdgeInsets(top: 0, left: 5, bottom: 0, right: 5), by: +)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width: CGFloat = size.width > 0 ? size.width - insets.left - insets.right : .greatestFiniteMagnitude
        let needed: CGSize = label.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        return CGSize(
            width: needed.width + insets.left + insets.right, height: needed.height + insets.top + insets.bottom)
    }

    open override var intrinsicContentSize: CGSize {
        isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(bounds.size)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let size = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
        if size != contentSize { invalidateIntrinsicContentSize() }
        contentSize = size
        label.frame = CGRect(origin: .zero, size: size).inset(by: insets)
    }

    private func change(_ edit: (UILabel) -> Void) {
        label.numberOfLines = 0
        edit(label)
        if label.superview == nil { addSubview(label) }
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }
}

/// A text field in a bar. Nothing can be typed into it.
@preconcurrency @MainActor
open class UISearchBar: UIView {
    public let searchTextField: UITextField = UITextField()

    open var text: String? {
        get { searchTextField.text }
        set { searchTextField.text = newValue }
    }

    open var placeholder: String? {
        get { searchTextField.placeholder }
        set { searchTextField.placeholder = newValue }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 56) }

    open override func layoutSubviews() {
        if searchTextField.superview == nil { addSubview(searchTextField) }
        searchTextField.frame = bounds.insetBy(dx: min(8, bounds.width / 2), dy: min(10, bounds.height / 2))
    }
}
