import ButtonAudit
import ButtonModel
import Checker
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging
import Testing

/// A project in a temporary folder, with one xib, one image (`icon`, 24 x 24 pt) and any other files.
@MainActor
final class SampleProject {
    let root = FileManager.default.temporaryDirectory.appending(path: "audit-\(UUID())").path
    let document: InterfaceDocument
    let workspace: OpenWorkspace
    var project: Project { stager().project }

    /// `views` go on a view of the system's background colour, after `extras`, such as its constraints.
    init(
        _ views: String, size: [Int] = [320, 200], extras: String = "", outlets: [String] = [],
        files: [String: String] = [:]
    ) throws {
        let connections = outlets.map { "<outlet property='\($0)Outlet' destination='\($0)' id='o\($0)'/>" }.joined()
        let xib = """
            <document targetRuntime='iOS.CocoaTouch' useAutolayout='YES'><device id='retina6_1'/><objects>
            <placeholder id='-1'><connections>\(connections)</connections></placeholder>
            <view id='root'><rect key='frame' x='0' y='0' width='\(size[0])' height='\(size[1])'/>
            <color key='backgroundColor' systemColor='systemBackgroundColor'/>\(extras)<subviews>
            \(views)</subviews></view></objects></document>
            """
        let icon = "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24'><rect width='24' height='24'/></svg>"
        let all = files.merging([
            "Base.lproj/Main.xib": xib, "Assets.xcassets/icon.imageset/icon.svg": icon,
            "Assets.xcassets/icon.imageset/Contents.json":
                #"{"images": [{"filename": "icon.svg", "idiom": "universal"}]}"#,
        ]) { own, _ in own }
        for (path, text) in all {
            try FileManager.default.createDirectory(
                atPath: FilePath.parent(of: "\(root)/\(path)"), withIntermediateDirectories: true)
            try text.write(toFile: "\(root)/\(path)", atomically: false, encoding: .utf8)
        }
        let reading = try InterfaceDocument.read(path: root + "/Base.lproj/Main.xib")
        let read: InterfaceDocument? = if case .document(let document) = reading { document } else { nil }
        document = try #require(read)
        workspace = OpenWorkspace(root: root)
    }

    deinit { try? FileManager.default.removeItem(atPath: root) }

    func stager(_ keys: TitleKeys = TitleKeys()) -> Stager {
        var job = DocumentJob(path: document.path, projectRoot: root)
        job.titleKeys = keys
        return workspace.stager(for: job, document: document)
    }

    func findings(_ rule: String, _ change: (inout AuditRequest) -> Void = { _ in }) -> [Finding] {
        var request = AuditRequest()
        change(&request)
        return DocumentAudit(
            stager(), request: request, forcedAppearance: project.forcedAppearance(near: document.path)
        )
        .findings.filter { $0.rule == rule }
    }

    func tree(in language: String, _ change: (inout TitleKeys) -> Void = { _ in }) -> Stage {
        var keys = TitleKeys()
        change(&keys)
        let stager = stager(keys)
        return stager.stage(of: stager.subjects[0], in: Scenario(language: Language(language)))
    }
}

func button(
    _ id: String = "b", title: String = "Pay", width: Int = 80, _ attributes: String = "", _ content: String = ""
) -> String {
    """
    <button id='\(id)' buttonType='system' \(attributes)><rect key='frame' x='20' y='20' width='\(width)' height='44'/>
    <state key='normal' title='\(title)'/>\(content)</button>
    """
}
