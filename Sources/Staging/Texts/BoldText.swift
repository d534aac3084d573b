import InterfaceBuilder
import OpenButton

/// What the accessibility setting Bold Text does to the system font. Other fonts stay as they are.
@MainActor
enum BoldText {
    static func apply(to records: [ViewRecord]) {
        for record in records {
            if let button = record.view as? UIButton, let configuration = button.configuration {
                button.configuration?.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer {
                    given in
                    var changed: AttributeContainer = configuration.titleTextAttributesTransformer?(given) ?? given
                    changed.font = bold(changed.font ?? .preferredFont(forTextStyle: .body))
                    return changed
                }
            } else if let label = (record.view as? UIButton)?.titleLabel ?? record.view as? UILabel,
                let font = label.font
            {
                label.font = bold(font)
            }
        }
    }

    /// Regular becomes semibold. That the other weights also go up by two is a guess.
    private nonisolated static func bold(_ font: UIFont) -> UIFont {
        let weights: [UIFont.Weight] = [
            .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
        ]
        guard font.familyName == UIFont.systemFont(ofSize: 17).familyName,
            let place = weights.firstIndex(where: { $0 >= font.weight })
        else { return font }
        return .systemFont(ofSize: font.pointSize, weight: weights[min(place + 2, weights.count - 1)])
    }
}
