/// Something more that a screen reader can do with a view. A test runs it with `TestScreen.performAccessibilityAction`.
@preconcurrency @MainActor
open class UIAccessibilityCustomAction: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    public typealias Handler = (UIAccessibilityCustomAction) -> Bool

    open var name: String
    open var actionHandler: Handler?
    open weak var target: AnyObject?
    private var selector: Selector?

    public init(name: String, actionHandler: @escaping Handler) {
        (self.name, self.actionHandler) = (name, actionHandler)
    }

    public init(name: String, target: Any?, selector: Selector) {
        (self.name, self.target, self.selector) = (name, UIControl.object(target), selector)
    }

    /// Returns whether it was done.
    package func run() -> Bool {
        if let actionHandler { return actionHandler(self) }
        guard let target, let selector else { return false }
        do {
            return try selector.send(to: target, self) as? Bool ?? true
        } catch {
            Warnings.report("The action \(selector) was not sent: \(error.reason).")
            return false
        }
    }
}
