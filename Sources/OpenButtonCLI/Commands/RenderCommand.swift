import Foundation
import ProjectFiles

/// `openbutton render`.
struct RenderCommand: Command {
    private struct Manifest: Encodable {
        struct Image: Encodable {
            let path: String
            let id: String
            let state: ButtonState
            /// The file's own text, which Xcode calls the base localisation.
            let locale: String = "base"
            let appearance: Appearance
            let device: String
            let textSize: TextSize
            let file: String
        }

        struct Scene: Encodable {
            let path: String
            let id: String
            let name: String?
            let locale: String = "base"
            let appearance: Appearance
            let device: String
            let textSize: TextSize
            let file: String
        }

        let version: Int = 1
        let images: [Image]
        let scenes: [Scene]
    }

    private static let out: Option = Option(
        name: "--out", valueName: "DIR", summary: "Where to write. Default: openbutton-out.")
    private static let format: Option = Option(name: "--format", valueName: "png|svg", summary: "Default: png.")
    private static let state: Option = Option(
        name: "--state", valueName: "STATE,...",
        summary:
            "normal, highlighted, selected, selected+highlighted, disabled,\nselected+disabled or focused. Default: all."
    )
    private static let scenes: Option = Option(name: "--scenes", valueName: nil, summary: "Also draw each whole scene.")
    private static let appearance: Option = Option(
        name: "--appearance", valueName: "light,dark", summary: "One or both. Default: light.")

    let name: String = "render"
    let summary: String = "Draw every button in every state, with a page that shows them."
    let options: [Option] = [out, format, state, scenes, .device, .textSize, appearance, .project]
    let examples: [String] = [
        "MyApp --appearance light,dark", "MyApp --scenes --device iphone-se,iphone-16-pro-max --text-size L,AX3",
        "MyApp/Cart.xib --state normal,disabled --format svg --out pictures",
    ]

    func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
        let request: PictureRequest = PictureRequest(
            folder: arguments.value(of: Self.out) ?? "openbutton-out",
            format: try arguments.choice(Self.format) ?? .png,
            states: try arguments.choices(Self.state) ?? ButtonState.allCases,
            includesScenes: arguments.has(Self.scenes))
        let appearances: [Appearance] = try arguments.choices(Self.appearance) ?? [.light]
        let batch: Batch = try Batch(arguments)
        try Output.createFolder(FilePath.join(request.folder, PictureStore.subfolder))

        let outcome: Batch.Outcome = batch.run(appearances: appearances, pictures: request, console: console)
        let manifest: Manifest = manifest(of: outcome.documents)
        let page: String = FilePath.join(request.folder, "index.html")
        let html: String = IndexPage(subjects: arguments.paths, documents: outcome.documents, errors: outcome.errors)
            .html
        try Output.write(Data((Output.json(manifest) + "\n").utf8), to: FilePath.join(request.folder, "manifest.json"))
        try Output.write(Data(html.utf8), to: page)

        let buttons: String = "button".counted(outcome.documents.files.joinedButtons.count { !$0.pictures.isEmpty })
        let pictures: String = "picture".counted(Set(manifest.images.map(\.file) + manifest.scenes.map(\.file)).count)
        let sceneCount: Int = outcome.documents.files.flatMap(\.scenes).count / appearances.count
        let scenes: String = request.includesScenes ? " and " + "scene".counted(sceneCount) : ""
        try console.print(
            "Drew \(buttons)\(scenes) from \("file".counted(outcome.documents.files.count)) as \(pictures).")
        try console.print("Open \(page.printable)")
        return outcome.status
    }

    private func manifest(of documents: [DocumentResult]) -> Manifest {
        Manifest(
            images: documents.flatMap { document in
                document.buttons.flatMap { button in
                    button.pictures.map {
                        Manifest.Image(
                            path: document.path, id: button.facts.id, state: $0.state, appearance: $0.appearance,
                            device: document.screen.deviceName, textSize: document.screen.textSize, file: $0.file)
                    }
                }
            },
            scenes: documents.flatMap { document in
                document.scenes.map {
                    Manifest.Scene(
                        path: document.path, id: $0.id, name: $0.name, appearance: $0.appearance,
                        device: document.screen.deviceName, textSize: document.screen.textSize, file: $0.file)
                }
            })
    }
}
