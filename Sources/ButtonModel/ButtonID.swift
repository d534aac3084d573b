/// Names a button in a way that outlives edits: never by a line or an index.
package struct ButtonID: Codable, Hashable, Sendable {
    /// The interface file or source file that makes it.
    package let path: String
    /// Its XML id, or `Type.property` for one made in code.
    package let id: String

    package init(path: String, id: String) {
        self.path = path
        self.id = id
    }
}
