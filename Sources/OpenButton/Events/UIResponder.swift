/// An object in the chain that events and untargeted actions travel up.
@preconcurrency @MainActor
open class UIResponder: NSObject {
    private let foundationTag: FoundationTag = FoundationTag()

    /// What `objc_setAssociatedObject` has stored with it. A lock there guards it.
    package nonisolated(unsafe) final var associations: AnyObject?

    public override init() {}

    open var next: UIResponder? { nil }

    /// Called on each object from a xib or storyboard, once the outlets and actions of all are connected.
    open func awakeFromNib() {}

    /// For overriding. Only Xcode's canvas calls it, as on iOS.
    open func prepareForInterfaceBuilder() {}

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }

    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }

    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        next?.pressesBegan(presses, with: event)
    }

    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        next?.pressesEnded(presses, with: event)
    }

    open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        next?.pressesCancelled(presses, with: event)
    }

    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { action.applies(to: self) }

    /// The first responder, from this one upwards, that can perform the action.
    open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
        canPerformAction(action, withSender: sender) ? self : next?.target(forAction: action, withSender: sender)
    }

    /// This responder and all that follow it.
    var chain: some Sequence<UIResponder> { sequence(first: self) { $0.next } }
}
