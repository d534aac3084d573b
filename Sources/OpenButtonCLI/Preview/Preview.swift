import ButtonModel
import InterfaceBuilder
import OpenButtonWindow
import ProjectFiles

/// A window that shows the last good version of a scene.
@MainActor
final class Preview {
    let window: UIWindow = UIWindow()

    private let source: SceneSource
    private let console: Console
    private lazy var live: LiveWindow = LiveWindow(window)
    private var savedSize: CGSize?
    private var status: ExitStatus = .success

    init(source: SceneSource, console: Console) {
        (self.source, self.console) = (source, console)
        window.overrideUserInterfaceStyle = source.scenario.appearance.style
    }

    func run() throws(Diagnostic) -> ExitStatus {
        // Watching starts first, so that no save is missed.
        let watcher: FileWatcher? = FileWatcher(path: source.path) { [weak self] in self?.reload() }
        defer { watcher?.stop() }
        guard try load() else { return .success }
        if watcher == nil {
            console.report(
                Diagnostic(path: source.path, message: "cannot be watched, so it will not reload"), as: .notice)
        }
        live.run()
        return status
    }

    /// Returns whether there was a scene to show.
    func load() throws(Diagnostic) -> Bool {
        guard let scene = try source.load(console: console, fire: { [weak self] in self?.print($0) }) else {
            return false
        }
        // The size that the user chose stays until the file's own changes.
        if scene.root.bounds.size != savedSize { window.frame.size = scene.root.bounds.size }
        savedSize = scene.root.bounds.size
        let controller: UIViewController = UIViewController()
        (controller.view, controller.title) = (SceneHost(scene), scene.title.printable)
        window.rootViewController = controller
        return true
    }

    private func reload() {
        do {
            if try load() { console.report(Diagnostic(path: source.path, message: "reloaded"), as: .notice) }
        } catch {
            console.report(error, as: .error)
        }
    }

    private func print(_ line: String) {
        do {
            try console.print(line.printable)
        } catch {
            console.report(error, as: .error)
            status = .trouble
            live.close()
        }
    }
}
