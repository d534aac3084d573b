/// The values that the app set itself, where an equal default would not show it.
struct OwnValues: OptionSet {
    let rawValue: UInt16

    static let title: Self = Self(rawValue: 1 << 0)
    static let attributedTitle: Self = Self(rawValue: 1 << 1)
    static let titleColor: Self = Self(rawValue: 1 << 2)
    static let shadowColor: Self = Self(rawValue: 1 << 3)
    static let image: Self = Self(rawValue: 1 << 4)
    static let backgroundImage: Self = Self(rawValue: 1 << 5)
    static let symbolConfiguration: Self = Self(rawValue: 1 << 6)
    static let contentInsets: Self = Self(rawValue: 1 << 7)
    static let titleInsets: Self = Self(rawValue: 1 << 8)
    static let imageInsets: Self = Self(rawValue: 1 << 9)
}

/// Copies what was set on an appearance proxy to a button, through the button's own setters.
@MainActor
struct AppearanceTransfer {
    private let proxy: UIButton
    private let button: UIButton

    init(from proxy: UIButton, to button: UIButton) { (self.proxy, self.button) = (proxy, button) }

    func run() {
        let own = button.ownValues
        for (state, content) in proxy.table.slots { copy(content, for: state) }
        let insets = proxy.ownValues.subtracting(own)
        if insets.contains(.contentInsets) { button.contentEdgeInsets = proxy.contentEdgeInsets }
        if insets.contains(.titleInsets) { button.titleEdgeInsets = proxy.titleEdgeInsets }
        if insets.contains(.imageInsets) { button.imageEdgeInsets = proxy.imageEdgeInsets }
        button.ownValues = own

        copy(\.backgroundColor, unless: nil)
        copy(\.rare.tintColor, unless: nil) { button.tintColor = $0 }
        copy(\.rare.tintAdjustmentMode, unless: .automatic) { button.tintAdjustmentMode = $0 }
        copy(\.adjustsWhenHighlighted, unless: nil) { button.adjustsImageWhenHighlighted = $0 ?? false }
        copy(\.adjustsWhenDisabled, unless: nil) { button.adjustsImageWhenDisabled = $0 ?? false }
        copy(\.showsTouchWhenHighlighted, unless: false)
        copy(\.reversesTitleShadowWhenHighlighted, unless: false)
        copy(\.changesSelectionAsPrimaryAction, unless: false)
        copy(\.adjustsImageSizeForAccessibilityContentSizeCategory, unless: false)
        copy(\.contentHorizontalAlignment, unless: .center)
        copy(\.contentVerticalAlignment, unless: .center)
        copy(\.semanticContentAttribute, unless: .unspecified)
        copy(\.overrideUserInterfaceStyle, unless: .unspecified)
        copy(\.isExclusiveTouch, unless: false)
        copy(\.clipsToBounds, unless: false)
        copy(\.alpha, unless: 1)
        copy(\.layer.cornerRadius, unless: 0)
        copy(\.layer.borderWidth, unless: 0)
        copy(\.layer.borderColor, unless: CALayer.black)
    }

    private func copy(_ content: StateTable.Content, for state: UIControl.State) {
        let own = button.table.exact(state, \.own) ?? []
        let wanted = content.own.subtracting(own)
        if wanted.contains(.title) { button.setTitle(content.title, for: state) }
        if wanted.contains(.attributedTitle) { button.setAttributedTitle(content.attributedTitle, for: state) }
        if wanted.contains(.titleColor) { button.setTitleColor(content.titleColor, for: state) }
        if wanted.contains(.shadowColor) { button.setTitleShadowColor(content.shadowColor, for: state) }
        if wanted.contains(.image) { button.setImage(content.image, for: state) }
        if wanted.contains(.backgroundImage) { button.setBackgroundImage(content.backgroundImage, for: state) }
        if wanted.contains(.symbolConfiguration) {
            button.setPreferredSymbolConfiguration(content.symbolConfiguration, forImageIn: state)
        }
        button.table.change(state) { $0.own = own }
    }

    /// A property counts as the button's own once it holds neither its default nor what a proxy last gave it.
    private func copy<Value: Equatable>(
        _ property: ReferenceWritableKeyPath<UIButton, Value>, unless unset: Value, assign: ((Value) -> Void)? = nil
    ) {
        let (value, current) = (proxy[keyPath: property], button[keyPath: property])
        let given = button.rareParts.givenByAppearance[property].flatMap { $0 as? Value }
        guard value != unset, current == given ?? unset else { return }
        if let assign { assign(value) } else { button[keyPath: property] = value }
        button.rareParts.givenByAppearance[property] = button[keyPath: property]
    }
}
