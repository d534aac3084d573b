/// The end of every responder chain, and what delivers actions.
@preconcurrency @MainActor
open class UIApplication: UIResponder {
    private static let instance: UIApplication = UIApplication()

    open class var shared: UIApplication { instance }

    public internal(set) weak var keyWindow: UIWindow?

    /// That of the key window.
    open var preferredContentSizeCategory: UIContentSizeCategory {
        (keyWindow?.traitCollection ?? .standard).preferredContentSizeCategory
    }

    /// That of the key window.
    open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        keyWindow?.effectiveUserInterfaceLayoutDirection ?? .leftToRight
    }

    /// With no target, the action goes to the first responder from the sender upwards that can perform it.
    @discardableResult
    open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        let start = sender as? UIResponder ?? keyWindow?.rootViewController
        guard let receiver = target ?? start?.target(forAction: action, withSender: sender) else { return false }
        let problem = action.perform(on: receiver, sender: sender, event: event ?? UIEvent())
        if let problem { Warnings.report("The action \(action) was not sent: \(problem).") }
        return problem == nil
    }
}
