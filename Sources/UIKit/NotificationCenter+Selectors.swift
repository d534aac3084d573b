import Synchronization

/// One call of `addObserver(_:selector:name:object:)`. It keeps neither the observer nor the sender alive.
private final class Observation: @unchecked Sendable {
    static let all: Mutex<[Observation]> = Mutex([])

    let name: Notification.Name?
    let hasSender: Bool
    weak var center: NotificationCenter?
    weak var observer: AnyObject?
    weak var sender: AnyObject?
    var token: (any NSObjectProtocol)?

    init(center: NotificationCenter, observer: AnyObject, name: Notification.Name?, sender: AnyObject?) {
        (self.center, self.observer, self.name, self.sender, hasSender) = (
            center, observer, name, sender, sender != nil
        )
    }

    /// Also ends those whose observer has gone.
    static func end(where matches: (Observation) -> Bool) {
        // Chosen outside the lock: reading a weak reference can run a `deinit`, which may well remove an observer.
        let ended = all.withLock { $0 }.filter { $0.observer == nil || $0.center == nil || matches($0) }
        let identities = Set(ended.map(ObjectIdentifier.init))
        all.withLock { $0.removeAll { identities.contains(ObjectIdentifier($0)) } }
        for observation in ended {
            observation.observer = nil
            if let token = observation.token { observation.center?.removeObserver(token as Any) }
            observation.token = nil
        }
    }
}

extension NotificationCenter {
    /// Calls the method, on the thread that posts, for as long as the observer lives.
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        Observation.end { _ in false }
        let observation = Observation(
            center: self, observer: observer as AnyObject, name: name, sender: object.map { $0 as AnyObject })
        observation.token = addObserver(forName: name, object: nil, queue: nil) { notification in
            guard let observer = observation.observer else { return }
            if observation.hasSender {
                guard let sender = observation.sender, notification.object as AnyObject === sender else { return }
            }
            selector.deliver(to: observer, notification)
        }
        Observation.all.withLock { $0.append(observation) }
    }

    // Foundation's `removeObserver` knows only of blocks. These take an object, so the compiler prefers them.

    /// Ends all of the observer's observations.
    public func removeObserver(_ observer: AnyObject) { removeObserver(observer, name: nil, object: nil) }

    /// Ends the observer's observations of this name and sender. Nil matches any.
    public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
        let sender = object.map { $0 as AnyObject }
        Observation.end {
            $0.center === self && $0.observer === observer && (name == nil || $0.name == name)
                && (sender == nil || $0.sender === sender)
        }
        removeObserver(observer as Any, name: name, object: object)
    }
}
