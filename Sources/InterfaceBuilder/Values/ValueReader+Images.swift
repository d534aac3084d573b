import Foundation
import OpenButton
import ProjectFiles

extension ValueReader {
    /// An image named by an attribute or by an `<imageReference>`. One that cannot be had is a placeholder.
    func image(_ key: String, of owner: Element) -> UIImage? {
        if let name = owner[key] { return image(named: name, catalog: owner["catalog"]) }
        guard let reference = owner.child(key: key), let name = reference["image"] else { return nil }
        var image: UIImage = image(named: name, catalog: reference["catalog"])
        if image.isSymbolImage, let scale: UIImage.SymbolScale = choice("symbolScale", of: reference) {
            image = image.applyingSymbolConfiguration(UIImage.SymbolConfiguration(scale: scale)) ?? image
        }
        if reference["variableValue"] != nil { guess(.image, "symbol \"\(name)\" is drawn without its variable value") }
        return choice("renderingMode", of: reference).map(image.withRenderingMode) ?? image
    }

    func symbolConfiguration(_ key: String, of owner: Element) -> UIImage.SymbolConfiguration? {
        guard let element = owner.child(key: key), element.name != "nil" else { return nil }
        let parts: [UIImage.SymbolConfiguration?] = [
            font("fontDescription", of: element).map { UIImage.SymbolConfiguration(font: $0) },
            number("pointSize", of: element).map { UIImage.SymbolConfiguration(pointSize: $0) },
            choice("weight", of: element).map { UIImage.SymbolConfiguration(weight: $0) },
            choice("scale", of: element).map { UIImage.SymbolConfiguration(scale: $0) },
        ]
        return parts.compactMap { $0 }.reduce(nil) { $0?.applying($1) ?? $1 }
    }

    private func image(named name: String, catalog: String?) -> UIImage {
        let declared: Element? = document.resource("image", named: name)
        // One `catalog` attribute serves all of an element's images, so the resource list says which is meant.
        let isSymbol: Bool = (declared?["catalog"] ?? catalog) == "system"
        let own: UIImage? =
            declared?["catalog"] == "system" || (isSymbol && declared == nil)
            ? nil : project.image(named: name, near: location, language: language)
        if let image = own ?? (isSymbol ? UIImage(systemName: name, withConfiguration: nil) : nil) {
            if image.isLocalized { hasLocalizedImages = true }
            for note in image.guesses { guess(.image, note) }
            return image
        }
        if declared?.children.isEmpty == false {
            guess(.image, "image \"\(name)\" is archived inside the file, so a placeholder is drawn", name: name)
        } else if project.hasBrokenImage(named: name, near: location) {
            guess(.brokenImage, "image \"\(name)\" cannot be decoded, so a placeholder is drawn", name: name)
        } else {
            guess(.missingImage, "image \"\(name)\" is not in the project, so a placeholder is drawn", name: name)
        }
        return UIImage.placeholder(size: declared.map(size) ?? CGSize(width: 24, height: 24))
    }
}
