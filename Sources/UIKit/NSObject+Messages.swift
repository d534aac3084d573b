/// A message that `perform(_:with:afterDelay:)` has yet to send.
@MainActor
private final class DelayedMessage {
    /// The clock owns them, so those of a finished test go with it.
    struct Reference { weak var message: DelayedMessage? }

    static var waiting: [Reference] = []

    let selector: Selector
    let argument: Any?
    /// Nil once it is sent or cancelled.
    var target: NSObject?

    init(_ selector: Selector, target: NSObject, argument: Any?) {
        (self.selector, self.target, self.argument) = (selector, target, argument)
    }

    static func cancel(target: Any, where matches: (DelayedMessage) -> Bool) {
        for message in waiting.compactMap(\.message) where message.target === target as AnyObject && matches(message) {
            message.target = nil
        }
    }
}

extension NSObjectProtocol {
    /// Whether the object has the method. Of UIKit's own methods, it knows those named by `#selector`.
    public func responds(to selector: Selector!) -> Bool { selector?.applies(to: self) ?? false }

    /// Calls the method now. A result lives as long as the object, or until its next `perform`.
    @discardableResult
    public func perform(_ selector: Selector!, with first: Any! = nil, with second: Any! = nil) -> Unmanaged<AnyObject>!
    {
        guard let result = selector?.deliver(to: self, first, second).map({ $0 as AnyObject }) else { return nil }
        if result !== self { AssociatedObjects.set(.strong(result), on: self, key: 0) }
        return Unmanaged.passUnretained(result)
    }
}

extension NSObject {
    /// Calls the method later. Under a `TestScreen` it goes by the screen's clock.
    @preconcurrency @MainActor
    public func perform(_ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval) {
        let message = DelayedMessage(selector, target: self, argument: argument)
        DelayedMessage.waiting.removeAll { $0.message == nil }
        DelayedMessage.waiting.append(DelayedMessage.Reference(message: message))
        Clock.current.schedule(after: delay) {
            if let target = message.target.take() { selector.deliver(to: target, message.argument) }
        }
    }

    /// Cancels all of the target's delayed calls.
    @preconcurrency @MainActor
    public static func cancelPreviousPerformRequests(withTarget target: Any) {
        DelayedMessage.cancel(target: target) { _ in true }
    }

    /// Cancels the target's delayed calls of this method with an equal argument.
    @preconcurrency @MainActor
    public static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector, object: Any?) {
        DelayedMessage.cancel(target: target) { message in
            guard message.selector == selector else { return false }
            guard let own = message.argument, let object else { return message.argument == nil && object == nil }
            if let own = own as? AnyHashable { return own == object as? AnyHashable }
            return own as AnyObject === object as AnyObject
        }
    }
}

/// Runs the body. There is no pool to drain, since nothing on Linux is autoreleased.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
