import ButtonModel
import Foundation
import Testing

@testable import Checker
@testable import OpenButtonCLI

@MainActor
struct SharedPicturesTests {
    @Test func aPictureThatAnotherWorkerWroteIsNotEncodedAgain() throws {
        let sandbox = Sandbox()
        var job = DocumentJob(path: try sandbox.button("A.xib"), projectRoot: sandbox.root)
        job.layouts = LayoutRequest()
        job.pictures = PictureRequest(
            folder: sandbox.out, format: .png, states: [.normal], includesScenes: false)
        job.pictures?.start = .distantPast
        try RenderFolder(path: sandbox.out).prepare()
        let file = try #require([Worker().result(of: job)].buttons.first?.pictures.first?.file.path)
        try sandbox.write("out/\(file)", "the first worker's")
        #expect([Worker().result(of: job)].buttons.first?.pictures.first?.file.path == file)
        #expect(try sandbox.text("out/\(file)") == "the first worker's")
    }
}
