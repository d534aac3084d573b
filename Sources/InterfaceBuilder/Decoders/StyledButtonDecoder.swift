import OpenButton
import OpenButtonExtras
import ProjectFiles

/// The inspectable properties of `StyledButton`, which a file holds as runtime attributes.
@MainActor
enum StyledButtonDecoder {
    private static let colors: [Substring: ReferenceWritableKeyPath<StyledButton, UIColor?>] = [
        "normalBackgroundColor": \.normalBackgroundColor, "highlightedBackgroundColor": \.highlightedBackgroundColor,
        "selectedBackgroundColor": \.selectedBackgroundColor, "disabledBackgroundColor": \.disabledBackgroundColor,
        "normalBorderColor": \.normalBorderColor, "highlightedBorderColor": \.highlightedBorderColor,
        "selectedBorderColor": \.selectedBorderColor, "disabledBorderColor": \.disabledBorderColor,
        "normalImageTintColor": \.normalImageTintColor, "highlightedImageTintColor": \.highlightedImageTintColor,
        "selectedImageTintColor": \.selectedImageTintColor, "disabledImageTintColor": \.disabledImageTintColor,
        "focusedBackgroundColor": \.focusedBackgroundColor,
        "selectedHighlightedBackgroundColor": \.selectedHighlightedBackgroundColor,
        "focusedBorderColor": \.focusedBorderColor, "selectedHighlightedBorderColor": \.selectedHighlightedBorderColor,
        "focusedImageTintColor": \.focusedImageTintColor,
        "selectedHighlightedImageTintColor": \.selectedHighlightedImageTintColor,
    ]

    private static let lengths: [Substring: ReferenceWritableKeyPath<StyledButton, CGFloat>] = [
        "imageTitleSpacing": \.imageTitleSpacing, "imageCornerRadius": \.imageCornerRadius,
        "normalBorderWidth": \.normalBorderWidth, "highlightedBorderWidth": \.highlightedBorderWidth,
        "selectedBorderWidth": \.selectedBorderWidth, "disabledBorderWidth": \.disabledBorderWidth,
        "normalFontSize": \.normalFontSize, "highlightedFontSize": \.highlightedFontSize,
        "selectedFontSize": \.selectedFontSize, "disabledFontSize": \.disabledFontSize,
        "focusedBorderWidth": \.focusedBorderWidth, "selectedHighlightedBorderWidth": \.selectedHighlightedBorderWidth,
        "focusedFontSize": \.focusedFontSize, "selectedHighlightedFontSize": \.selectedHighlightedFontSize,
    ]

    private static let fontNames: [Substring: ReferenceWritableKeyPath<StyledButton, String?>] = [
        "normalFontName": \.normalFontName, "highlightedFontName": \.highlightedFontName,
        "selectedFontName": \.selectedFontName, "disabledFontName": \.disabledFontName,
        "focusedFontName": \.focusedFontName, "selectedHighlightedFontName": \.selectedHighlightedFontName,
    ]

    private static let sizes: [Substring: ReferenceWritableKeyPath<StyledButton, CGSize>] = [
        "imageSize": \.imageSize, "minimumHitSize": \.minimumHitSize,
    ]

    /// False for a key that is not one of them, or a value of the wrong type.
    static func set(_ key: Substring, of button: StyledButton, to value: RuntimeValue) -> Bool {
        if let path = colors[key], let color = value.color {
            button[keyPath: path] = color
        } else if let path = lengths[key], let length = value.number {
            button[keyPath: path] = length
        } else if let path = sizes[key], let size = value.size {
            button[keyPath: path] = size
        } else if let path = fontNames[key], let name = value.string {
            // Opens the project's font files, so that the name can be found.
            _ = value.values.project.font(named: name, size: 1)
            button[keyPath: path] = name
        } else if key == "isCapsule", let flag = value.flag {
            button.isCapsule = flag
        } else if key == "minimumTapInterval", let seconds = value.number {
            button.minimumTapInterval = seconds
        } else if key == "imagePositionName" || key == "imagePosition", let name = value.string {
            if key == "imagePosition" {
                value.values.guess(.appCode, "imagePosition is applied, but iOS needs imagePositionName")
            }
            button.imagePositionName = name
            return button.imagePositionName == name.lowercased().filter(\.isLetter)
        } else {
            return false
        }
        return true
    }
}
