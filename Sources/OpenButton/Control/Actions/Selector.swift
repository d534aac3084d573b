/// Names an action method. Swift on Linux has no `#selector`, so the method comes with its name:
///
///     button.addTarget(self, action: Selector("pay:", Checkout.pay(_:)), for: .touchUpInside)
///
/// In files that `OpenButtonSourcePlugin` compiles, `#selector` works as on iOS.
/// Two selectors are equal when their names are. The types of the target and the sender are checked when it is sent.
public struct Selector: Hashable, CustomStringConvertible, ExpressibleByStringLiteral, @unchecked Sendable {
    package struct Failure: Error {
        package let reason: String
    }

    public let description: String
    private var own: (target: Any.Type, bind: (Any) -> BoundMethod?)?

    /// The Objective-C name, such as `pay:`, of a method that `OpenButtonSourcePlugin` has compiled.
    public init(_ name: String) { description = name }

    public init(stringLiteral name: String) { self.init(name) }

    private init<Target>(_ name: String, bind: @escaping (Target) -> BoundMethod) {
        description = name
        own = (Target.self, { ($0 as? Target).map(bind) })
    }

    /// An action that takes nothing.
    public init<Target, Result>(_ name: String, _ method: @escaping (Target) -> () -> Result) {
        self.init(name, bind: { BoundMethod(method($0)) })
    }

    /// An action that takes the sender.
    public init<Target, Sender, Result>(_ name: String, _ method: @escaping (Target) -> (Sender) -> Result) {
        self.init(name, bind: { BoundMethod(method($0)) })
    }

    /// An action that takes the sender and the event.
    public init<Target, Sender, Event, Result>(
        _ name: String, _ method: @escaping (Target) -> (Sender, Event) -> Result
    ) {
        self.init(name, bind: { BoundMethod(method($0)) })
    }

    package func applies(to target: Any) -> Bool { method(of: target) != nil }

    /// Calls the method and returns its result.
    package func send(to target: Any, _ first: Any?, _ second: Any? = nil) throws(Failure) -> Any? {
        if let method = method(of: target) { return try method.call(first, second) }
        let problem = own.map { "not a \($0.target)" } ?? "which has no such @objc method"
        throw Failure(reason: "its target is a \(type(of: target)), \(problem)")
    }

    /// Returns why the method could not be called, or nil once it has been.
    package func perform(on target: Any, sender: Any?, event: Any?) -> String? {
        do {
            _ = try send(to: target, sender, event)
            return nil
        } catch {
            return error.reason
        }
    }

    private func method(of target: Any) -> BoundMethod? {
        own?.bind(target) ?? _AppCode.members(of: target).method(named: description)
    }

    public static func == (left: Selector, right: Selector) -> Bool { left.description == right.description }

    public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

/// The name of a selector.
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }

/// The selector with this name.
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
