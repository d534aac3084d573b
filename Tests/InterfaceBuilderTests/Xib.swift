import InterfaceBuilder
import OpenButton
import ProjectFiles
import Testing

/// The views of a document that is given as text, in a project with the example app's assets.
@MainActor
struct Xib {
    static let shop = (1...3).reduce(#filePath) { path, _ in FilePath.parent(of: path) } + "/Examples/Shop"

    let trees: [ViewTree]
    var records: [ViewRecord] { trees.flatMap(\.records) }

    init(document body: String, appearance: UIUserInterfaceStyle = .light, device: String? = nil, textSize: UIContentSizeCategory = .large) throws {
        let text = "<document targetRuntime='iOS.CocoaTouch'>\(body)</document>"
        let reading = try InterfaceDocument.read(Data(text.utf8), path: "Test.xib")
        let read: InterfaceDocument? = if case .document(let document) = reading { document } else { nil }
        let document = try #require(read)
        let project = Project(index: ProjectIndex(root: Self.shop))
        let builder = ViewBuilder(document: document, project: project, setting: LayoutSetting(device: device.flatMap(Device.init(name:)), appearance: appearance, textSize: textSize))
        trees = document.scenes.flatMap { builder.trees(in: $0) }
    }

    /// A lone button, 100 by 40.
    init(button attributes: String = "", _ children: String, resources: String = "") throws {
        try self.init(
            document: """
                <objects><button id='b' \(attributes)><rect key='frame' x='0' y='0' width='100' height='40'/>
                \(children)</button></objects><resources>\(resources)</resources>
                """)
    }

    var button: UIButton { records.lazy.compactMap { $0.view as? UIButton }.first! }
    var guesses: [String] { records.flatMap(\.guesses).map(\.text) }
}

extension UIColor {
    /// Red, green, blue and alpha from 0 to 255.
    func bytes(_ style: UIUserInterfaceStyle = .light) -> [Int] {
        let color = rgba(for: UITraitCollection(userInterfaceStyle: style))
        return [color.red, color.green, color.blue, color.alpha].map { Int(($0 * 255).rounded()) }
    }
}
