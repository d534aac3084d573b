import Testing

@testable import OpenButtonTesting

@MainActor
struct SnapshotTests {
    let folder = Folder()
    let button = makeButton()

    @discardableResult
    func check(
        _ format: SnapshotFormat = .png, _ record: SnapshotRecordMode = .never, named name: String? = nil,
        tolerance: SnapshotTolerance = .exact
    ) -> SnapshotError? {
        let options = SnapshotOptions(tolerance: tolerance, record: record, directory: folder.url)
        do { try assertSnapshot(of: button, as: format, named: name, options: options) } catch {
            return error as? SnapshotError
        }
        return nil
    }

    @Test func recordModes() throws {
        #expect(check()?.description.contains("OPENBUTTON_RECORD=missing") == true && folder.files.isEmpty)
        #expect(check(.png, .missing) == nil && check() == nil)
        button.tintColor = .red
        let error = try #require(check(.png, .missing))
        #expect(error.reason == .different && error.description.contains("OPENBUTTON_RECORD=all"))
        #expect(folder.files == ["check.png", "failed", "failed/check.actual.png", "failed/check.difference.png"])
        #expect(check(.png, .all) == nil && check() == nil && folder.files == ["check.png"])
    }

    @Test func theEnvironmentChoosesTheMode() throws {
        #expect(try SnapshotRecordMode(environment: [:]) == .never)
        #expect(try SnapshotRecordMode(environment: ["OPENBUTTON_RECORD": "all"]) == .all)
        #expect(throws: SnapshotError.self) { try SnapshotRecordMode(environment: ["OPENBUTTON_RECORD": "yes"]) }
    }

    @Test func toleranceAndTheDifferencePicture() throws {
        let spot = UIView(frame: CGRect(x: 0, y: 0, width: 2, height: 2))
        button.addSubview(spot)
        spot.backgroundColor = UIColor(white: 100 / 255, alpha: 1)
        check(.png, .all)
        spot.backgroundColor = UIColor(white: 110 / 255, alpha: 1)
        // 37 x 30 pt and the margin, at 2x.
        #expect(check()?.description.contains("16 of \(106 * 92) pixels differ, by up to 10 of 255") == true)
        let marks = try #require(UIImage(contentsOfFile: folder["failed/check.difference.png"].path)?.cgImage?.bitmap)
        #expect(marks.pixel(x: 17, y: 17).green == 0 && marks.pixel(x: 2, y: 2).green == 1)
        #expect(check(tolerance: .init(channel: 9)) != nil && check(tolerance: .init(channel: 10)) == nil)
        #expect(check(tolerance: .init(pixels: 0.001)) != nil && check(tolerance: .init(pixels: 0.002)) == nil)
        #expect(check(tolerance: .init(pixels: .nan))?.reason == .invalid)
        button.frame.size.width += 1
        #expect(check(tolerance: .init(pixels: 1))?.description.contains("108 x 92") == true)
    }

    /// Version 1 as users have it stored, saved by an editor that adds a mark and Windows line ends.
    @Test func storedTextStaysReadable() throws {
        check(.text, .all)
        let stored = "\u{FEFF}OpenButton frames 1\r\nUIButton (0, 0, 37, 30)\r\n  title (0, 6, 37, 18) \"Done\""
        try Data(stored.utf8).write(to: folder["check.txt"])
        _ = button.imageView
        #expect(check(.text) == nil)
        button.frame.origin.x = 0.5
        #expect(check(.text)?.description.contains("+ line 2: UIButton (0.5, 0, 37, 30)") == true)
    }

    @Test func unusableFilesAreNamed() throws {
        check(.text, .all)
        for name in ["check.txt", "check.png"] { try Data("OpenButton frames 2\n".utf8).write(to: folder[name]) }
        #expect(check(.text)?.reason == .file && check(.png)?.reason == .file)
        let options = SnapshotOptions(record: .all, directory: folder["check.txt"])
        #expect(
            #expect(throws: SnapshotError.self) { try assertSnapshot(of: button, options: options) }?.reason == .file)
    }

    @Test func namesNeverSteerThePath() {
        let long = String(repeating: "é", count: 300)
        let names = ["../up", "a/b", "a%2Fb", "..", "a\0\n", long, long + "x"]
        for name in names { #expect(check(.text, .all, named: name) == nil) }
        #expect(folder.files.count == names.count && folder.files.allSatisfy { $0.hasPrefix("check.") })
    }

    @Test func referencesLieBesideTheTestAndAreNotShared() throws {
        let (path, options) = (folder["PayTests.swift"].path, SnapshotOptions(record: .all))
        try assertSnapshot(of: button, in: [.selected, .disabled], options: options, filePath: path, test: "pay()")
        #expect(folder.files.last == "__Snapshots__/PayTests/pay.selected+disabled.png")
        #expect(throws: SnapshotError.self) {
            try assertSnapshot(of: button, in: [.selected, .disabled], options: options, filePath: path, test: "pay()")
        }
    }

    @Test func aSheetShowsEveryStateAndRestoresTheButton() throws {
        let screen = TestScreen()
        screen.window.addSubview(button)
        button.setTitle("Off", for: .disabled)
        button.isSelected = true
        screen.press(.keyboardTab)
        let before = screen.image.pngData()
        let options = SnapshotOptions(record: .all, directory: folder.url)
        for format in [SnapshotFormat.png, .text] {
            try assertSnapshot(ofAllStates: button, as: format, options: options, test: "t")
        }
        screen.update()
        #expect(button.state == [.selected, .focused] && screen.focusedView === button)
        #expect(screen.image.pngData() == before)
        let lines = try String(contentsOf: folder["t.states.txt"], encoding: .utf8).split(separator: "\n")
        #expect(lines.count(where: { $0.hasSuffix(":") }) == 7 && lines.count(where: { $0.hasSuffix("\"Off\"") }) == 1)
        #expect(UIImage(contentsOfFile: folder["t.states.png"].path)?.size.height == CGFloat(7 * 92))
    }
}
