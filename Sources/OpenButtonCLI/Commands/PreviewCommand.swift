import ButtonAudit
import ButtonModel
import Checker
import OpenButtonWindow
import ProjectFiles

/// `openbutton preview`.
struct PreviewCommand: Command {
    private static let scene: Option = Option(
        name: "--scene", valueName: "ID",
        summary: "The id of a scene, its controller or a top-level view; or its name.\nDefault: the initial scene.")

    let name: String = "preview"
    let summary: String = "Show a scene in a window, print the actions that fire, and reload on save."
    let operands: Operands = .file
    let options: [Option] = [
        scene, .locale.single, .device.single, .textSize.single, .appearance.single, .config, .project,
    ]
    let examples: [String] = ["MyApp/Main.storyboard --scene Cart", "MyApp/Cart.xib --appearance dark"]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        guard let path = arguments.paths.first, arguments.paths.count == 1, !FilePath.isFolder(path) else {
            throw UsageError("give one .xib, .storyboard or source file")
        }
        let request = LayoutRequest(try ScenarioChoices(arguments))
        guard let screen = request.screens.first, request.screens.count == 1 else {
            throw UsageError("a window shows one device at one text size")
        }
        guard !request.locales.includesAll, request.locales.named.count == 1, request.appearances.count == 1 else {
            throw UsageError("a window shows one language in one appearance")
        }
        let root: String = try arguments.projectFolder() ?? ProjectRoot.around(path)
        var finder: ConfigFinder = try ConfigFinder(given: arguments.value(of: .config))
        let source: SceneSource = SceneSource(
            path: path, projectRoot: root, sceneID: arguments.value(of: Self.scene),
            scenario: screen.with(language: request.locales.named[0], appearance: request.appearances[0]),
            titleKeys: try finder.config(for: path, projectRoot: root).titleKeys)
        let preview: Preview = Preview(source: source, console: console)
        // Its callbacks hold it weakly.
        defer { withExtendedLifetime(preview) {} }
        return try preview.run()
    }
}
