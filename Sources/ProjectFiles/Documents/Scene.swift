/// One screen of a storyboard, or all the objects of a xib.
package struct Scene: Sendable {
    /// A property of some object that points at a view.
    package struct Outlet: Sendable, Hashable {
        package let property: String
        package let ownerID: String?
        package let isCollection: Bool
        package let line: Int
    }

    package let id: String?
    /// The top-level objects: controllers, placeholders and views.
    package let objects: [Element]

    init(_ element: Element) {
        id = element["sceneID"]
        objects = element.list("objects")
    }

    package var controller: Element? { objects.first { $0["sceneMemberID"] == "viewController" } }

    /// What Xcode's outline calls a storyboard's scene, when the file gives it a name.
    package var name: String? {
        guard let controller else { return nil }
        return controller["userLabel"] ?? controller["title"] ?? controller.child(key: "navigationItem")?["title"]
            ?? controller["customClass"] ?? controller["storyboardIdentifier"]
    }

    /// Every outlet in the scene, by the id of what it points at.
    package func outletsByDestination() -> [String: [Outlet]] {
        var outlets: [String: [Outlet]] = [:]
        func collect(from owner: Element) {
            for child in owner.children where !child.children.isEmpty {
                guard child.name == "connections" else {
                    collect(from: child)
                    continue
                }
                for each in child.children where each.name == "outlet" || each.name == "outletCollection" {
                    guard let property = each["property"], let destination = each["destination"] else { continue }
                    outlets[destination, default: []].append(
                        Outlet(
                            property: property, ownerID: owner.id, isCollection: each.name != "outlet", line: each.line)
                    )
                }
            }
        }
        for object in objects { collect(from: object) }
        return outlets
    }
}
