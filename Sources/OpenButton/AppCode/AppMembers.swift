/// One object's methods and properties, under their Objective-C names.
///
/// Only the code that `OpenButtonSourcePlugin` writes calls this. It is not for apps, and may change.
public final class _AppMembers {
    package struct Property {
        package let type: Any.Type
        package let get: () -> Any?
        /// False if the value is of another type.
        package let set: (Any?) -> Bool
    }

    /// The class whose members are being listed. As in Objective-C, those of a subclass win.
    public var owner: AnyClass? {
        didSet { depth = owner.map { sequence(first: $0, next: _getSuperclass).count { _ in true } } ?? 0 }
    }

    package private(set) var properties: [String: Property] = [:]
    private var methods: [String: (depth: Int, method: BoundMethod)] = [:]
    private var depth: Int = 0

    func method(named name: String) -> BoundMethod? { methods[name]?.method }

    public func method<Result>(_ name: String, _ body: @escaping () -> Result) { add(name, BoundMethod(body)) }
    public func method<A, Result>(_ name: String, _ body: @escaping (A) -> Result) { add(name, BoundMethod(body)) }
    public func method<A, B, Result>(_ name: String, _ body: @escaping (A, B) -> Result) {
        add(name, BoundMethod(body))
    }

    public func asyncMethod(_ name: String, _ body: @escaping @MainActor () async -> Void) {
        method(name) { _ = Task { await body() } }
    }

    public func asyncMethod<A>(_ name: String, _ body: @escaping @MainActor (A) async -> Void) {
        method(name) { (first: A) in
            nonisolated(unsafe) let first = first
            Task { @MainActor in await body(first) }
        }
    }

    public func property<Root, Value>(_ name: String, of object: Root, _ path: ReferenceWritableKeyPath<Root, Value>) {
        method(name) { object[keyPath: path] }
        method("set" + name.prefix(1).uppercased() + name.dropFirst() + ":") { object[keyPath: path] = $0 }
        properties[name] = Property(
            type: Value.self, get: { BoundMethod.unwrapped(object[keyPath: path]) },
            set: { value in
                guard let typed: Value = BoundMethod.cast(value) else { return false }
                object[keyPath: path] = typed
                return true
            })
    }

    private func add(_ name: String, _ method: BoundMethod) {
        if depth >= methods[name]?.depth ?? 0 { methods[name] = (depth, method) }
    }
}
