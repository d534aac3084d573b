/// A control's actions, in the order in which they were added.
@MainActor
struct ActionTable {
    /// A class, so that a dispatch in progress sees when an earlier action has removed it.
    final class Entry {
        enum Work {
            case method(Selector, hasTarget: Bool)
            case closure(UIAction)
        }

        let work: Work
        var events: UIControl.Event
        weak var target: AnyObject?

        init(_ work: Work, target: AnyObject? = nil, events: UIControl.Event) {
            (self.work, self.target, self.events) = (work, target, events)
        }

        var selector: Selector? { if case .method(let selector, _) = work { selector } else { nil } }
        var action: UIAction? { if case .closure(let action) = work { action } else { nil } }

        /// An action whose target has gone is dropped; it does not take to the responder chain.
        var isLive: Bool {
            if case .method(_, hasTarget: true) = work, target == nil { false } else { !events.isEmpty }
        }
    }

    private var all: [Entry] = []

    var entries: [Entry] { all.filter(\.isLive) }

    mutating func add(_ target: AnyObject?, _ selector: Selector, for events: UIControl.Event) {
        all = entries
        if let known = all.first(where: { $0.target === target && $0.selector == selector }) {
            known.events.formUnion(events)
        } else {
            all.append(Entry(.method(selector, hasTarget: target != nil), target: target, events: events))
        }
    }

    /// For these events, the action takes the place of any with its identifier.
    mutating func add(_ action: UIAction, for events: UIControl.Event) {
        remove(events) { $0.action !== action && $0.action?.identifier == action.identifier }
        if let known = all.first(where: { $0.action === action }) {
            known.events.formUnion(events)
        } else {
            all.append(Entry(.closure(action), events: events))
        }
    }

    mutating func remove(_ events: UIControl.Event, where matches: (Entry) -> Bool) {
        for entry in all where matches(entry) { entry.events.subtract(events) }
        all = entries
    }
}

/// Stands in `allTargets` for a target that is not `Hashable`.
struct TargetIdentity: Hashable {
    let target: AnyObject

    static func == (left: Self, right: Self) -> Bool { left.target === right.target }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(target)) }
}
