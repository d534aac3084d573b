import OpenButton
import ProjectFiles

/// The one walk from a document's elements to views. Its users differ only in how they make a view.
@MainActor
final class ViewWalk {
    /// In the file's order, so the root comes first.
    var records: [ViewRecord] = []
    private let maker: any ViewMaker
    private let values: ValueReader

    init(maker: any ViewMaker, values: ValueReader) {
        self.maker = maker
        self.values = values
    }

    /// The element's view, with all that is inside it but for constraints.
    func view(for element: Element, isRoot: Bool) -> UIView {
        maker.makeView(for: element, in: self) { [self] view in fill(view, from: element, isRoot: isRoot) }
    }

    /// Reads constraints between the views that have been made.
    func constraintDecoder(controller: Element?) -> ConstraintDecoder {
        ConstraintDecoder(
            values: values, items: LayoutItems(records: records, controller: controller),
            uninstalled: records.filter { !$0.isInstalled }.map(\.view))
    }

    private func fill(_ view: UIView, from element: Element, isRoot: Bool) {
        decodeProperties(element, into: view)
        maker.finishProperties(of: view, from: element)
        FrameDecoder(values: values).decode(element, into: view)
        if !element.isInstalled {
            view.isHidden = true
            values.guess(.notInstalled, "it is not installed for this size class, so it is hidden at its saved frame")
        }
        if !isRoot { view.translatesAutoresizingMaskIntoConstraints = element.keepsFrameAsSubview }
        var record = ViewRecord(view: view, element: element, path: values.document.path)
        record.guesses = values.takeGuesses()
        records.append(record)

        for child in element.nestedViews {
            let subview: UIView = self.view(for: child, isRoot: false)
            if let stack = view as? UIStackView, element.name == "stackView", child.isInstalled {
                stack.addArrangedSubview(subview)
            } else {
                if child.key == "contentView", let holder = view as? any ContentHolder {
                    holder.content.removeFromSuperview()
                    holder.content = subview
                }
                view.addSubview(subview)
            }
        }
    }

    private func decodeProperties(_ element: Element, into view: UIView) {
        ViewDecoder(values: values).decode(element, into: view)
        switch view {
        case let button as UIButton: ButtonDecoder(values: values).decode(element, into: button)
        case let label as UILabel: LabelDecoder(values: values).decode(element, into: label)
        case let imageView as UIImageView: ImageViewDecoder(values: values).decode(element, into: imageView)
        case let stack as UIStackView: StackDecoder(values: values).decode(element, into: stack)
        case let placeholder as PlaceholderView: PlaceholderDecoder(values: values).decode(element, into: placeholder)
        case let spinner as UIActivityIndicatorView: SpinnerDecoder(values: values).decode(element, into: spinner)
        case let pane as UIVisualEffectView:
            pane.effect = element.child(named: "blurEffect").map {
                UIBlurEffect(style: values.choice("style", of: $0) ?? .light)
            }
        default: NeighbourDecoder(values: values).decode(element, into: view)
        }
    }
}

/// Makes the objects of a `ViewWalk`.
@MainActor
protocol ViewMaker {
    /// Makes the element's view, and passes it to `fill` once, which gives it its properties and subviews.
    func makeView(for element: Element, in walk: ViewWalk, fill: @escaping (UIView) -> Void) -> UIView

    /// Called when the view has the file's properties, and has neither its frame nor its subviews yet.
    func finishProperties(of view: UIView, from element: Element)
}
