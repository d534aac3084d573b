import Synchronization

/// An app's classes and members by name, in place of Objective-C's runtime.
///
/// Only the code that `OpenButtonSourcePlugin` writes calls this. It is not for apps, and may change.
@MainActor
public final class _AppCode {
    package struct Class {
        package let type: AnyClass
        package let module: String
        /// For a plain object, which has no `init?(coder:)`.
        package let make: (() -> AnyObject)?
    }

    private typealias Announcement = (module: String, register: @MainActor (_AppCode) -> Void)

    private nonisolated static let announcements: Mutex<[Announcement]> = Mutex([])

    /// Filled once and then only read, which lets a notification be delivered on any thread.
    private nonisolated static let shared: _AppCode = {
        withoutIsolationCheck {
            let code = _AppCode()
            for announcement in announcements.withLock({ $0 }) {
                code.modules.append(announcement.module)
                announcement.register(code)
            }
            return code
        }
    }()

    private var modules: [String] = []
    private var classes: [String: [Class]] = [:]
    private var listers: [(Any, _AppMembers) -> Void] = []
    private var replaced: Set<String> = []

    /// The names of those that an `extension UIButton` overrides.
    static var replacedButtonMembers: Set<String> { shared.replaced }

    /// Called for each rewritten file as the program starts.
    public nonisolated static func announce(module: String, _ register: @escaping @MainActor (_AppCode) -> Void) {
        announcements.withLock { $0.append((module, register)) }
    }

    public func add(_ type: AnyClass, names: [String], make: (() -> AnyObject)? = nil) {
        for name in names {
            classes[name, default: []].append(Class(type: type, module: modules.last ?? "", make: make))
        }
    }

    public func add(_ lister: @escaping (Any, _AppMembers) -> Void) { listers.append(lister) }

    public func add(replacedButtonMember name: String) { replaced.insert(name) }

    /// The module is only a preference, since the target on Linux seldom has the name of the app.
    package static func findClass(named name: String, module: String?) -> Class? {
        let known = shared.classes[name] ?? []
        if let found = known.first(where: { $0.module == module }) ?? known.first { return found }
        for module in [module].compactMap(\.self) + Set(shared.modules).sorted() {
            if let type = _typeByName("\(module).\(name)") as? AnyClass {
                return Class(type: type, module: module, make: nil)
            }
        }
        return nil
    }

    /// The members that the object's class, its superclasses and their extensions expose.
    package nonisolated static func members(of object: Any) -> _AppMembers {
        nonisolated(unsafe) let object = object
        return withoutIsolationCheck {
            let members = _AppMembers()
            for lister in shared.listers { lister(object, members) }
            return members
        }
    }

    /// Objective-C sends a message on whatever thread it is asked to, and so does this.
    private nonisolated static func withoutIsolationCheck<Value>(_ work: @escaping @MainActor () -> Value) -> Value {
        unsafeBitCast(work, to: (() -> Value).self)()
    }
}
