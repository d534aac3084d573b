#if os(Linux) || canImport(UIKit)
    /// Everything that a `StyledButton` was given, by state.
    struct ButtonStyles {
        var titles: StateValues<String> = StateValues()
        var attributedTitles: StateValues<NSAttributedString> = StateValues()
        var titleColors: StateValues<UIColor> = StateValues()
        var shadowColors: StateValues<UIColor> = StateValues()
        var images: StateValues<UIImage> = StateValues()
        var backgroundImages: StateValues<UIImage> = StateValues()
        var backgroundColors: StateValues<UIColor> = StateValues()
        var borderColors: StateValues<UIColor> = StateValues()
        var borderWidths: StateValues<CGFloat> = StateValues()
        var imageTints: StateValues<UIColor> = StateValues()
        var fonts: StateValues<UIFont> = StateValues()
        /// Font names and sizes from Interface Builder, which cannot set a font as one value.
        var fontNames: StateValues<String> = StateValues()
        var fontSizes: StateValues<CGFloat> = StateValues()
    }

    /// The content of one of `UIButton`'s own slots.
    struct LentContent {
        var title: String?
        var attributedTitle: NSAttributedString?
        var titleColor: UIColor?
        var shadowColor: UIColor?
        var image: UIImage?
        var backgroundImage: UIImage?
    }

    /// What a `StyledButton` last did to its parts.
    struct ShownLook {
        /// The state that the content was lent for; nil when it must be lent again.
        var state: UIControl.State?
        var lent: [UInt: LentContent] = [:]
        /// The font that the app gave `titleLabel`, for states with none of their own.
        var labelFont: UIFont?
        var font: UIFont?
        var centresText: Bool = false
        var width: CGFloat = 0
        var imageFrame: CGRect?
        var titleFrame: CGRect?
    }

    extension StyledButton {
        func updateLook() {
            let state = state
            if shown.state != state {
                shown.state = state
                lendContent(for: state)
            }
            showBackgroundColor(backgroundColor(for: state))
            if styles.borderWidths.isInUse { layer.borderWidth = borderWidth(for: state) }
            if styles.borderColors.isInUse {
                let color = borderColor(for: state)
                layer.borderColor =
                    (color == .tintColor ? tintColor : color)?.resolvedColor(with: traitCollection).cgColor
            }
            updateFont(for: state)
        }

        /// `UIButton` dims an image that comes from its normal slot, and leaves one from the state's own slot as it is.
        private func lendContent(for state: UIControl.State) {
            func content(_ state: UIControl.State) -> LentContent {
                LentContent(
                    title: title(for: state), attributedTitle: attributedTitle(for: state),
                    titleColor: styles.titleColors.resolved(for: state),
                    shadowColor: styles.shadowColors.resolved(for: state),
                    image: styles.images.resolved(for: state), backgroundImage: backgroundImage(for: state))
            }
            var (normal, current) = (content(.normal), content(state))
            if !styles.images.isMadeToMeasure(for: state), !styles.imageTints.isMadeToMeasure(for: state) {
                (normal.image, current.image) = (current.image, nil)
            }
            if !styles.backgroundImages.isMadeToMeasure(for: state) {
                (normal.backgroundImage, current.backgroundImage) = (current.backgroundImage, nil)
            }
            // What only falls back is left to `UIButton`, or it would pass for the app's own and keep appearance out.
            if current.title == normal.title { current.title = nil }
            if current.attributedTitle === normal.attributedTitle { current.attributedTitle = nil }
            if styles.titleColors.fallsToNormal(in: state) { current.titleColor = nil }
            if styles.shadowColors.fallsToNormal(in: state) { current.shadowColor = nil }
            // What was lent for an earlier state would otherwise outlive the value that it stood for.
            for slot in shown.lent.keys where slot != 0 && slot != state.rawValue {
                lend(LentContent(), for: UIControl.State(rawValue: slot))
            }
            lend(normal, for: .normal)
            if state != .normal { lend(current, for: state) }
        }

        private func updateFont(for state: UIControl.State) {
            guard styles.fonts.isInUse || styles.fontNames.isInUse || styles.fontSizes.isInUse,
                attributedTitle(for: state) == nil, let label = titleLabel
            else { return }
            // Dynamic Type changes the label's font too, which must not pass for the app's doing.
            let wasRescaled = label.adjustsFontForContentSizeCategory && shown.font != shown.labelFont
            if label.font != shown.font, !wasRescaled { shown.labelFont = label.font }
            label.font = titleFont(for: state) ?? describedFont(for: state) ?? shown.labelFont
            shown.font = label.font
        }

        private func describedFont(for state: UIControl.State) -> UIFont? {
            let size = styles.fontSizes.resolved(for: state)
            guard let name = styles.fontNames.resolved(for: state) else {
                return size.flatMap { shown.labelFont?.withSize($0) }
            }
            let points = size ?? shown.labelFont?.pointSize ?? UIFont.buttonFontSize
            let weights: [String: UIFont.Weight] = [
                "ultralight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
                "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
            ]
            return weights[name.lowercased()].map { .systemFont(ofSize: points, weight: $0) }
                ?? UIFont(name: name, size: points)
        }

        /// A nib fills `UIButton`'s slots without calling the setters. A value that only falls back is left out.
        func adoptDecodedContent() {
            let normal = held(for: .normal)
            let blank = UIButton(type: buttonType)
            blank.tintColor = tintColor
            if !styles.backgroundColors.isInUse { styles.backgroundColors[exactly: .normal] = backgroundColor }
            for state in [UIControl.State.normal, .highlighted, .selected, .disabled, .focused] {
                let content = held(for: state)
                func own<Value: Equatable>(_ field: (LentContent) -> Value?, unless standard: Value? = nil) -> Value? {
                    field(content) == standard || state != .normal && field(content) == field(normal)
                        ? nil : field(content)
                }
                styles.titles[exactly: state] = own(\.title)
                styles.attributedTitles[exactly: state] = own(\.attributedTitle)
                styles.titleColors[exactly: state] = own(\.titleColor, unless: blank.titleColor(for: state))
                styles.shadowColors[exactly: state] = own(\.shadowColor, unless: blank.titleShadowColor(for: state))
                styles.images[exactly: state] = own(\.image)
                styles.backgroundImages[exactly: state] = own(\.backgroundImage)
                shown.lent[state.rawValue] = content
            }
        }
    }
#endif
