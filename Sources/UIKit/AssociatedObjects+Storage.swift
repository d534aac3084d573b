import Synchronization

/// A responder owns its values, which go when it does. Those of any other object are kept in a table, and go at the
/// next use of the table after their object has.
enum AssociatedObjects {
    struct Reference { weak var object: AnyObject? }

    enum Value: @unchecked Sendable {
        case strong(Any)
        case weak(Reference)
    }

    struct Values: Sendable { var table: [UInt: Value] = [:] }

    final class Storage: @unchecked Sendable {
        let values: Mutex<Values> = Mutex(Values())
        weak var owner: AnyObject?
    }

    private static let others: Mutex<[ObjectIdentifier: Storage]> = Mutex([:])

    static func set(_ value: Value?, on object: AnyObject, key: UInt) {
        // The old value is released outside the lock, since its `deinit` may come back here.
        _ = storage(of: object).values.withLock { exchange(&$0.table[key], with: value) }
    }

    static func storage(of object: AnyObject) -> Storage {
        let fresh = Storage()
        if let responder = object as? UIResponder {
            return others.withLock { _ in
                if let known = responder.associations as? Storage { return known }
                responder.associations = fresh
                return fresh
            }
        }
        fresh.owner = object
        let identity = ObjectIdentifier(object)
        let dead = others.withLock { $0 }.filter { $0.value.owner == nil }
        return withExtendedLifetime(dead) {
            others.withLock { table in
                for (key, storage) in dead where table[key] === storage { table[key] = nil }
                if let known = table[identity] { return known }
                table[identity] = fresh
                return fresh
            }
        }
    }

    /// Nil for an empty optional inside an `Any`.
    static func flattened(_ value: Any) -> Any? {
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first.flatMap { flattened($0.value) } : value
    }
}
