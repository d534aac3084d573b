import Foundation
import Testing

@testable import OpenButtonCLI

/// Release 0.1.0 wrote the folder, from `Fixtures/render-version-1.xib`.
@MainActor
struct StoredRenderFolderTests {
    let sandbox = Sandbox()

    @Test func itIsWrittenOverAndKeepsEveryField() throws {
        let xib = try sandbox.write(
            "A.xib", String(contentsOfFile: Sandbox.fixtures + "/render-version-1.xib", encoding: .utf8))
        try FileManager.default.copyItem(atPath: Sandbox.fixtures + "/render-version-1", toPath: sandbox.out)
        let old = try #require(try sandbox.manifest().first)
        #expect(sandbox.run("render", xib, "--out", sandbox.out, "--state", "normal").status == .success)
        let new = try #require(try sandbox.manifest().first)
        for (field, value) in old where field != "path" && field != "file" { #expect(new[field] == value) }
        #expect(new["path"] == xib && FileManager.default.fileExists(atPath: "\(sandbox.out)/\(old["file"] ?? "")"))
    }
}
