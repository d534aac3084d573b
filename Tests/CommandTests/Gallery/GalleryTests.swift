import OpenButtonExtras
import OpenButtonTesting
import Testing

@testable import Gallery

@MainActor
struct GalleryTests {
    func open(_ section: String) throws -> TestScreen {
        let screen = TestScreen(size: GalleryController.size)
        screen.window.rootViewController = GalleryController()
        try screen.tap(screen.button(labelled: section))
        screen.update()
        return screen
    }

    @Test(arguments: ["Save", "Save it for much later"])
    func theFourWaysCentreTheImageSixPointsOverTheTitle(title: String) throws {
        let image = UIGraphicsImageRenderer(size: CGSize(width: 24, height: 20)).image { _ in }
        let width = (title.size(withAttributes: [.font: UIFont.systemFont(ofSize: 15)]).width).rounded(.up)
        for (way, control) in FourWaysSection.ways(title: title, image: image) {
            control.frame.size.width = width + 10
            control.layoutIfNeeded()
            let icon = try #require(control.subviews.first { $0 is UIImageView })
            let label = try #require(control.subviews.first { $0 is UILabel })
            // 20 + 6 + 18 in a height of 80.
            #expect(icon.frame == CGRect(x: (width + 10 - 24) / 2, y: 18, width: 24, height: 20), "\(way)")
            #expect(label.frame == CGRect(x: 5, y: 44, width: width, height: 18), "\(way)")
        }
    }

    @Test func theGuardedButtonCountsOneTapASecond() throws {
        let screen = try open("States")
        let button = try screen.button(labelled: "Paid: 0")
        for pause in [0.5, 0.5, 0] {
            screen.touchDown(at: button.convert(CGPoint(x: 9, y: 9), to: nil))
            screen.touchUp()
            screen.advance(by: pause)
        }
        #expect(button.currentTitle == "Paid: 2")
    }

    @Test func theUpdateHandlerFollowsTheSelection() throws {
        let screen = try open("Content")
        let button = try screen.button(labelled: "Add")
        try screen.tap(button)
        screen.update()
        #expect(button.titleLabel?.text == "Added")
    }

    @Test func everyExampleHasASizeAndStaysOnItsPage() {
        for section in GalleryController.sections {
            let page = GalleryPage(frame: CGRect(origin: .zero, size: GalleryPage.size))
            section.fill(page)
            let frames = page.subviews.filter { $0 is UIControl }.map(\.frame)
            #expect(
                !frames.isEmpty && frames.allSatisfy { !$0.isEmpty && page.bounds.contains($0) }, "\(section.title)")
        }
    }
}
