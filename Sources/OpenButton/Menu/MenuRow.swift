/// One element of an open menu. It is a button, so that fingers, keys and screen readers all pick it in the usual way.
package final class MenuRow: UIButton {
    package let element: UIMenuElement
    private let tick: UIImageView = UIImageView()
    private let icon: UIImageView = UIImageView()
    private let rule: UIView = UIView()

    var isTicked: Bool { (element as? any UIMenuLeaf)?.state == .on }

    /// - Parameter leadsBack: Whether it is the head of a submenu that is open.
    init(_ element: UIMenuElement, hasTickColumn: Bool, leadsBack: Bool) {
        self.element = element
        super.init(frame: .zero)
        let leaf: (any UIMenuLeaf)? = element as? any UIMenuLeaf
        let isDestructive: Bool =
            leaf?.attributes.contains(.destructive) ?? (element as? UIMenu)?.options.contains(.destructive) ?? false
        isEnabled = leaf?.attributes.contains(.disabled) != true && !(element is UIDeferredMenuElement)
        tintColor = !isEnabled ? .tertiaryLabel : isDestructive ? .systemRed : .label

        var look: Configuration = .plain()
        (look.title, look.subtitle) = (element.title, element.subtitle)
        (look.titleLineBreakMode, look.subtitleLineBreakMode) = (.byTruncatingTail, .byTruncatingTail)
        look.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: hasTickColumn ? 36 : 16, bottom: 0, trailing: 44)
        configuration = look
        contentHorizontalAlignment = .leading
        focusEffect = nil

        let ticks: [UIMenuElement.State: String] = [.on: "checkmark", .mixed: "minus"]
        tick.image = ticks[leaf?.state ?? .off].flatMap { UIImage(systemName: $0) }
        icon.image =
            element is UIMenu
            ? UIImage(systemName: leadsBack ? "chevron.down" : "chevron.forward")
            : (isTicked ? leaf?.selectedImage : nil) ?? element.image
        (tick.contentMode, icon.contentMode, rule.backgroundColor) = (.scaleAspectFit, .scaleAspectFit, .separator)
        rule.isUserInteractionEnabled = false
        for view in [tick, icon, rule] { addSubview(view) }
        if let label = (element as? UIAction)?.accessibilityLabel { accessibilityLabel = label }
        accessibilityIdentifier = (element as? UIAction)?.accessibilityIdentifier
    }

    package required init?(coder: NSCoder) { nil }

    static func heading(_ title: String) -> UILabel {
        let label = UILabel(frame: .zero)
        (label.text, label.textAlignment) = (title, .center)
        (label.font, label.textColor) = (.preferredFont(forTextStyle: .footnote), .secondaryLabel)
        return label
    }

    override var stateTraits: UIAccessibilityTraits { super.stateTraits.union(isTicked ? .selected : []) }

    package override func layoutSubviews() {
        super.layoutSubviews()
        func square(_ side: CGFloat, from leading: CGFloat) -> CGRect {
            let x: CGFloat = isRightToLeft ? bounds.width - leading - side : leading
            return CGRect(x: x, y: (bounds.height - side) / 2, width: side, height: side)
        }
        backgroundColor = isHighlighted || isFocused ? .systemFill : nil
        tick.frame = square(16, from: 12)
        icon.frame = element is UIMenu ? square(14, from: bounds.width - 32) : square(22, from: bounds.width - 36)
        rule.frame = CGRect(x: 0, y: 0, width: frame.minY > 0 ? bounds.width : 0, height: 1 / pixelGrid.scale)
    }
}
