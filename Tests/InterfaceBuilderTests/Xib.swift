import ButtonModel
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging
import Testing

/// The views of a document that is given as text, in a project with the example app's assets.
@MainActor
struct Xib {
    static let shop = (1...3).reduce(#filePath) { path, _ in FilePath.parent(of: path) } + "/Examples/Shop"

    let trees: [Stage]
    var records: [ViewRecord] { trees.flatMap(\.records) }

    init(
        document body: String, appearance: Appearance = .light, device: String? = nil,
        textSize: TextSize = .large, toolsVersion: Int? = nil
    ) throws {
        let version = toolsVersion.map { "toolsVersion='\($0)'" } ?? ""
        let text = "<document targetRuntime='iOS.CocoaTouch' \(version)>\(body)</document>"
        let reading = try InterfaceDocument.read(Data(text.utf8), path: "Test.xib")
        let read: InterfaceDocument? = if case .document(let document) = reading { document } else { nil }
        let document = try #require(read)
        let project = Project(index: ProjectIndex(root: Self.shop))
        let stager = Stager(path: document.path, document: document, project: project)
        let choice = device.flatMap(Device.init(name:)).map(DeviceChoice.named) ?? .saved
        let scenario = Scenario(device: choice, appearance: appearance, textSize: textSize)
        trees = stager.subjects.map { stager.stage(of: $0, in: scenario) }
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

/// Short ways to write and read documents with constraints.
extension Xib {
    subscript(id: String) -> ViewRecord { records.first { $0.id == id }! }

    func frame(_ id: String) -> [CGFloat] {
        let frame = self[id].view.frame
        return [frame.minX, frame.minY, frame.width, frame.height]
    }

    var notices: [String] { trees.flatMap(\.notices).map(\.description) }
}

func rect(_ width: Double, _ height: Double, x: Double = 0, y: Double = 0) -> String {
    "<rect key='frame' x='\(x)' y='\(y)' width='\(width)' height='\(height)'/>"
}

/// A view placed by constraints, whose saved frame is junk unless one is given.
func placed(
    _ kind: String, _ id: String, _ attributes: String = "", frame: String = rect(13, 13, x: 7, y: 7),
    _ body: String = ""
)
    -> String
{
    "<\(kind) id='\(id)' translatesAutoresizingMaskIntoConstraints='NO' \(attributes)>\(frame)\(body)</\(kind)>"
}

/// A system button titled "Button", which Xcode saves as 46 by 30.
func stockButton(_ id: String, _ attributes: String = "", _ body: String = "") -> String {
    placed("button", id, "buttonType='system' " + attributes, "<state key='normal' title='Button'/>" + body)
}

/// Each rule is `item.attribute`, perhaps another, and any XML attributes. Its id is `c` and its place in the list.
func constraints(_ rules: String...) -> String {
    let elements = rules.enumerated().map { index, rule in
        let words = rule.split(separator: " ")
        let terms = zip(["first", "second"], words.filter { !$0.contains("=") }).map { side, term in
            let parts = term.split(separator: ".")
            return "\(side)Item='\(parts[0])' \(side)Attribute='\(parts[1])'"
        }
        return
            "<constraint id='c\(index)' \((terms + words.filter { $0.contains("=") }.map(String.init)).joined(separator: " "))/>"
    }
    return "<constraints>\(elements.joined())</constraints>"
}

/// A controller `c` with a view `v`, 375 by 667, whose safe area is `safe`.
func scene(_ subviews: String, _ body: String, controller: String = "", _ children: String = "") -> String {
    """
    <scene sceneID='s'><objects><viewController id='c' sceneMemberID='viewController' \(controller)>\(children)\
    <view key='view' id='v'>\(rect(375, 667))<subviews>\(subviews)</subviews>\
    <viewLayoutGuide key='safeArea' id='safe'/>\(body)</view></viewController></objects></scene>
    """
}

func storyboard(_ scenes: String...) -> String { "<device id='retina4_7'/><scenes>\(scenes.joined())</scenes>" }
