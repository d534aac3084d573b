// These are declared only so that the compiler names the way round, at the line that uses them.

extension NSObject {
    @available(*, unavailable, message: "Key-value coding needs Objective-C. Set the property itself.")
    public func setValue(_ value: Any?, forKey key: String) {}

    @available(*, unavailable, message: "Key-value coding needs Objective-C. Set the property itself.")
    public func setValue(_ value: Any?, forKeyPath keyPath: String) {}

    @available(*, unavailable, message: "Key-value coding needs Objective-C. Read the property itself.")
    public func value(forKey key: String) -> Any? { nil }

    @available(*, unavailable, message: "Key-value coding needs Objective-C. Read the property itself.")
    public func value(forKeyPath keyPath: String) -> Any? { nil }

    @available(*, unavailable, message: "Key-value observing needs Objective-C. Override the property and use didSet.")
    public func addObserver(
        _ observer: NSObject, forKeyPath keyPath: String, options: [_ObservingOption] = [],
        context: UnsafeMutableRawPointer?
    ) {}

    @available(*, unavailable, message: "Key-value observing needs Objective-C. Override the property and use didSet.")
    public func removeObserver(
        _ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer? = nil
    ) {}
}

extension NSObjectProtocol {
    @available(*, unavailable, message: "Key-value observing needs Objective-C. Override the property and use didSet.")
    @discardableResult
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: [_ObservingOption] = [], changeHandler: (Self, Any) -> Void
    ) -> NSKeyValueObservation { NSKeyValueObservation() }
}

/// Lets the calls above be matched, so that their message is the one shown.
public enum _ObservingOption { case new, old, initial, prior }

/// Exists so that the compiler can say why key-value observing is missing.
@available(*, unavailable, message: "Key-value observing needs Objective-C. Override the property and use didSet.")
public final class NSKeyValueObservation {}

@available(*, unavailable, message: "Swizzling needs Objective-C. Override the method in a subclass.")
public func class_getInstanceMethod(_ type: AnyClass?, _ name: Selector) -> OpaquePointer? { nil }

@available(*, unavailable, message: "Swizzling needs Objective-C. Override the method in a subclass.")
public func method_exchangeImplementations(_ first: OpaquePointer, _ second: OpaquePointer) {}
