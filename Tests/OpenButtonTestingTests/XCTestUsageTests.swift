import OpenButtonTesting
import XCTest

final class XCTestUsageTests: XCTestCase {
    @MainActor
    func testTapsAndSnapshots() async throws {
        let (screen, folder) = (TestScreen(), Folder())
        let button = makeButton("Pay", in: screen.window)
        button.changesSelectionAsPrimaryAction = true
        try screen.tap(screen.button(labelled: "Pay"))
        XCTAssertTrue(button.isSelected)

        for mode in [SnapshotRecordMode.missing, .never] {
            try assertSnapshot(ofAllStates: button, options: SnapshotOptions(record: mode, directory: folder.url))
        }
        XCTAssertEqual(folder.files, ["testTapsAndSnapshots.states.png"])

        button.isEnabled = false
        XCTAssertThrowsError(try screen.tap(button)) { XCTAssertTrue($0.localizedDescription.contains("is disabled")) }
    }
}
