import Foundation
import OpenButton
import ProjectFiles

/// Gives a view its saved frame, which holds until constraints replace it, and its priorities and margins.
@MainActor
struct FrameDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIView) {
        let saved: Element? = element.child(key: "frame") ?? element.child(key: "frameInset")
        let frame: CGRect = values.rect(saved, defaultSize: view.intrinsicContentSize)
        // A runtime attribute may have set a transform, under which `frame` cannot be assigned.
        view.bounds.size = frame.size
        view.center = CGPoint(x: frame.midX, y: frame.midY)

        if saved == nil, !element.isPlacedByConstraints {
            values.guess(.savedFrame, "the file saves no frame, so the intrinsic size is used")
        }
        decodePriorities(element, into: view)
        decodeMargins(element, into: view)
    }

    private func decodePriorities(_ element: Element, into view: UIView) {
        for (axis, name) in [(NSLayoutConstraint.Axis.horizontal, "horizontal"), (.vertical, "vertical")] {
            if let priority = values.priority(name + "HuggingPriority", of: element) {
                view.setContentHuggingPriority(priority, for: axis)
            }
            if let priority = values.priority(name + "CompressionResistancePriority", of: element) {
                view.setContentCompressionResistancePriority(priority, for: axis)
            }
        }
    }

    private func decodeMargins(_ element: Element, into view: UIView) {
        if element.flag("insetsLayoutMarginsFromSafeArea") == false { view.insetsLayoutMarginsFromSafeArea = false }
        if element.flag("preservesSuperviewLayoutMargins") == true { view.preservesSuperviewLayoutMargins = true }
        if let margins = values.directionalInsets("directionalLayoutMargins", of: element) {
            view.directionalLayoutMargins = margins
        } else if let margins = element.child(key: "layoutMargins"), margins.name == "edgeInsets" {
            let sides: [CGFloat] = ["top", "left", "bottom", "right"].map { values.number($0, of: margins) ?? 0 }
            view.layoutMargins = UIEdgeInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
        }
    }
}
