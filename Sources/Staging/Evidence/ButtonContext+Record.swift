import ButtonModel
import InterfaceBuilder
import OpenButton

extension ButtonContext {
    /// All that does not change with the language. The button must be laid out.
    @MainActor
    init(_ record: ViewRecord) {
        func names(_ kind: Guess.Kind) -> [String] { record.guesses.filter { $0.kind == kind }.compactMap(\.name) }
        let own: CGSize = record.view.intrinsicContentSize
        let size: CGSize = record.view.bounds.size
        self.init()
        evidence = record.evidence
        code = record.code
        sources = record.sources
        isUnseen = record.code?.isUnseen == true || record.isNeverShown
        variableName = record.outlets.first?.property ?? record.codeName?.split(separator: ".").last.map(String.init)
        isMadeInCode = record.element == nil
        isBarItem = record.isBarItem
        isSystemItem = record.isSystemItem
        hasAction = !record.list("connections").isEmpty || record.code?.properties.contains(.hasAction) == true
        hasFixedHeight = record.hasFixedLength(.height)
        hasFixedWidth = record.hasFixedLength(.width)
        isSizedByContent =
            !hasFixedWidth && abs(own.width - size.width) < 1
            || !record.hasFixedLength(.height) && abs(own.height - size.height) < 1
        isImageSizeGuessed =
            (record.view as? UIButton)?.shownImage?.isSymbolImage == true
            || record.hasGuess(.missingImage, .brokenImage) || record.evidence.about(.image).isUnknown
        let unread: [String] = record.hasGuess(.appCode) ? (record.element?.stringAttributes ?? []).map(\.keyPath) : []
        getsAccessibilityLabel = record.code?.isLabelled == true || unread.contains(where: \.mayNameAccessibilityLabel)
        missingImages = names(.missingImage)
        missingColors = names(.missingColor)
    }
}

extension String {
    /// Such as `accessibilityKey`, `accLabel` or `a11yTitle`, and not `accentName`.
    fileprivate var mayNameAccessibilityLabel: Bool {
        let name: String = lowercased()
        let isShort: Bool = name.hasPrefix("acc") && dropFirst(3).first?.isLowercase == false
        return (isShort || name.contains("accessib") || name.contains("a11y")) && !name.contains("hint")
            && !name.contains("ident")
    }
}
