import OpenButton

/// Shows a `UIWindow` on the desktop, for the mouse, fingers, the keyboard and screen readers.
///
///     LiveWindow(window, title: "Camera").run()
@preconcurrency @MainActor
public final class LiveWindow {
    private let window: UIWindow
    private let title: String?
    private var session: Session?

    /// With no title, the window takes its root view controller's, or else the program's name.
    public init(_ window: UIWindow, title: String? = nil) { (self.window, self.title) = (window, title) }

    /// Shows the window, and returns once it is closed or the program gets SIGINT or SIGTERM.
    /// With no display, it says so and ends the program with status 2.
    public func run() {
        open {}
        while session != nil { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
    }

    /// The same, for a program whose `main` is asynchronous.
    public func run() async {
        await withCheckedContinuation { continuation in open { continuation.resume() } }
    }

    /// Closes the window, so that `run()` returns.
    public func close() { session?.close() }

    private func open(onClose: @escaping () -> Void) {
        do {
            session = try Session(window: window, title: title) {
                self.session = nil
                onClose()
            }
        } catch {
            let message: String = "\(ProcessInfo.processInfo.processName): cannot open a window: \(error.cause)\n"
            try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
            exit(2)
        }
    }
}
