import ButtonModel
import InterfaceBuilder
import OpenButton

/// One line for each of a script's properties. Each gives false if its value could not be worked out.
extension Replay {
    func set(_ property: Property, state: UIControl.State, of number: Int, to operand: Operand) -> Bool {
        if script.objects[number].kind == .constraint { return set(property, ofConstraint: number, to: operand) }
        let value: Operand = values.resolved(operand)
        if let layer = object(number) as? CALayer { return set(property, of: layer, to: value) }
        guard let view = view(number) else { return true }
        if property == .configuration, let button = view as? UIButton {
            unreadConfigurations[number] =
                values.configure(button, as: value)
                + (value.name == "current" ? unreadConfigurations[number] ?? [] : [])
            return unreadConfigurations[number]?.isEmpty == true
        }
        if let button = view as? UIButton, let isSet = set(property, state: state, of: button, to: value) {
            return isSet
        }
        if let label = view as? UILabel, let isSet = set(property, of: label, to: value) { return isSet }
        if let stack = view as? UIStackView, let isSet = set(property, of: stack, to: value) { return isSet }
        // The screen decides where the root lies.
        let isPlacing: Bool = [
            .frame, .bounds, .center, .translatesAutoresizingMaskIntoConstraints, .autoresizingMask, .isHidden,
        ].contains(property)
        return view === root && isPlacing
            || set(property, axis: state.isEmpty ? .horizontal : .vertical, of: view, to: value)
    }

    private func use<Value>(_ value: Value?, _ change: (Value) -> Void) -> Bool {
        value.map(change) != nil
    }

    /// For a property that nil clears.
    private func use<Value>(_ operand: Operand, _ read: (Operand) -> Value?, _ change: (Value?) -> Void) -> Bool {
        use(operand == .null ? .some(nil) : read(operand).map(Optional.some), change)
    }

    private func set(_ property: Property, state: UIControl.State, of button: UIButton, to value: Operand) -> Bool? {
        switch property {
        case .titleColor: use(value, values.color) { button.setTitleColor($0, for: state) }
        case .image: setImage(value) { button.setImage($0, for: state) }
        case .backgroundImage: use(value, values.image) { button.setBackgroundImage($0, for: state) }
        case .preferredSymbolConfiguration:
            use(value, values.symbolConfiguration) { button.setPreferredSymbolConfiguration($0, forImageIn: state) }
        case .contentEdgeInsets: use(values.insets(value)) { button.contentEdgeInsets = $0 }
        case .titleEdgeInsets: use(values.insets(value)) { button.titleEdgeInsets = $0 }
        case .imageEdgeInsets: use(values.insets(value)) { button.imageEdgeInsets = $0 }
        case .contentHorizontalAlignment: use(values.word(value)) { button.contentHorizontalAlignment = $0 }
        case .contentVerticalAlignment: use(values.word(value)) { button.contentVerticalAlignment = $0 }
        case .isEnabled: use(values.flag(value)) { button.isEnabled = $0 }
        case .isSelected: use(values.flag(value)) { button.isSelected = $0 }
        default: nil
        }
    }

    /// An image that is not known still takes room, and still needs a label.
    private func setImage(_ value: Operand, _ change: (UIImage?) -> Void) -> Bool {
        if use(value, values.image, change) { return true }
        change(UIImage.placeholder(size: CGSize(width: 20, height: 20)))
        return false
    }

    private func set(_ property: Property, of label: UILabel, to value: Operand) -> Bool? {
        switch property {
        case .font: value == .null || use(values.font(value)) { label.font = $0 }
        case .textColor: use(value, values.color) { label.textColor = $0 }
        case .numberOfLines: use(values.number(value)) { label.numberOfLines = max(0, Int($0)) }
        case .lineBreakMode: use(values.word(value)) { label.lineBreakMode = $0 }
        case .textAlignment: use(values.word(value)) { label.textAlignment = $0 }
        case .adjustsFontSizeToFitWidth: use(values.flag(value)) { label.adjustsFontSizeToFitWidth = $0 }
        case .minimumScaleFactor: use(values.number(value)) { label.minimumScaleFactor = $0 }
        case .adjustsFontForContentSizeCategory:
            use(values.flag(value)) { label.adjustsFontForContentSizeCategory = $0 }
        case .preferredMaxLayoutWidth: use(values.number(value)) { label.preferredMaxLayoutWidth = $0 }
        default: nil
        }
    }

