internal import CATK
import OpenButton

/// One ATK object, which announces each change to its facts and its children.
@MainActor
final class AccessibleNode {
    enum Kind: String { case application, window, element }

    private static var living: [UnsafeRawPointer: AccessibleNode] = [:]

    let object: UnsafeMutablePointer<AtkObject>
    private(set) var facts: AccessibleFacts
    private(set) var children: [AccessibleNode] = []
    private(set) weak var parent: AccessibleNode?
    /// Where the window's corner is on the screen.
    var origin: CGPoint = .zero
    /// Each returns whether it was done.
    var press: (() -> Bool)?
    var focus: (() -> Bool)?

    init(_ kind: Kind, facts: AccessibleFacts) {
        object = AccessibleTypes.makeObject(kind)
        self.facts = facts
        // ATK announces a change only to what had a value before, even an empty one.
        atk_object_set_role(object, facts.role)
        atk_object_set_name(object, facts.name)
        atk_object_set_description(object, facts.description)
        atk_object_set_accessible_id(object, facts.identifier)
        Self.living[UnsafeRawPointer(object)] = self
    }

    /// Nil for an object that was retired, which the bridge may still hold.
    static func behind(_ object: UnsafeRawPointer?) -> AccessibleNode? { object.flatMap { living[$0] } }

    func update(_ new: AccessibleFacts) {
        let old: AccessibleFacts = facts
        facts = new
        if new.role != old.role { atk_object_set_role(object, new.role) }
        if new.name != old.name { atk_object_set_name(object, new.name) }
        if new.description != old.description { atk_object_set_description(object, new.description) }
        if new.identifier != old.identifier { atk_object_set_accessible_id(object, new.identifier) }
        for state in old.states where !new.states.contains(state) { announce(state, isOn: false) }
        for state in new.states where !old.states.contains(state) { announce(state, isOn: true) }
        if new.frame != old.frame { ob_atk_emit_bounds(object, extents(ATK_XY_SCREEN)) }
    }

    /// Children that are left out are retired.
    func setChildren(_ new: [AccessibleNode]) {
        guard !new.elementsEqual(children, by: ===) else { return }
        let kept: Set<ObjectIdentifier> = Set(new.map(ObjectIdentifier.init))
        for change in new.difference(from: children, by: ===) {
            switch change {
            case .remove(let index, let child, _):
                children.remove(at: index)
                ob_atk_emit_child(object, "children-changed::remove", guint(index), child.object)
                if !kept.contains(ObjectIdentifier(child)) { child.retire() }
            case .insert(let index, let child, _):
                children.insert(child, at: index)
                child.parent = self
                ob_atk_emit_child(object, "children-changed::add", guint(index), child.object)
            }
        }
    }

    func extents(_ coordinates: AtkCoordType) -> AtkRectangle {
        // An element's parent is the window, and the window's parent has the screen's coordinates.
        let isOnScreen: Bool =
            coordinates == ATK_XY_SCREEN || (coordinates == ATK_XY_PARENT && facts.role == ATK_ROLE_FRAME)
        let rect: CGRect = isOnScreen ? facts.frame.offsetBy(dx: origin.x, dy: origin.y) : facts.frame
        func whole(_ value: CGFloat) -> Int32 { value.isFinite ? Int32(min(max(value.rounded(), -1e9), 1e9)) : 0 }
        return AtkRectangle(
            x: whole(rect.minX), y: whole(rect.minY), width: whole(rect.width), height: whole(rect.height))
    }

    private func announce(_ state: AtkStateType, isOn: Bool) {
        atk_object_notify_state_change(object, AtkState(state.rawValue), isOn ? 1 : 0)
    }

    private func retire() {
        setChildren([])
        Self.living[UnsafeRawPointer(object)] = nil
        announce(ATK_STATE_DEFUNCT, isOn: true)
        g_object_unref(object)
    }
}
