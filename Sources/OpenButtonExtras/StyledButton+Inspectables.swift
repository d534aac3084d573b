#if os(Linux) || canImport(UIKit)
    /// Interface Builder sets only plain values, by name. These stand for what is otherwise set with a state or an enum.
    extension StyledButton {
        /// The name of an `ImagePosition`, such as "top". Any other text is ignored.
        @IBInspectable public var imagePositionName: String {
            get { imagePosition.rawValue }
            set { imagePosition = ImagePosition(rawValue: newValue.lowercased().filter(\.isLetter)) ?? imagePosition }
        }

        // MARK: Normal

        /// The fill at rest.
        @IBInspectable public var normalBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: .normal] }
            set { setBackgroundColor(newValue, for: .normal) }
        }

        /// The border's colour at rest.
        @IBInspectable public var normalBorderColor: UIColor? {
            get { styles.borderColors[exactly: .normal] }
            set { setBorderColor(newValue, for: .normal) }
        }

        /// The image's tint at rest.
        @IBInspectable public var normalImageTintColor: UIColor? {
            get { styles.imageTints[exactly: .normal] }
            set { setImageTintColor(newValue, for: .normal) }
        }

        /// The border's width at rest.
        @IBInspectable public var normalBorderWidth: CGFloat {
            get { borderWidth(for: .normal) }
            set { setBorderWidth(newValue, for: .normal) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", at rest.
        @IBInspectable public var normalFontName: String? {
            get { styles.fontNames[exactly: .normal] }
            set { setFontName(newValue, for: .normal) }
        }

        /// The title's size at rest; zero for none of its own.
        @IBInspectable public var normalFontSize: CGFloat {
            get { styles.fontSizes[exactly: .normal] ?? 0 }
            set { setFontSize(newValue, for: .normal) }
        }

        // MARK: Highlighted

        /// The fill while pressed.
        @IBInspectable public var highlightedBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: .highlighted] }
            set { setBackgroundColor(newValue, for: .highlighted) }
        }

        /// The border's colour while pressed.
        @IBInspectable public var highlightedBorderColor: UIColor? {
            get { styles.borderColors[exactly: .highlighted] }
            set { setBorderColor(newValue, for: .highlighted) }
        }

        /// The image's tint while pressed.
        @IBInspectable public var highlightedImageTintColor: UIColor? {
            get { styles.imageTints[exactly: .highlighted] }
            set { setImageTintColor(newValue, for: .highlighted) }
        }

        /// The border's width while pressed.
        @IBInspectable public var highlightedBorderWidth: CGFloat {
            get { borderWidth(for: .highlighted) }
            set { setBorderWidth(newValue, for: .highlighted) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", while pressed.
        @IBInspectable public var highlightedFontName: String? {
            get { styles.fontNames[exactly: .highlighted] }
            set { setFontName(newValue, for: .highlighted) }
        }

        /// The title's size while pressed; zero for none of its own.
        @IBInspectable public var highlightedFontSize: CGFloat {
            get { styles.fontSizes[exactly: .highlighted] ?? 0 }
            set { setFontSize(newValue, for: .highlighted) }
        }

        // MARK: Selected

        /// The fill while selected.
        @IBInspectable public var selectedBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: .selected] }
            set { setBackgroundColor(newValue, for: .selected) }
        }

        /// The border's colour while selected.
        @IBInspectable public var selectedBorderColor: UIColor? {
            get { styles.borderColors[exactly: .selected] }
            set { setBorderColor(newValue, for: .selected) }
        }

        /// The image's tint while selected.
        @IBInspectable public var selectedImageTintColor: UIColor? {
            get { styles.imageTints[exactly: .selected] }
            set { setImageTintColor(newValue, for: .selected) }
        }

        /// The border's width while selected.
        @IBInspectable public var selectedBorderWidth: CGFloat {
            get { borderWidth(for: .selected) }
            set { setBorderWidth(newValue, for: .selected) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", while selected.
        @IBInspectable public var selectedFontName: String? {
            get { styles.fontNames[exactly: .selected] }
            set { setFontName(newValue, for: .selected) }
        }

        /// The title's size while selected; zero for none of its own.
        @IBInspectable public var selectedFontSize: CGFloat {
            get { styles.fontSizes[exactly: .selected] ?? 0 }
            set { setFontSize(newValue, for: .selected) }
        }

        // MARK: Disabled

        /// The fill while disabled.
        @IBInspectable public var disabledBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: .disabled] }
            set { setBackgroundColor(newValue, for: .disabled) }
        }

        /// The border's colour while disabled.
        @IBInspectable public var disabledBorderColor: UIColor? {
            get { styles.borderColors[exactly: .disabled] }
            set { setBorderColor(newValue, for: .disabled) }
        }

        /// The image's tint while disabled.
        @IBInspectable public var disabledImageTintColor: UIColor? {
            get { styles.imageTints[exactly: .disabled] }
            set { setImageTintColor(newValue, for: .disabled) }
        }

        /// The border's width while disabled.
        @IBInspectable public var disabledBorderWidth: CGFloat {
            get { borderWidth(for: .disabled) }
            set { setBorderWidth(newValue, for: .disabled) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", while disabled.
        @IBInspectable public var disabledFontName: String? {
            get { styles.fontNames[exactly: .disabled] }
            set { setFontName(newValue, for: .disabled) }
        }

        /// The title's size while disabled; zero for none of its own.
        @IBInspectable public var disabledFontSize: CGFloat {
            get { styles.fontSizes[exactly: .disabled] ?? 0 }
            set { setFontSize(newValue, for: .disabled) }
        }

        // MARK: Focused

        /// The fill while focused.
        @IBInspectable public var focusedBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: .focused] }
            set { setBackgroundColor(newValue, for: .focused) }
        }

        /// The border's colour while focused.
        @IBInspectable public var focusedBorderColor: UIColor? {
            get { styles.borderColors[exactly: .focused] }
            set { setBorderColor(newValue, for: .focused) }
        }

        /// The image's tint while focused.
        @IBInspectable public var focusedImageTintColor: UIColor? {
            get { styles.imageTints[exactly: .focused] }
            set { setImageTintColor(newValue, for: .focused) }
        }

        /// The border's width while focused.
        @IBInspectable public var focusedBorderWidth: CGFloat {
            get { borderWidth(for: .focused) }
            set { setBorderWidth(newValue, for: .focused) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", while focused.
        @IBInspectable public var focusedFontName: String? {
            get { styles.fontNames[exactly: .focused] }
            set { setFontName(newValue, for: .focused) }
        }

        /// The title's size while focused; zero for none of its own.
        @IBInspectable public var focusedFontSize: CGFloat {
            get { styles.fontSizes[exactly: .focused] ?? 0 }
            set { setFontSize(newValue, for: .focused) }
        }

        // MARK: Selected and highlighted

        /// The fill while selected and pressed.
        @IBInspectable public var selectedHighlightedBackgroundColor: UIColor? {
            get { styles.backgroundColors[exactly: [.selected, .highlighted]] }
            set { setBackgroundColor(newValue, for: [.selected, .highlighted]) }
        }

        /// The border's colour while selected and pressed.
        @IBInspectable public var selectedHighlightedBorderColor: UIColor? {
            get { styles.borderColors[exactly: [.selected, .highlighted]] }
            set { setBorderColor(newValue, for: [.selected, .highlighted]) }
        }

        /// The image's tint while selected and pressed.
        @IBInspectable public var selectedHighlightedImageTintColor: UIColor? {
            get { styles.imageTints[exactly: [.selected, .highlighted]] }
            set { setImageTintColor(newValue, for: [.selected, .highlighted]) }
        }

        /// The border's width while selected and pressed.
        @IBInspectable public var selectedHighlightedBorderWidth: CGFloat {
            get { borderWidth(for: [.selected, .highlighted]) }
            set { setBorderWidth(newValue, for: [.selected, .highlighted]) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold", while selected and pressed.
        @IBInspectable public var selectedHighlightedFontName: String? {
            get { styles.fontNames[exactly: [.selected, .highlighted]] }
            set { setFontName(newValue, for: [.selected, .highlighted]) }
        }

        /// The title's size while selected and pressed; zero for none of its own.
        @IBInspectable public var selectedHighlightedFontSize: CGFloat {
            get { styles.fontSizes[exactly: [.selected, .highlighted]] ?? 0 }
            set { setFontSize(newValue, for: [.selected, .highlighted]) }
        }

        /// A PostScript name, or a weight of the system font such as "semibold".
        private func setFontName(_ name: String?, for state: UIControl.State) {
            styles.fontNames[exactly: state] = name?.isEmpty == false ? name : nil
            updateLook()
        }

        private func setFontSize(_ size: CGFloat, for state: UIControl.State) {
            styles.fontSizes[exactly: state] = size.asLength > 0 ? size.asLength : nil
            updateLook()
        }
    }
#endif
