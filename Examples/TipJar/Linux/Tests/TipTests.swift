import OpenButtonTesting
import Testing
import UIKit

@testable import TipJar

@MainActor
struct TipTests {
    let screen = TestScreen(size: CGSize(width: 320, height: 148))

    /// `swift test` runs in the package's folder.
    func load(language: String? = nil) throws -> TipViewController {
        try AppResources.use(projectAt: "TipJar", language: language)
        return try screen.load { TipViewController() }
    }

    @Test func theChosenAmountIsSent() throws {
        var sent: [Int] = []
        try load().onSend = { sent.append($0) }
        let send = try screen.button(labelled: "Send tip")
        #expect(!send.isEnabled)

        try screen.tap(screen.button(labelled: "$1"))
        try screen.tap(screen.button(labelled: "$5"))
        try screen.tap(send)
        #expect(sent == [5])
        #expect(Analytics.events == ["tip"])
    }

    @Test func anAmountShrinksWhileItIsPressed() {
        let button = AmountButton(frame: CGRect(x: 0, y: 0, width: 100, height: 50))
        screen.window.addSubview(button)
        screen.touchDown(at: button.center)
        #expect(button.frame.width == 90)
        screen.touchUp()
        #expect(button.frame.width == 100)
    }

    @Test func look() throws {
        let tip = try load()
        try screen.tap(screen.button(labelled: "$2"))
        try assertSnapshot(of: tip.view, as: .text)
        // The edges of glyphs differ between versions of the fonts.
        try assertSnapshot(of: tip.view, options: SnapshotOptions(tolerance: .init(channel: 2, pixels: 0.02)))
    }

    @Test func onlyTheGermanTitleIsCut() throws {
        try assertNoFindings(in: load().view)
        #expect(audit(try load(language: "de").view).map(\.rule) == ["truncated-title"])
    }
}
