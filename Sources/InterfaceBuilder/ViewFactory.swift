import OpenButton
import OpenButtonExtras
import ProjectFiles

/// The one place where an element becomes a view.
@MainActor
enum ViewFactory {
    /// The elements that become the class they name. Any other is a plain view that still holds its subviews.
    nonisolated static let kinds: Set<String> = ["button", "label", "imageView", "view"]

    /// The element's view with its own properties set, and no subviews yet.
    static func view(for element: Element, values: ValueReader) -> UIView {
        let view: UIView = instantiate(element, values: values)
        ViewDecoder(values: values).decode(element, into: view)
        switch view {
        case let button as UIButton: ButtonDecoder(values: values).decode(element, into: button)
        case let label as UILabel: LabelDecoder(values: values).decode(element, into: label)
        case let imageView as UIImageView: ImageViewDecoder(values: values).decode(element, into: imageView)
        default: break
        }
        RuntimeAttributeDecoder(values: values).decode(element, into: view)
        FrameDecoder(values: values).decode(element, into: view)
        return view
    }

    private static func instantiate(_ element: Element, values: ValueReader) -> UIView {
        if element.name == "button", element["customClass"] == "StyledButton" {
            return StyledButton(type: values.choice("buttonType", of: element) ?? .custom)
        }
        if let name = element["customClass"] { values.guess("custom class \(name) is drawn as its base class") }
        switch element.name {
        case "button": return UIButton(type: values.choice("buttonType", of: element) ?? .custom)
        case "label": return UILabel(frame: .zero)
        case "imageView": return UIImageView(frame: .zero)
        case "view": return UIView(frame: .zero)
        default:
            values.guess("<\(element.name)> is a placeholder")
            return UIView(frame: .zero)
        }
    }
}
