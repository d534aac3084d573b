extension UIControl {
    /// One for all, since on Linux each `NSNull` has a hash of its own.
    private static let nilTarget: NSNull = NSNull()

    /// Every target once, with `NSNull` for the nil target.
    public var allTargets: Set<AnyHashable> {
        Set(
            actions.entries.filter { $0.selector != nil }.map { entry in
                guard let target = entry.target else { return AnyHashable(Self.nilTarget) }
                return target as? AnyHashable ?? AnyHashable(TargetIdentity(target: target))
            })
    }

    public var allControlEvents: Event { actions.entries.reduce([]) { $0.union($1.events) } }

    /// The names of the target's actions, in the order added; nil when there are none.
    public func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
        let object = Self.object(target)
        let names = actions.entries.filter { $0.target === object && !$0.events.isDisjoint(with: controlEvent) }
            .compactMap { $0.selector?.description }
        return names.isEmpty ? nil : names
    }

    /// Visits each action, or target with its selector, until the iterator sets its last argument.
    public func enumerateEventHandlers(_ iterator: (UIAction?, (Any?, Selector)?, Event, inout Bool) -> Void) {
        var stop = false
        for entry in actions.entries where !stop {
            iterator(entry.action, entry.selector.map { (entry.target, $0) }, entry.events, &stop)
        }
    }

    /// The object that a caller means by a target, which may have come out of `allTargets`.
    static func object(_ target: Any?) -> AnyObject? {
        guard var value = target else { return nil }
        if type(of: value) == AnyHashable.self, let wrapped = value as? AnyHashable { value = wrapped.base }
        if value is NSNull { return nil }
        return (value as? TargetIdentity)?.target ?? value as AnyObject
    }

    /// The one way to the actions, for touches, keys, screen readers and `sendActions(for:)`.
    /// Actions added meanwhile wait for the next event; those removed meanwhile do not run.
    func dispatch(_ events: Event, with event: UIEvent?) {
        let implied = willSend(events)
        let entries = actions.entries
        let direct = entries.filter { !$0.events.isDisjoint(with: events) }
        let others = entries.filter { $0.events.isDisjoint(with: events) && !$0.events.isDisjoint(with: implied) }
        withExtendedLifetime(self) {
            for entry in direct + others where entry.isLive && !entry.events.isDisjoint(with: events.union(implied)) {
                switch entry.work {
                case .method(let selector, _): sendAction(selector, to: entry.target, for: event)
                case .closure(let action): sendAction(action)
                }
            }
        }
    }
}
