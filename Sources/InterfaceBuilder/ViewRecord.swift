import OpenButton
import ProjectFiles

/// A view that was built from a document, with what the document says about it.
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
    package let element: Element
    package let outlets: [Scene.Outlet]
    /// Whatever could not be built as iOS would build it.
    package internal(set) var guesses: [Guess]

    package var id: String { element.id ?? "" }
    package var line: Int { element.line }
    package var customClass: String? { element["customClass"] }

    package var actions: [Action] {
        element.list("connections").filter { $0.name == "action" }.map {
            Action(
                selector: $0["selector"] ?? "", event: $0["eventType"] ?? "primaryActionTriggered",
                destinationID: $0["destination"], line: $0.line)
        }
    }
}
