import ButtonModel

extension Scenario {
    /// In words, each part that is not as the file was saved. The appearance is left out.
    var differences: [String] {
        [
            language == .base ? nil : language.identifier, device.device?.id,
            textSize == .large ? nil : "text size \(textSize.rawValue)", isBold ? "bold text" : nil,
        ].compactMap { $0 }
    }

    /// Such as `Cart.xib (de, iphone-se)`.
    func heading(for path: String) -> String {
        differences.isEmpty ? path : "\(path) (\(differences.joined(separator: ", ")))"
    }
}
