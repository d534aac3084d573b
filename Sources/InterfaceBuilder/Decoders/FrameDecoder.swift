import Foundation
import OpenButton
import ProjectFiles

/// Gives a view the frame that Interface Builder saved for it.
@MainActor
struct FrameDecoder {
    let values: ValueReader

    func decode(_ element: Element, into view: UIView) {
        let saved: Element? = element.child(key: "frame") ?? element.child(key: "frameInset")
        let frame: CGRect = values.rect(saved, defaultSize: view.intrinsicContentSize)
        // A runtime attribute may have set a transform, under which `frame` cannot be assigned.
        view.bounds.size = frame.size
        view.center = CGPoint(x: frame.midX, y: frame.midY)

        view.translatesAutoresizingMaskIntoConstraints =
            element.flag("translatesAutoresizingMaskIntoConstraints") != false || element.flag("fixedFrame") == true

        if saved == nil {
            values.guess("the file saves no frame, so the intrinsic size is used")
        } else if element.flag("misplaced") == true || element.flag("ambiguous") == true {
            values.guess("the saved frame is used, although Xcode marks it as misplaced or ambiguous")
        } else if !view.translatesAutoresizingMaskIntoConstraints {
            values.guess("constraints are not solved, so the saved frame is used")
        }
        if element.child(named: "variation") != nil { values.guess("size-class variations are not applied") }
    }
}
