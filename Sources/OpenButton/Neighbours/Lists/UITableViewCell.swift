/// A row to put buttons in. The places of its own labels and accessories are guesses.
@preconcurrency @MainActor
open class UITableViewCell: UIView, ContentHolder {
    /// Where its own labels lie.
    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }

    /// The mark at its trailing end.
    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    package var content: UIView = UIView()
    private let style: CellStyle
    private var labels: (text: UILabel?, detail: UILabel?)
    private var accessory: UIView?
    private var needsConfiguration: Bool = true

    open var contentView: UIView { content }
    public internal(set) var reuseIdentifier: String?
    open var isSelected: Bool = false { didSet { if isSelected != oldValue { setNeedsUpdateConfiguration() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { setNeedsUpdateConfiguration() } } }
    open var accessoryType: AccessoryType = .none { didSet { showAccessory() } }
    /// It takes the place of the accessory type's mark.
    open var accessoryView: UIView? { didSet { showAccessory() } }

    open var textLabel: UILabel? {
        labels.text = labels.text ?? addLabel(size: 17, color: .label)
        return labels.text
    }

    /// Nil in the default style.
    open var detailTextLabel: UILabel? {
        guard style != .default else { return nil }
        labels.detail = labels.detail ?? addLabel(size: style == .subtitle ? 12 : 17, color: .secondaryLabel)
        return labels.detail
    }

    open var configurationState: UICellConfigurationState {
        var state = UICellConfigurationState(traitCollection: traitCollection)
        (state.isSelected, state.isHighlighted, state.isDisabled) = (
            isSelected, isHighlighted, !isUserInteractionEnabled
        )
        return state
    }

    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        addFilling(content)
    }

    public override convenience init(frame: CGRect) {
        self.init(style: .default, reuseIdentifier: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        style = .default
        super.init(coder: coder)
        addFilling(content)
        coder.fill(self, as: UITableViewCell.self)
    }

    // One symbol, as in `CALayer.make`.
    @_silgen_name("openbutton_make_row")
    convenience init(ofDynamicType identifier: String) { self.init(style: .default, reuseIdentifier: identifier) }

    @_silgen_name("openbutton_make_row")
    static func make(identifier: __owned String) -> UITableViewCell

    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }

    /// For overriding, and for a test to call.
    open func prepareForReuse() {}

    /// For overriding. It runs at the first layout, and at the next one after a change of state.
    open func updateConfiguration(using state: UICellConfigurationState) {}

    open func setNeedsUpdateConfiguration() {
        needsConfiguration = true
        setNeedsLayout()
    }

    open override func layoutSubviews() {
        if needsConfiguration {
            needsConfiguration = false
            updateConfiguration(using: configurationState)
        }
        super.layoutSubviews()
        if let accessory { place(accessory) }
        placeLabels()
    }

    private func addLabel(size: CGFloat, color: UIColor) -> UILabel {
        let label = UILabel()
        (label.font, label.textColor) = (.systemFont(ofSize: size), color)
        content.addSubview(label)
        setNeedsLayout()
        return label
    }

    private func showAccessory() {
        accessory?.removeFromSuperview()
        accessory = accessoryView ?? mark
        if let accessory { addSubview(accessory) } else { content.frame = bounds }
        setNeedsLayout()
    }

    private var mark: UIView? {
        let view: UIView? =
            switch accessoryType {
            case .none: nil
            case .disclosureIndicator: UIImageView(image: UIImage(systemName: "chevron.forward"))
            case .checkmark: UIImageView(image: UIImage(systemName: "checkmark"))
            case .detailButton, .detailDisclosureButton: UIButton(type: .detailDisclosure)
            }
        if accessoryType == .disclosureIndicator { view?.tintColor = .tertiaryLabel }
        view?.sizeToFit()
        return view
    }

    private func place(_ accessory: UIView) {
        let taken: CGFloat = min(bounds.width, accessory.bounds.width + 16)
        let start: CGFloat = isRightToLeft ? 16 : bounds.width - taken
        accessory.center = CGPoint(x: start + accessory.bounds.width / 2, y: bounds.midY)
        content.frame = CGRect(x: isRightToLeft ? taken : 0, y: 0, width: bounds.width - taken, height: bounds.height)
    }

    private func placeLabels() {
        let area: CGRect = content.bounds.insetBy(dx: min(16, content.bounds.width / 2), dy: 0)
        guard let detail = labels.detail else {
            labels.text?.frame = area
            return
        }
        let length: CGFloat =
            style == .subtitle ? area.height * 0.45 : min(area.width, detail.intrinsicContentSize.width)
        let parts: (slice: CGRect, remainder: CGRect) = area.divided(
            atDistance: length, from: style == .subtitle ? .maxYEdge : isRightToLeft ? .minXEdge : .maxXEdge)
        detail.frame = parts.slice
        labels.text?.frame = parts.remainder
    }
}

/// What a cell is configured for.
public struct UICellConfigurationState: Equatable {
    public var traitCollection: UITraitCollection
    public var isSelected: Bool = false
    public var isHighlighted: Bool = false
    public var isDisabled: Bool = false
    public var isFocused: Bool = false
    public var isEditing: Bool = false
    public var isExpanded: Bool = false
    public var isSwiped: Bool = false

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}
