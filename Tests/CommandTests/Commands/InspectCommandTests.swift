import Foundation
import Testing

@testable import OpenButtonCLI

@MainActor
struct InspectCommandTests {
    let sandbox = Sandbox()

    func documents(_ run: Sandbox.Run) throws -> [[String: Any]] {
        let report = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
        return try #require(report?["documents"] as? [[String: Any]])
    }

    func firstButton(_ run: Sandbox.Run) throws -> [String: Any] {
        try #require((try documents(run).first?["buttons"] as? [[String: Any]])?.first)
    }

    @Test func jsonHasTheDocumentedFields() throws {
        let path = try sandbox.xib(button: "id='a1' buttonType='roundedRect'", "<state key='normal' title='Button'/>")
        let run = sandbox.run("inspect", path, "--format", "json")
        let button = try firstButton(run)
        #expect(run.status == .success && run.messages.isEmpty)
        #expect(["id", "type", "title"].map { button[$0] as? String } == ["a1", "system", "Button"])
        #expect(button["line"] as? Int == 2)
        #expect(button["frame"] as? [Double] == [16, 20, 80, 30])
        // What Xcode saves for a new system button.
        #expect(button["intrinsicSize"] as? [Double] == [46, 30])
        #expect((button["titleFrame"] as? [Double]).map { [$0[1], $0[3]] } == [6, 18])
        #expect(button["imageFrame"] is NSNull)
        #expect(button["approximate"] as? [String] == [])
    }

    @Test func badFilesGetOneLineEachAndTheRestIsDone() throws {
        let good = try sandbox.xib("D.xib", button: "id='b'", "")
        try sandbox.write("A.xib", "")
        try sandbox.write("B.xib", "<document>\n<objects>")
        try sandbox.write("C.storyboard", "<document targetRuntime='watchKit'/>")
        let run = sandbox.run("inspect", sandbox.root, good, sandbox.root + "/Z.xib", "--format=json")
        #expect(run.status == .trouble)
        #expect(
            run.messages.map { $0.dropFirst(sandbox.root.count + 1) } == [
                "A.xib:1: error: the file is empty",
                "B.xib:2: error: the file is cut off: <objects> from line 2 is never closed",
                "C.storyboard: notice: skipped: watchOS",
                "Z.xib: error: no such file or folder",
            ])
        #expect(try documents(run).map { $0["path"] as? String } == [good])
    }

    @Test func aSkippedFileIsNoFailure() throws {
        let path = try sandbox.write("Mac.xib", "<document targetRuntime='MacOSX.Cocoa'/>")
        let run = sandbox.run("inspect", path, "--format", "json")
        let report = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
        #expect(run.status == .success)
        #expect(report?["skipped"] as? [[String: String]] == [["path": path, "reason": "macOS"]])
    }

    @Test func assetsComeFromTheProjectAroundAFileOrTheOneNamed() throws {
        let inside = sandbox.run("inspect", Sandbox.shop + "/Shop/Base.lproj/RatingView.xib", "--format", "json")
        #expect(try firstButton(inside)["approximate"] as? [String] == [])
        let path = try sandbox.xib(button: "id='b'", "<state key='normal' image='star'/>")
        let named = sandbox.run("inspect", path, "--project", Sandbox.shop, "--format", "json")
        #expect(try firstButton(named)["imageFrame"] as? [Double] == [26, 1, 28, 28])
    }

    @Test func theTableKeepsATitleOnOneLine() throws {
        let path = try sandbox.xib(button: "id='b'", "<state key='normal' title='a&#10;b&#155;'/>")
        let lines = sandbox.run("inspect", path).output.split(separator: "\n")
        #expect(lines[2].hasPrefix("  2     b   custom  16,20 80x30") && lines[2].hasSuffix(#""a\nb\u{009B}""#))
        #expect(lines.last == "1 button in 1 file.")
    }
}
