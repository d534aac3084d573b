/// One XML element of an Interface Builder document, with the line it starts on.
package struct Element: Sendable {
    package struct Attribute: Sendable, Equatable {
        package let name: String
        package let value: String
    }

    package let name: String
    package let line: Int
    /// A list rather than a dictionary: there are few, and a list is much cheaper to build.
    package internal(set) var attributes: [Attribute]
    package internal(set) var children: [Element] = []
    /// The character data of an element without children.
    package internal(set) var text: String = ""

    package subscript(attribute: String) -> String? {
        for each in attributes where each.name == attribute { return each.value }
        return nil
    }

    package var id: String? { self["id"] }

    /// The property of its parent that this element sets.
    package var key: String? { self["key"] }

    package func child(named name: String) -> Element? { children.first { $0.name == name } }

    package func child(key: String) -> Element? { children.first { $0.key == key } }

    /// The members of a list such as `<subviews>`; none when the list is absent.
    package func list(_ name: String) -> [Element] { child(named: name)?.children ?? [] }

    /// Whether this element, or any below it, has the given name.
    package func contains(elementNamed name: String) -> Bool {
        self.name == name || children.contains { $0.contains(elementNamed: name) }
    }
}
