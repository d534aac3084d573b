/// The coder that a xib or storyboard passes to `init?(coder:)`.
@MainActor
package protocol NibDecoding: AnyObject {
    /// Each of the library's classes calls this as its `init?(coder:)` ends. The file's values are set when the class
    /// that the file names does, so they come after its defaults and before a subclass's set-up.
    func fill(_ object: UIResponder, as base: UIResponder.Type)
}

/// Met by `UIViewController` when the module that reads nibs is in the program.
@MainActor
package protocol NibBacked {
    /// Sets the view from the controller's scene or nib, if it has one.
    func loadNibView()
}

extension NSCoder {
    @MainActor func fill(_ object: UIResponder, as base: UIResponder.Type) {
        (self as? any NibDecoding)?.fill(object, as: base)
    }
}

extension UIButton {
    package func adoptDecoded(_ type: ButtonType) { adopt(type) }
}

extension UIView {
    /// Keeps alive what weak outlets point at and no view holds, such as a constraint that is not installed.
    package func keep(_ object: AnyObject) { rare.kept.append(object) }
}
