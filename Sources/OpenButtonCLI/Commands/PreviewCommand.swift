import OpenButtonWindow
import ProjectFiles

/// `openbutton preview`.
struct PreviewCommand: Command {
    private static let scene: Option = Option(
        name: "--scene", valueName: "ID",
        summary: "The id of a scene, its controller or a top-level view; or its name.\nDefault: the initial scene.")
    private static let appearance: Option = Option(
        name: "--appearance", valueName: "light|dark", summary: "Default: light.")

    let name: String = "preview"
    let summary: String = "Show a scene in a window, print the actions that fire, and reload on save."
    let operands: Operands = .file
    let options: [Option] = [scene, .device.single, .textSize.single, appearance, .project]
    let examples: [String] = ["MyApp/Main.storyboard --scene Cart", "MyApp/Cart.xib --appearance dark"]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        guard let path = arguments.paths.first, arguments.paths.count == 1, !FilePath.isFolder(path) else {
            throw UsageError("give one .xib or .storyboard")
        }
        let screens: [Screen] = try arguments.screens()
        guard screens.count == 1 else { throw UsageError("a window shows one device at one text size") }
        let source: SceneSource = SceneSource(
            path: path, projectRoot: try arguments.projectFolder() ?? ProjectRoot.around(path),
            sceneID: arguments.value(of: Self.scene), appearance: try arguments.choice(Self.appearance) ?? .light,
            screen: screens[0])
        return try Preview(source: source, console: console).run()
    }
}
