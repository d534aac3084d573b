import ButtonModel
import Checker
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging

/// Reads one scene from disk, assets included, as views that report what their connections would do.
@MainActor
struct SceneSource {
    struct Loaded {
        let root: UIView
        let title: String
        /// Images are found through it for as long as the views live.
        let workspace: OpenWorkspace
        /// It answers for the app's own overrides.
        let stage: Stage
        /// The scene built again for a window of the given size; nil when that leaves the size classes as they are.
        let variant: @MainActor (CGSize) -> Loaded?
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
    var scenario: Scenario = Scenario()
    var titleKeys: TitleKeys = TitleKeys()

    /// Nil for a file that is skipped. `fire` gets the line to print for each action and segue.
    func load(console: Console, fire: @escaping (String) -> Void) throws(Diagnostic) -> Loaded? {
        let document: InterfaceDocument?
        switch FileKind(path: path) == .source && FilePath.isRegularFile(path)
            ? nil : try InterfaceDocument.read(path: path)
        {
        case nil: document = nil
        case .document(let read): document = read
        case .skipped(let reason):
            console.report(Diagnostic(path: path, message: "skipped: \(reason)"), as: .notice)
            return nil
        }
        let workspace = OpenWorkspace(root: projectRoot)
        var job = DocumentJob(path: path, projectRoot: projectRoot)
        job.titleKeys = titleKeys
        job.kind = document == nil ? .source : .interface
        let stager: Stager = workspace.stager(for: job, document: document)
        let subject: Subject
        if let document {
            subject = try stager.subjects.choose(sceneID, in: document)
        } else {
            subject = try stager.subjects.choose(sceneID, madeIn: path)
        }
        let file: String = path.split(separator: "/").last.map(String.init) ?? path
        let title: String = (subject.name.map { "\($0) – " } ?? "") + file
        var noticed: Set<Diagnostic> = []

        @MainActor func build(on choice: DeviceChoice, size wanted: CGSize?) -> Loaded {
            var scenario: Scenario = self.scenario
            scenario.device = choice
            let stage: Stage = stager.stage(of: subject, in: scenario)
            for record in stage.records { connect(record, to: fire) }
            let notices: [Diagnostic] =
                [scenario.language.notice(ofLackAmong: stager.project.languages, root: projectRoot)].compactMap { $0 }
                + workspace.workspace.notices + workspace.takeNotices()
            for notice in (document?.notices ?? []) + notices + stage.notices where noticed.insert(notice).inserted {
                console.report(notice, as: .notice)
            }
            stage.showBars()
            let root: UIView = stage.root
            let device: Device = stage.device
            // The window's scale counts, not the device's.
            root.traitOverrides.displayScale = 0
            root.isHidden = false
            if root.bounds.isEmpty { root.frame.size = CGSize(width: device.width, height: device.height) }
            if let wanted { root.frame.size = wanted }
            let size: CGSize = root.bounds.size
            return Loaded(root: root, title: title, workspace: workspace, stage: stage) { window in
                // The screen is taken to grow as the window does, so that a low cell is not a turned phone.
                let resized: Device = device.resized(
                    width: device.width + window.width - size.width, height: device.height + window.height - size.height
                )
                let isAlike: Bool =
                    (resized.isRegularWidth, resized.isRegularHeight) == (device.isRegularWidth, device.isRegularHeight)
                return isAlike ? nil : build(on: .named(resized), size: window)
            }
        }
        return build(on: scenario.device, size: nil)
    }

    private func connect(_ record: ViewRecord, to fire: @escaping (String) -> Void) {
        guard let control = record.view as? UIControl else { return }
        func report(_ line: String, on event: UIControl.Event) {
            control.addAction(UIAction { _ in fire(line) }, for: event)
        }
        // What the action would be is the app's code, which is not run.
        if record.element == nil { report("touchUpInside \(record.id)", on: .touchUpInside) }
        for action in record.actions {
            if let event = Self.events[action.event] {
                report("\(action.event) \(record.id) \(action.selector)", on: event)
            }
        }
        for segue in record.list("connections") where segue.name == "segue" {
            report("segue \(record.id) \(segue["destination"] ?? "")", on: .touchUpInside)
        }
    }
}
