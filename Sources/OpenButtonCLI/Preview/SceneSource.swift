import InterfaceBuilder
import OpenButton
import ProjectFiles

/// Reads one scene from disk, assets included, as views that report what their connections would do.
@MainActor
struct SceneSource {
    struct Loaded {
        let root: UIView
        let title: String
        /// Images are found through it for as long as the views live.
        let project: Project
    }

    private static let events: [String: UIControl.Event] = [
        "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
        "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit,
        "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchCancel": .touchCancel,
        "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
    ]

    let path: String
    let projectRoot: String
    let sceneID: String?
    let appearance: Appearance

    /// Nil for a file that is skipped. `fire` gets the line to print for each action and segue.
    func load(console: Console, fire: @escaping (String) -> Void) throws(Diagnostic) -> Loaded? {
        let document: InterfaceDocument
        switch try InterfaceDocument.read(path: path) {
        case .document(let read): document = read
        case .skipped(let reason):
            console.report(Diagnostic(path: path, message: "skipped: \(reason)"), as: .notice)
            return nil
        }
        let project: Project = Project(index: ProjectIndex(root: projectRoot))
        let builder: ViewBuilder = ViewBuilder(document: document, project: project, appearance: appearance.style)
        let choice: SceneChoice = try SceneChoice(sceneID, in: document, builder: builder)
        guard
            let tree = builder.trees(
                in: choice.scene, where: { $0.id == choice.root.id && $0.line == choice.root.line }
            ).first
        else { throw Diagnostic(path: path, line: choice.root.line, message: "this is not a view") }
        for record in tree.records { connect(record, to: fire) }
        for notice in document.notices + project.takeNotices() { console.report(notice, as: .notice) }

        let root: UIView = tree.root
        // The window's scale counts, not the saved device's.
        root.traitOverrides.displayScale = 0
        root.isHidden = false
        if root.bounds.isEmpty {
            root.frame.size =
                document.device.map { CGSize(width: $0.width, height: $0.height) } ?? UIScreen.main.bounds.size
        }
        let file: String = path.split(separator: "/").last.map(String.init) ?? path
        return Loaded(root: root, title: (choice.name.map { "\($0) – " } ?? "") + file, project: project)
    }

    private func connect(_ record: ViewRecord, to fire: @escaping (String) -> Void) {
        guard let control = record.view as? UIControl else { return }
        func report(_ line: String, on event: UIControl.Event) {
            control.addAction(UIAction { _ in fire(line) }, for: event)
        }
        for action in record.actions {
            if let event = Self.events[action.event] {
                report("\(action.event) \(record.id) \(action.selector)", on: event)
            }
        }
        for segue in record.element.list("connections") where segue.name == "segue" {
            report("segue \(record.id) \(segue["destination"] ?? "")", on: .touchUpInside)
        }
    }
}