    private func set(_ property: Property, of stack: UIStackView, to value: Operand) -> Bool? {
        let alignments: [String?: UIStackView.Alignment] = [
            "fill": .fill, "leading": .leading, "top": .top, "center": .center, "trailing": .trailing,
            "bottom": .bottom,
            "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
        ]
        let distributions: [String?: UIStackView.Distribution] = [
            "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
            "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
        ]
        return switch property {
        case .axis: use(["horizontal": .horizontal, "vertical": .vertical][value.name]) { stack.axis = $0 }
        case .alignment: use(alignments[value.name]) { stack.alignment = $0 }
        case .distribution: use(distributions[value.name]) { stack.distribution = $0 }
        case .spacing: use(values.number(value)) { stack.spacing = $0 }
        case .isLayoutMarginsRelativeArrangement:
            use(values.flag(value)) { stack.isLayoutMarginsRelativeArrangement = $0 }
        default: nil
        }
    }

    private func set(_ property: Property, of layer: CALayer, to value: Operand) -> Bool {
        func resolved(_ color: UIColor?) -> CGColor? { color?.resolvedColor(with: values.traits).cgColor }
        return switch property {
        case .cornerRadius: use(values.number(value)) { layer.cornerRadius = $0 }
        case .borderWidth: use(values.number(value)) { layer.borderWidth = $0 }
        case .borderColor: use(value, values.color) { layer.borderColor = resolved($0) }
        case .backgroundColor: use(value, values.color) { layer.view?.backgroundColor = $0 }
        case .masksToBounds: use(values.flag(value)) { layer.masksToBounds = $0 }
        default: true
        }
    }

    private func set(_ property: Property, axis: NSLayoutConstraint.Axis, of view: UIView, to value: Operand) -> Bool {
        let styles: [String?: UIUserInterfaceStyle] = ["light": .light, "dark": .dark, "unspecified": .unspecified]
        return switch property {
        case .image: setImage(value) { (view as? UIImageView)?.image = $0 }
        case .tintColor: use(value, values.color) { view.tintColor = $0 }
        case .backgroundColor: use(value, values.color) { view.backgroundColor = $0 }
        case .alpha: use(values.number(value)) { view.alpha = $0 }
        case .overrideUserInterfaceStyle: use(styles[value.name]) { view.overrideUserInterfaceStyle = $0 }
        case .clipsToBounds: use(values.flag(value)) { view.clipsToBounds = $0 }
        case .contentMode: use(values.word(value)) { view.contentMode = $0 }
        case .semanticContentAttribute: use(values.word(value)) { view.semanticContentAttribute = $0 }
        case .isHidden: use(values.flag(value)) { view.isHidden = $0 }
        case .isUserInteractionEnabled: use(values.flag(value)) { view.isUserInteractionEnabled = $0 }
        case .isAccessibilityElement: use(values.flag(value)) { view.isAccessibilityElement = $0 }
        case .accessibilityElementsHidden: use(values.flag(value)) { view.accessibilityElementsHidden = $0 }
        case .frame: use(values.geometry(value)) { view.frame = $0 }
        case .bounds: use(values.geometry(value)) { view.bounds = $0 }
        case .center: use(values.geometry(value)) { view.center = $0.origin }
        case .autoresizingMask: use(values.autoresizing(value)) { view.autoresizingMask = $0 }
        case .translatesAutoresizingMaskIntoConstraints:
            use(values.flag(value)) { view.translatesAutoresizingMaskIntoConstraints = $0 }
        case .layoutMargins: use(values.insets(value)) { view.layoutMargins = $0 }
        case .directionalLayoutMargins: use(values.insets(value)) { view.directionalLayoutMargins = $0.directional }
        case .preservesSuperviewLayoutMargins: use(values.flag(value)) { view.preservesSuperviewLayoutMargins = $0 }
        case .insetsLayoutMarginsFromSafeArea: use(values.flag(value)) { view.insetsLayoutMarginsFromSafeArea = $0 }
        case .huggingPriority: use(values.priority(value)) { view.setContentHuggingPriority($0, for: axis) }
        case .compressionResistance:
            use(values.priority(value)) { view.setContentCompressionResistancePriority($0, for: axis) }
        case .customSpacing:
            use(values.number(value)) { (view.superview as? UIStackView)?.setCustomSpacing($0, after: view) }
        // These are not staged, so what they bear on is in doubt.
        case .transform: value.name == "identity"
        case .maximumContentSizeCategory: !values.traits.preferredContentSizeCategory.isAccessibilityCategory
        default: true
        }
    }
}
