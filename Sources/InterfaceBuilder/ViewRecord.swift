import ButtonModel
import OpenButton
import ProjectFiles

/// A view that a document or the app's code makes, with what is known about it.
@MainActor
package struct ViewRecord {
    /// A connection from a control to a method of the app.
    package struct Action: Hashable, Sendable {
        package let selector: String
        /// Interface Builder's name for the event, such as `touchUpInside`.
        package let event: String
        package let destinationID: String?
        package let line: Int
    }

    package let view: UIView
    /// What the document says about it; nil for a view that code makes.
    package let element: Element?
    /// The file that makes it.
    package let path: String
    package let line: Int
    /// Its XML id, or a name that the code gives it.
    package let id: String
    /// Interface Builder's word for what it is, such as `button` or `tableViewCell`.
    package let kind: String
    package var customClass: String?
    /// How the code knows it, such as `CartViewController.payButton`.
    package var codeName: String?
    /// The words by which a person would know a button, in the language that its tree was built in.
    package var name: String = ""
    package var outlets: [Scene.Outlet] = []
    /// Whatever could not be built as iOS would build it.
    package var guesses: [Guess] = []
    /// How far the app's code may make it differ from what is staged.
    package var evidence: [Aspect: Evidence] = [:]
    /// Why code may change its size, and so move its neighbours; nil if it does not.
    package var resizing: Reason?
    /// The texts that code gives it.
    package var codeTexts: [TextSlot: CodeText] = [:]
    /// Whether the app's source was read for it.
    package var wasRead: Bool = false
    /// For a reported button: all that the source says about it.
    package var code: ButtonCode?
    /// The lines of code that last set each aspect.
    package var sources: [Aspect: Reason] = [:]
    /// Whether code may hide it, move it or switch its touches.
    package var comesAndGoes: Bool = false
    /// Whether it is hidden, and no code shows it.
    package var isNeverShown: Bool = false
    /// The line that declares its outlet.
    package var declaration: Reason?
    /// Why the app may never show it in dark mode.
    package var darkModeDoubt: Reason?
    /// False for a button that is only a neighbour here, and that another file's job reports.
    package var isReported: Bool = true
    /// Whether it is a bar item that iOS draws and names itself, such as Done.
    package var isSystemItem: Bool = false

    /// For a view that code makes.
    package init(view: UIView, kind: String, id: String, path: String, line: Int) {
        self.view = view
        self.element = nil
        self.path = path
        self.line = line
        self.id = id
        self.kind = kind
    }

    init(view: UIView, element: Element, path: String) {
        self.view = view
        self.element = element
        self.path = path
        self.line = element.line
        self.id = element.id ?? ""
        self.kind = element.name
        self.customClass = element["customClass"]
    }

    package var isBarItem: Bool { kind == "barButtonItem" }

    package var buttonID: ButtonID { ButtonID(path: path, id: id) }

    /// Whether it is switched on for the size class that it was built for.
    package var isInstalled: Bool { element?.isInstalled ?? true }

    /// The members of one of its element's lists, such as `constraints`.
    package func list(_ name: String) -> [Element] { element?.list(name) ?? [] }

    package func hasGuess(_ kinds: Guess.Kind...) -> Bool { guesses.contains { kinds.contains($0.kind) } }

    package var actions: [Action] {
        list("connections").filter { $0.name == "action" }.map {
            Action(
                selector: $0["selector"] ?? "", event: $0["eventType"] ?? "primaryActionTriggered",
                destinationID: $0["destination"], line: $0.line)
        }
    }
}
