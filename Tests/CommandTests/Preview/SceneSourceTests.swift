import OpenButton
import Testing

@testable import OpenButtonCLI

@MainActor
struct SceneSourceTests {
    let storyboard = Sandbox.shop + "/Shop/Base.lproj/Main.storyboard"

    func load(_ path: String, scene: String?, fire: @escaping (String) -> Void = { _ in }) throws -> SceneSource.Loaded
    {
        let source = SceneSource(path: path, projectRoot: Sandbox.shop, sceneID: scene)
        return try #require(try source.load(console: Console(output: { _ in }, messages: { _ in }), fire: fire))
    }

    @Test(arguments: ["rNi-cH-Tp8", "Igx-Ld-6Gn", "Bag"])
    func findsASceneByAnyOfItsNames(id: String) throws {
        #expect(try load(storyboard, scene: id).title == "Bag – Main.storyboard")
    }

    @Test func aWrongIDListsTheRightOnes() {
        let run = Sandbox().run("preview", storyboard, "--scene", "Cart")
        let choices = "u8j-zP-de0 (Product), Igx-Ld-6Gn (Bag), cfB-Ae-pfJ (Receipt)"
        #expect(run.status == .trouble)
        #expect(run.messages == ["\(storyboard): error: has no scene 'Cart'; choose from \(choices)"])
    }

    @Test func aNavigationControllerStandsForItsRootAndSeguesAreReported() throws {
        let sandbox = Sandbox()
        let path = try sandbox.write(
            "A.storyboard",
            """
            <document targetRuntime="iOS.CocoaTouch" initialViewController="nav"><scenes>
            <scene><objects><viewController id="other"><view key="view" id="v1">
            <subviews><button id="no"/></subviews></view></viewController></objects></scene>
            <scene><objects><navigationController id="nav"><connections>
            <segue destination="home" kind="relationship"/></connections></navigationController></objects></scene>
            <scene><objects><viewController id="home"><view key="view" id="v2"><subviews><button id="go">
            <connections><segue destination="other" kind="show"/></connections>
            </button></subviews></view></viewController></objects></scene>
            </scenes></document>
            """)
        var lines: [String] = []
        let scene = try load(path, scene: nil) { lines.append($0) }
        (scene.root.subviews.first as? UIButton)?.sendActions(for: .touchUpInside)
        #expect(lines == ["segue go other"])
    }
}
