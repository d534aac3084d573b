import OpenButton
import ProjectFiles

/// `<activityIndicatorView>`.
@MainActor
struct SpinnerDecoder {
    let values: ValueReader

    func decode(_ element: Element, into spinner: UIActivityIndicatorView) {
        spinner.style = values.choice("style", of: element) ?? .medium
        if let color = values.color("color", of: element) { spinner.color = color }
        spinner.hidesWhenStopped = element.flag("hidesWhenStopped") ?? false
        if element.flag("animating") == true { spinner.startAnimating() }
        if element.flag("hidden") == true { spinner.isHidden = true }
    }
}

extension UIActivityIndicatorView.Style: Spelt {
    package static let spellings: [String: Self] = [
        "medium": .medium, "large": .large, "gray": .gray, "white": .white, "whiteLarge": .whiteLarge,
    ]
}
