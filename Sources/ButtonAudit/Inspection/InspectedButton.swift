import Foundation
import InterfaceBuilder
import OpenButton
import ProjectFiles

/// A live button from a document, and the facts about it in the state that the file saves.
@MainActor
package struct InspectedButton {
    package let button: UIButton
    package let facts: ButtonFacts
    package let guesses: [Guess]
    /// Views do not keep their superviews alive, and the button takes its tint and traits from them.
    private let root: UIView

    /// Every button of the trees, in the file's order.
    package static func all(in trees: [ViewTree]) -> [InspectedButton] {
        trees.flatMap { tree in
            tree.records.compactMap { record in
                guard let button = record.view as? UIButton else { return nil }
                return InspectedButton(
                    button: button, facts: ButtonFacts(button, record: record, scene: tree.scene),
                    guesses: record.guesses, root: tree.root)
            }
        }
    }
}

extension ButtonFacts {
    @MainActor
    init(_ button: UIButton, record: ViewRecord, scene: Scene) {
        let title: String? = button.shownTitle
        let savedType: String = record.element["buttonType"] ?? "custom"
        let type: String = button.buttonType == .custom ? "custom" : button.buttonType == .system ? "system" : savedType
        let names: [String?] = [
            record.element["userLabel"], title == "Button" ? nil : title,
            button.accessibilityLabel == title ? nil : button.accessibilityLabel,
            record.outlets.first?.property, title, button.shownImage?.name,
        ]
        let size: CGSize = button.intrinsicContentSize
        self.init(
            id: record.id, line: record.line, type: type, title: title, imageName: button.shownImage?.name,
            name: names.compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? "\(type) button",
            sceneName: scene.name, customClass: record.customClass, accessibilityLabel: button.accessibilityLabel,
            outlets: record.outlets.map(\.property), actions: record.actions.map(\.selector),
            isHidden: button.isHidden,
            isTitleTruncated: button.shownTitleFrame != nil && button.titleLabel?.isTruncated == true,
            frame: Self.numbers(button.frame), intrinsicSize: [size.width, size.height].map(Self.tidy),
            titleFrame: button.shownTitleFrame.map(Self.numbers), imageFrame: button.shownImageFrame.map(Self.numbers),
            approximate: record.guesses.map(\.text))
    }

    private static func numbers(_ rect: CGRect) -> [Double] {
        [rect.minX, rect.minY, rect.width, rect.height].map(tidy)
    }

    /// Without the dust of saved frames (45.99999999999997), and without what JSON cannot hold.
    private static func tidy(_ value: CGFloat) -> Double {
        let rounded: Double = (Double(value) * 1e6).rounded() / 1e6
        return rounded.isFinite && rounded != 0 ? rounded : 0
    }
}
