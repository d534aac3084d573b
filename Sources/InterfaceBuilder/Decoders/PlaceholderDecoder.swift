import OpenButton
import ProjectFiles

/// Every kind of view that has no class of its own here.
@MainActor
struct PlaceholderDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: PlaceholderView) {
        let font: UIFont = values.font("fontDescription", of: element) ?? .systemFont(ofSize: 14)
        switch element.name {
        case "switch":
            view.overhang.right = 2
            view.layer.cornerRadius = 15.5
        case "slider":
            view.overhang = UIEdgeInsets(top: 0, left: 2, bottom: 1, right: 2)
        case "segmentedControl":
            view.overhang.bottom = 1
            view.layer.cornerRadius = 8
            let titles: [String] = element.list("segments").compactMap { $0.string("title") }
            view.show(titles.joined(separator: "  |  "), font: .systemFont(ofSize: 13), alignment: .center)
        case "textField":
            view.clipsToBounds = true
            let text: String = element.string("text") ?? element.string("placeholder") ?? " "
            guard let label = view.show(text, font: font, alignment: .natural) else { break }
            // By constraints, so that the field has a baseline.
            label.translatesAutoresizingMaskIntoConstraints = false
            label.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 7).isActive = true
            label.centerYAnchor.constraint(equalTo: view.centerYAnchor).isActive = true
        case "textView":
            let text: String? = element.string("text") ?? values.attributedString("attributedText", of: element)?.string
            view.show(text, font: font, alignment: values.choice("textAlignment", of: element) ?? .natural)?
                .numberOfLines = 0
        case "scrollView":
            view.layer.borderWidth = 0
        default: break
        }
    }
}
