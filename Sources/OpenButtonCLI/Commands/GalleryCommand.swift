import Gallery
import OpenButtonWindow

/// `openbutton gallery`.
struct GalleryCommand: Command {
    let name: String = "gallery"
    let summary: String = "Show every type, state and layout of button in a window, to be pressed."
    let operands: Operands = .none
    let options: [Option] = []
    let examples: [String] = [""]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        guard arguments.paths.isEmpty else { throw UsageError("gallery takes no PATH") }
        let window: UIWindow = UIWindow(frame: CGRect(origin: .zero, size: GalleryController.size))
        window.rootViewController = GalleryController()
        LiveWindow(window, title: "OpenButton gallery").run()
        return .success
    }
}
