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
        hasAction = record.element == nil || !record.list("connections").isEmpty
        hasFixedWidth = record.hasFixedLength(.width)
        isSizedByContent =
            !hasFixedWidth && abs(own.width - size.width) < 1
            || !record.hasFixedLength(.height) && abs(own.height - size.height) < 1
        isImageSizeGuessed =
            (record.view as? UIButton)?.shownImage?.isSymbolImage == true
            || record.hasGuess(.missingImage, .brokenImage)
        getsAccessibilityLabel = (record.element?.stringAttributes ?? []).map { $0.keyPath.lowercased() }.contains {
            ($0.contains("acc") || $0.contains("a11y")) && !$0.contains("hint") && !$0.contains("ident")
        }
        missingImages = names(.missingImage)
        missingColors = names(.missingColor)
    }
}
