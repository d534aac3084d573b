import Foundation
import OpenButton
import ProjectFiles

/// `<outlet>`, `<outletCollection>`, `<action>` and `<segue>`.
extension NibLoader {
    func connect(_ element: Element, from object: AnyObject, in scene: Scene) {
        // The delegates and actions of a view that is not built could never be called.
        guard !(object is PlaceholderView) else { return }
        let connections: [Element] = element.list("connections")
        let properties: [String: _AppMembers.Property] =
            connections.isEmpty ? [:] : _AppCode.members(of: object).properties
        var collected: Set<String> = []
        for connection in connections {
            let name: String = connection["property"] ?? ""
            switch connection.name {
            case "outlet" where name == "delegate" && object is UIGestureRecognizer:
                (object as? UIGestureRecognizer)?.delegate =
                    objects[connection["destination"] ?? ""] as? any UIGestureRecognizerDelegate
            case "outlet" where name == "delegate" && (object is UIToolbar || object is UINavigationBar): break
            case "outlet": set(name, of: object, properties[name], to: [connection], isCollection: false)
            case "outletCollection" where name != "gestureRecognizers" && collected.insert(name).inserted:
                let members: [Element] = connections.filter { $0.name == connection.name && $0["property"] == name }
                set(name, of: object, properties[name], to: members, isCollection: true)
            case "outletCollection" where name == "gestureRecognizers":
                if let recognizer = objects[connection["destination"] ?? ""] as? UIGestureRecognizer {
                    (object as? UIView)?.addGestureRecognizer(recognizer)
                } else {
                    Warnings.report(
                        file.problem(at: connection, "this kind of gesture recognizer is not built").description)
                }
            case "action": addAction(connection, to: object, in: scene)
            case "segue":
                let message: String = file.problem(at: connection, "the segue is not performed")
                    .description
                (object as? UIControl)?.addAction(UIAction { _ in Warnings.report(message) }, for: .touchUpInside)
            default: break
            }
        }
    }

    private func set(
        _ name: String, of object: AnyObject, _ property: _AppMembers.Property?, to connections: [Element],
        isCollection: Bool
    ) {
        let targets: [AnyObject] = connections.compactMap { objects[$0["destination"] ?? ""] }
        if name == "view", let controller = object as? UIViewController, let view = targets.first as? UIView {
            controller.view = view
            return
        }
        let cause: String
        if let property {
            if targets.count < connections.count {
                cause = "what it points at is missing from the file, or is not built on Linux"
            } else if property.set(isCollection ? targets : targets[0]) {
                return
            } else {
                let kinds: String = Set(targets.map { "\(type(of: $0))" }).sorted().joined(separator: ", ")
                cause = "its type is \(property.type), and the file gives it a \(kinds)"
            }
        } else {
            cause = "\(type(of: object)) has no @IBOutlet of that name"
        }
        isBroken = true
        report(connections[0], "the outlet \(name) is not connected: \(cause)")
    }

    private func addAction(_ connection: Element, to object: AnyObject, in scene: Scene) {
        let selector: Selector = Selector(connection["selector"] ?? "")
        let id: String = connection["destination"] ?? ""
        let target: AnyObject? = objects[id]
        let cause: String
        if let target, !selector.applies(to: target) {
            cause = "\(type(of: target)) has no @IBAction of that name"
        } else if target == nil, !scene.objects.contains(where: { $0.id == id && $0.name == "placeholder" }) {
            cause = "its target is missing from the file, or is not built on Linux"
        } else if let item = object as? UIBarButtonItem {
            (item.target, item.action) = (target, selector)
            return
        } else if let command = object as? UICommand {
            (command.target, command.connection) = (target, selector)
            return
        } else if let recognizer = object as? UIGestureRecognizer, let target {
            return recognizer.addTarget(target, action: selector)
        } else if let control = object as? UIControl,
            let event = UIControl.Event.spellings[connection["eventType"] ?? "primaryActionTriggered"]
        {
            return control.addTarget(target, action: selector, for: event)
        } else {
            cause = "a \(type(of: object)) does not send \(connection["eventType"] ?? "actions")"
        }
        report(connection, "the action \(selector) is not connected: \(cause)")
    }
}

extension UIControl.Event: Spelt {
    package static let spellings: [String: Self] = [
        "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
        "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit,
        "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchCancel": .touchCancel,
        "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
        "menuActionTriggered": .menuActionTriggered, "editingDidBegin": .editingDidBegin,
        "editingChanged": .editingChanged, "editingDidEnd": .editingDidEnd, "editingDidEndOnExit": .editingDidEndOnExit,
    ]
}
