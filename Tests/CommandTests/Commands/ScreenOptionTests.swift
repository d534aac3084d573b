import Foundation
import OpenButton
import Testing

@testable import OpenButtonCLI

@MainActor
struct ScreenOptionTests {
    let sandbox = Sandbox()

    /// A button 10 pt from both sides of the screen, or 100 pt from the right of a wide one.
    func file() throws -> String {
        try sandbox.write(
            "A.xib",
            """
            <document targetRuntime="iOS.CocoaTouch"><device id="retina4_7"/><objects><view id="v" userLabel="&lt;Pay&gt;">
            <rect key="frame" width="375" height="667"/><subviews>
            <button id="b" translatesAutoresizingMaskIntoConstraints="NO"><state key="normal" title="Pay"/>
            <fontDescription key="fontDescription" style="UICTFontTextStyleBody"/></button></subviews><constraints>
            <constraint firstItem="b" firstAttribute="top" secondItem="v" secondAttribute="top"/>
            <constraint firstItem="b" firstAttribute="left" secondItem="v" secondAttribute="left" constant="10"/>
            <constraint firstAttribute="right" secondItem="b" secondAttribute="right" constant="10">
            <variation key="widthClass=regular" constant="100"/></constraint>
            </constraints></view></objects></document>
            """)
    }

    @Test func inspectListsADocumentForEachScreen() throws {
        let run = sandbox.run("inspect", try file(), "--format=json", "--device=320x568@2,ipad", "--text-size=L,ax3")
        let report = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
        let documents = try #require(report?["documents"] as? [[String: Any]])
        #expect(documents.map { $0["device"] as? String } == ["320x568@2", "320x568@2", "ipad", "ipad"])
        #expect(documents.map { $0["textSize"] as? String } == ["L", "AX3", "L", "AX3"])
        let frames = documents.map { ($0["buttons"] as? [[String: Any]])?.first?["frame"] as? [Double] }
        #expect(frames == [[10, 0, 300, 33], [10, 0, 300, 60], [10, 0, 710, 33], [10, 0, 710, 60]])
    }

    @Test(arguments: [
        ("iphone16", "did you mean 'iphone-16'?"), ("0x5", "is not a size like 320x568@2"), ("9x9@99", "scale"),
    ])
    func aWrongDeviceIsExplained(name: String, advice: String) throws {
        let run = sandbox.run("inspect", try file(), "--device", name)
        #expect(run.status == .trouble && run.messages.joined().contains(advice))
    }

    @Test func scenesAreDrawnAtTheDevicesSize() throws {
        let run = sandbox.run("render", try file(), "--scenes", "--device", "iphone-16", "--out", sandbox.out)
        #expect(run.output.hasPrefix("Drew 1 button and 1 scene from 1 file"))
        let manifest = try JSONSerialization.jsonObject(with: sandbox.read("manifest.json")) as? [String: Any]
        let scene = try #require((manifest?["scenes"] as? [[String: String]])?.first)
        #expect((scene["id"], scene["device"]) == ("v", "iphone-16"))
        let png = try sandbox.read(try #require(scene["file"]))
        #expect([16, 20].map { png[$0..<$0 + 4].reduce(0) { $0 << 8 | Int($1) } } == [1179, 2556])
        #expect(try sandbox.firstPictureSize() == [373 * 3, 33 * 3])
        let page = String(decoding: try sandbox.read("index.html"), as: UTF8.self)
        #expect(page.contains(scene["file"]!) && !page.contains("<Pay>"))
    }

    @Test func resizingThePreviewLaysOutAgainAcrossSizeClasses() throws {
        let source = SceneSource(path: try file(), projectRoot: sandbox.root, sceneID: nil)
        let host = SceneHost(
            try #require(try source.load(console: Console(output: { _ in }, messages: { _ in })) { _ in }))
        let widths = [500, 800, 320].map { width in
            host.frame.size.width = width
            host.layoutIfNeeded()
            return host.scene.root.subviews.first?.frame.width
        }
        #expect(widths == [480, 690, 300] && host.subviews.count == 1)
    }
}
