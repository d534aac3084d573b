internal import CATK
import OpenButton

/// Mirrors a window's accessibility elements on the AT-SPI bus, as the children of one frame.
@MainActor
final class AccessibleWindow {
    private static let application: AccessibleNode = AccessibleNode(
        .application, facts: AccessibleFacts(role: ATK_ROLE_APPLICATION, name: ProcessInfo.processInfo.processName))

    private static let isConnected: Bool = {
        let table: UnsafeMutablePointer<AtkUtilClass> = g_type_class_ref(atk_util_get_type()).assumingMemoryBound(
            to: AtkUtilClass.self)
        table.pointee.get_root = { AccessibleWindow.application.object }
        table.pointee.get_toolkit_name = { g_intern_string("OpenButton") }
        table.pointee.get_toolkit_version = { g_intern_string("1") }
        return ob_atk_bridge_start()
    }()

    private let window: UIWindow
    private let didAct: () -> Void
    private let frame: AccessibleNode = AccessibleNode(.window, facts: AccessibleFacts(role: ATK_ROLE_FRAME))
    /// Holds each view until the next update, so that no new one can take its address.
    private var nodes: [ObjectIdentifier: (view: UIView, node: AccessibleNode)] = [:]

    /// Nil when there is no accessibility bus. `didAct` follows whatever a screen reader does.
    init?(window: UIWindow, didAct: @escaping () -> Void) {
        guard Self.isConnected else { return nil }
        (self.window, self.didAct) = (window, didAct)
    }

    func update(title: String, origin: CGPoint, zoom: CGFloat, isActive: Bool) {
        let focused: UIView? = isActive ? UIFocusSystem.focusSystem(for: window)?.focusedItem as? UIView : nil
        let elements: [(view: UIView, node: AccessibleNode, facts: AccessibleFacts)] = AccessibilityTree.elements(
            in: window
        ).map { view in
            let facts: AccessibleFacts = AccessibleFacts(view, in: window, zoom: zoom, hasFocus: view === focused)
            return (view, nodes[ObjectIdentifier(view)]?.node ?? makeNode(for: view, facts: facts), facts)
        }
        nodes = Dictionary(elements.map { (ObjectIdentifier($0.view), ($0.view, $0.node)) }) { first, _ in first }
        for node in elements.map(\.node) + [frame] { node.origin = origin }
        frame.setChildren(elements.map(\.node))
        updateFrame(title: title, zoom: zoom, isActive: isActive)
        // The focus leaves one element before it reaches another.
        for element in elements where element.view !== focused { element.node.update(element.facts) }
        for element in elements where element.view === focused { element.node.update(element.facts) }
    }

    func close() {
        Self.application.setChildren([])
        nodes = [:]
    }

    private func updateFrame(title: String, zoom: CGFloat, isActive: Bool) {
        let wasActive: Bool = frame.facts.states.contains(ATK_STATE_ACTIVE)
        let states: [AtkStateType] = [
            ATK_STATE_VISIBLE, ATK_STATE_SHOWING, ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_RESIZABLE,
        ]
        Self.application.setChildren([frame])
        frame.update(
            AccessibleFacts(
                role: ATK_ROLE_FRAME, name: title, states: states + (isActive ? [ATK_STATE_ACTIVE] : []),
                frame: CGRect(x: 0, y: 0, width: window.bounds.width * zoom, height: window.bounds.height * zoom)))
        if isActive != wasActive { ob_atk_emit(frame.object, isActive ? "activate" : "deactivate") }
    }

    private func makeNode(for view: UIView, facts: AccessibleFacts) -> AccessibleNode {
        // Without the focus at first, so that its arrival is announced.
        var unfocused: AccessibleFacts = facts
        unfocused.states.removeAll { $0 == ATK_STATE_FOCUSED }
        let node: AccessibleNode = AccessibleNode(.element, facts: unfocused)
        if view is UIControl || !view.accessibilityTraits.isDisjoint(with: [.button, .link, .toggleButton]) {
            node.press = action(on: view) { $0.accessibilityActivate() }
        }
        node.focus = action(on: view) { view in
            guard view.canBecomeFocused, let system = UIFocusSystem.focusSystem(for: view) else { return false }
            system.requestFocusUpdate(to: view)
            return system.focusedItem === view
        }
        return node
    }

    private func action(on view: UIView, _ body: @escaping (UIView) -> Bool) -> () -> Bool {
        { [weak self, weak view] in
            guard let self, let view, view.isShown(in: window) else { return false }
            var wasDone: Bool = false
            view.traitCollection.performAsCurrent { wasDone = body(view) }
            didAct()
            return wasDone
        }
    }
}
