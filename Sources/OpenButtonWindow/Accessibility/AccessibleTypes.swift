internal import CATK

/// The GObject classes through which ATK asks the nodes. It calls them from the event loop, on the main queue.
@MainActor
enum AccessibleTypes {
    private static var types: [AccessibleNode.Kind: GType] = [:]
    /// ATK does not copy the strings that it is handed.
    private static let actionName: UnsafePointer<gchar>? = g_intern_string("press")

    static func makeObject(_ kind: AccessibleNode.Kind) -> UnsafeMutablePointer<AtkObject> {
        let type: GType = types[kind] ?? register(kind)
        types[kind] = type
        return UnsafeMutableRawPointer(g_object_new_with_properties(type, 0, nil, nil)).assumingMemoryBound(
            to: AtkObject.self)
    }

    private static func register(_ kind: AccessibleNode.Kind) -> GType {
        let type: GType = g_type_register_static_simple(
            atk_object_get_type(), "OpenButton_" + kind.rawValue, guint(MemoryLayout<AtkObjectClass>.size),
            { table, _ in AccessibleTypes.fill(object: table?.assumingMemoryBound(to: AtkObjectClass.self)) },
            guint(MemoryLayout<AtkObject>.size), nil, GTypeFlags(rawValue: 0))
        func adopt(_ interface: GType, _ fill: GInterfaceInitFunc?) {
            var info: GInterfaceInfo = GInterfaceInfo(
                interface_init: fill, interface_finalize: nil, interface_data: nil)
            g_type_add_interface_static(type, interface, &info)
        }
        if kind == .window { adopt(atk_window_get_type(), nil) }
        if kind != .application {
            adopt(atk_component_get_type()) { table, _ in
                AccessibleTypes.fill(component: table?.assumingMemoryBound(to: AtkComponentIface.self))
            }
        }
        if kind == .element {
            adopt(atk_action_get_type()) { table, _ in
                AccessibleTypes.fill(action: table?.assumingMemoryBound(to: AtkActionIface.self))
            }
        }
        return type
    }

    private static func fill(object table: UnsafeMutablePointer<AtkObjectClass>?) {
        table?.pointee.get_parent = { AccessibleNode.behind($0)?.parent?.object }
        table?.pointee.get_n_children = { gint(AccessibleNode.behind($0)?.children.count ?? 0) }
        table?.pointee.ref_child = { object, index in
            guard let children = AccessibleNode.behind(object)?.children, children.indices.contains(Int(index)) else {
                return nil
            }
            g_object_ref(children[Int(index)].object)
            return children[Int(index)].object
        }
        table?.pointee.get_index_in_parent = { object in
            gint(AccessibleNode.behind(object)?.parent?.children.firstIndex { $0.object == object } ?? -1)
        }
        table?.pointee.ref_state_set = { object in
            let set: UnsafeMutablePointer<AtkStateSet>? = atk_state_set_new()
            for state in AccessibleNode.behind(object)?.facts.states ?? [ATK_STATE_DEFUNCT] {
                atk_state_set_add_state(set, state)
            }
            return set
        }
    }

    /// ATK works out what is at a point from the extents.
    private static func fill(component table: UnsafeMutablePointer<AtkComponentIface>?) {
        table?.pointee.get_extents = { object, x, y, width, height, coordinates in
            let rect: AtkRectangle =
                AccessibleNode.behind(UnsafeRawPointer(object))?.extents(coordinates)
                ?? AtkRectangle(x: -1, y: -1, width: -1, height: -1)
            x?.pointee = rect.x
            y?.pointee = rect.y
            width?.pointee = rect.width
            height?.pointee = rect.height
        }
        table?.pointee.grab_focus = { AccessibleNode.behind(UnsafeRawPointer($0))?.focus?() == true ? 1 : 0 }
    }

    private static func fill(action table: UnsafeMutablePointer<AtkActionIface>?) {
        table?.pointee.get_n_actions = { AccessibleNode.behind(UnsafeRawPointer($0))?.press == nil ? 0 : 1 }
        table?.pointee.get_name = { _, index in index == 0 ? AccessibleTypes.actionName : nil }
        table?.pointee.get_localized_name = { _, index in index == 0 ? AccessibleTypes.actionName : nil }
        table?.pointee.do_action = { object, index in
            index == 0 && AccessibleNode.behind(UnsafeRawPointer(object))?.press?() == true ? 1 : 0
        }
    }
}
