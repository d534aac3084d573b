import OpenButton
import ProjectFiles

/// `<stackView>`.
@MainActor
struct StackDecoder {
    let values: ValueReader

    func decode(_ element: Element, into stack: UIStackView) {
        stack.axis = values.choice("axis", of: element) ?? .horizontal
        stack.distribution = values.choice("distribution", of: element) ?? .fill
        stack.alignment = values.choice("alignment", of: element) ?? .fill
        stack.spacing =
            element["spacingType"] == "standard"
            ? UIStackView.spacingUseSystem : values.number("spacing", of: element) ?? 0
        stack.isBaselineRelativeArrangement = element.flag("baselineRelativeArrangement") ?? false
        stack.isLayoutMarginsRelativeArrangement =
            element.flag("layoutMarginsRelativeArrangement") ?? element.hasOwnMargins
    }
}

extension NSLayoutConstraint.Axis: Spelt {
    package static let spellings: [String: Self] = ["horizontal": .horizontal, "vertical": .vertical]
}

extension UIStackView.Distribution: Spelt {
    package static let spellings: [String: Self] = [
        "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
        "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
    ]
}

extension UIStackView.Alignment: Spelt {
    /// The file says top and bottom on both axes.
    package static let spellings: [String: Self] = [
        "fill": .fill, "top": .leading, "leading": .leading, "center": .center, "bottom": .trailing,
        "trailing": .trailing, "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
    ]
}
