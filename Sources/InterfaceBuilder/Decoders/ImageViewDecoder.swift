import OpenButton
import ProjectFiles

/// `<imageView>`.
@MainActor
struct ImageViewDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIImageView) {
        view.image = values.image("image", of: element)
        view.highlightedImage = values.image("highlightedImage", of: element)
        view.isHighlighted = element.flag("highlighted") ?? false
        view.preferredSymbolConfiguration = values.symbolConfiguration("preferredSymbolConfiguration", of: element)
    }
}
