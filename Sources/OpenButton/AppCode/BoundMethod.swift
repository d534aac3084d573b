/// A method of one object, called with arguments whose types are checked when it runs.
struct BoundMethod {
    let call: (_ sender: Any?, _ event: Any?) throws(Selector.Failure) -> Any?

    init<Result>(_ method: @escaping () -> Result) { call = { _, _ in Self.unwrapped(method()) } }

    init<Sender, Result>(_ method: @escaping (Sender) -> Result) {
        call = { sender, _ throws(Selector.Failure) in Self.unwrapped(method(try Self.argument(sender, "sender"))) }
    }

    init<Sender, Event, Result>(_ method: @escaping (Sender, Event) -> Result) {
        call = { sender, event throws(Selector.Failure) in
            Self.unwrapped(method(try Self.argument(sender, "sender"), try Self.argument(event, "event")))
        }
    }

    /// Unwraps first, so that a parameter of type `Any` gets the sender and not an optional around it.
    static func cast<Value>(_ value: Any?) -> Value? {
        if let value { return value as? Value }
        guard let optional = Value.self as? any ExpressibleByNilLiteral.Type else { return nil }
        return optional.init(nilLiteral: ()) as? Value
    }

    /// Nil for `Void` and for an empty optional.
    static func unwrapped<Value>(_ value: Value) -> Any? {
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value is Void ? nil : value
    }

    private static func argument<Value>(_ value: Any?, _ role: String) throws(Selector.Failure) -> Value {
        guard let typed: Value = cast(value) else {
            throw Selector.Failure(reason: "its \(role) is not a \(Value.self)")
        }
        return typed
    }
}
