import OpenButton
import OpenButtonExtras
import ProjectFiles

/// The one place where an element becomes a view.
@MainActor
enum ViewFactory {
    /// The element's view with its own properties set, and no subviews yet.
    static func view(for element: Element, values: ValueReader) -> UIView {
        let view: UIView = instantiate(element, values: values)
        decodeProperties(element, into: view, values: values)
        RuntimeAttributeDecoder(values: values).decode(element, into: view)
        FrameDecoder(values: values).decode(element, into: view)
        return view
    }

    static func decodeProperties(_ element: Element, into view: UIView, values: ValueReader) {
        ViewDecoder(values: values).decode(element, into: view)
        switch view {
        case let button as UIButton: ButtonDecoder(values: values).decode(element, into: button)
        case let label as UILabel: LabelDecoder(values: values).decode(element, into: label)
        case let imageView as UIImageView: ImageViewDecoder(values: values).decode(element, into: imageView)
        case let stack as UIStackView: StackDecoder(values: values).decode(element, into: stack)
        case let placeholder as PlaceholderView: PlaceholderDecoder(values: values).decode(element, into: placeholder)
        case let spinner as UIActivityIndicatorView: SpinnerDecoder(values: values).decode(element, into: spinner)
        default: break
        }
    }

    private static func instantiate(_ element: Element, values: ValueReader) -> UIView {
        if element.name == "button", element["customClass"] == "StyledButton" {
            return StyledButton(type: values.choice("buttonType", of: element) ?? .custom)
        }
        if let name = element["customClass"] {
            values.guess(.appCode, "custom class \(name) is drawn as its base class")
        }
        switch element.name {
        case "button": return UIButton(type: values.choice("buttonType", of: element) ?? .custom)
        case "label": return UILabel(frame: .zero)
        case "imageView": return UIImageView(frame: .zero)
        case "stackView": return UIStackView(frame: .zero)
        case "view", "tableViewCellContentView", "collectionViewCellContentView": return UIView(frame: .zero)
        default:
            values.guess(.look, "<\(element.name)> is a placeholder")
            return PlaceholderView(frame: .zero)
        }
    }
}
