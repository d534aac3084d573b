/// Something that an interface file names for a button, and that the app's code lacks.
package struct StaleConnection: Hashable, Sendable {
    package enum Kind: Sendable { case outlet, action, missingClass, missingModule }

    package let kind: Kind
    package let name: String
    /// The class that should have the outlet or the action, or the module of the class.
    package let holder: String
    package let buttonID: String

    package init(_ kind: Kind, _ name: String, in holder: String, buttonID: String) {
        self.kind = kind
        self.name = name
        self.holder = holder
        self.buttonID = buttonID
    }
}
