// swift-format-ignore: TypeNamesShouldBeCapitalized
/// How an object holds a value that is associated with it.
public enum objc_AssociationPolicy: UInt, Sendable {
    case OBJC_ASSOCIATION_ASSIGN = 0
    case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1
    case OBJC_ASSOCIATION_COPY_NONATOMIC = 3
    case OBJC_ASSOCIATION_RETAIN = 0o1401
    case OBJC_ASSOCIATION_COPY = 0o1403
}

/// Stores a value with an object, under the key's address. Nil removes it.
public func objc_setAssociatedObject(
    _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
    let held: AssociatedObjects.Value? = value.flatMap(AssociatedObjects.flattened).map { value in
        guard type(of: value) is AnyClass else { return .strong(value) }
        switch policy {
        case .OBJC_ASSOCIATION_ASSIGN:
            // On iOS small numbers are not objects in memory, and apps count on their staying.
            return value is NSNumber ? .strong(value) : .weak(AssociatedObjects.Reference(object: value as AnyObject))
        case .OBJC_ASSOCIATION_COPY, .OBJC_ASSOCIATION_COPY_NONATOMIC:
            return .strong((value as? any NSCopying)?.copy(with: nil) ?? value)
        case .OBJC_ASSOCIATION_RETAIN, .OBJC_ASSOCIATION_RETAIN_NONATOMIC: return .strong(value)
        }
    }
    AssociatedObjects.set(held, on: object as AnyObject, key: UInt(bitPattern: key))
}

/// The value stored with the object under the key's address.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
    switch AssociatedObjects.storage(of: object as AnyObject).values.withLock({ $0.table[UInt(bitPattern: key)] }) {
    case .strong(let value): value
    case .weak(let reference): reference.object
    case nil: nil
    }
}

/// Removes every value stored with the object.
public func objc_removeAssociatedObjects(_ object: Any) {
    _ = AssociatedObjects.storage(of: object as AnyObject).values.withLock { exchange(&$0, with: .init()) }
}
