/// Names an action method. Swift on Linux has no `#selector`, so the method comes with its name:
///
///     button.addTarget(self, action: Selector("pay:", Checkout.pay(_:)), for: .touchUpInside)
///
/// Two selectors are equal when their names are. The types of the target and the sender are checked when it is sent.
public struct Selector: Hashable, CustomStringConvertible, @unchecked Sendable {
    private typealias Call = (_ target: Any, _ sender: Any?, _ event: Any) -> String?

    public let description: String
    private let accepts: (Any) -> Bool
    private let call: Call

    private init<Target>(_ name: String, _: Target.Type, _ body: @escaping (Target, Any?, Any) -> String?) {
        description = name
        accepts = { $0 is Target }
        call = { target, sender, event in
            guard let typed = target as? Target else {
                return "its target is a \(type(of: target)), not a \(Target.self)"
            }
            return body(typed, sender, event)
        }
    }

    /// An action that takes nothing.
    public init<Target, Result>(_ name: String, _ method: @escaping (Target) -> () -> Result) {
        self.init(name, Target.self) { target, _, _ in
            _ = method(target)()
            return nil
        }
    }

    /// An action that takes the sender.
    public init<Target, Sender, Result>(_ name: String, _ method: @escaping (Target) -> (Sender) -> Result) {
        self.init(name, Target.self) { target, sender, _ in
            guard let sender: Sender = Self.cast(sender) else { return "its sender is not a \(Sender.self)" }
            _ = method(target)(sender)
            return nil
        }
    }

    /// An action that takes the sender and the event.
    public init<Target, Sender, Event, Result>(
        _ name: String, _ method: @escaping (Target) -> (Sender, Event) -> Result
    ) {
        self.init(name, Target.self) { target, sender, event in
            guard let sender: Sender = Self.cast(sender) else { return "its sender is not a \(Sender.self)" }
            guard let event = event as? Event else { return "its event is not a \(Event.self)" }
            _ = method(target)(sender, event)
            return nil
        }
    }

    /// Unwraps first, so that a parameter of type `Any` gets the sender and not an optional around it.
    private static func cast<Value>(_ value: Any?) -> Value? {
        if let value { return value as? Value }
        return (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
    }

    func applies(to target: Any) -> Bool { accepts(target) }

    /// Returns why the method could not be called, or nil once it has been.
    func perform(on target: Any, sender: Any?, event: Any) -> String? { call(target, sender, event) }

    public static func == (left: Selector, right: Selector) -> Bool { left.description == right.description }

    public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

/// The name of a selector.
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
