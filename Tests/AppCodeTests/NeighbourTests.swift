import OpenButtonTesting
import Testing
import UIKit

/// What apps' button files use beside their buttons.
@MainActor
struct NeighbourTests {
    final class Cell: UITableViewCell {
        var states: [Bool] = []
        var reuses = 0

        override func updateConfiguration(using state: UICellConfigurationState) { states.append(state.isSelected) }
        override func prepareForReuse() { reuses += 1 }
    }

    @Test func aCellIsConfiguredOnceForEachChangeOfState() {
        let cell = Cell(style: .value1, reuseIdentifier: "row")
        cell.layoutIfNeeded()
        (cell.isHighlighted, cell.isSelected) = (true, true)
        cell.layoutIfNeeded()
        #expect(cell.states == [false, true])
    }

    @Test func anAccessoryTakesRoomFromTheContent() throws {
        let cell = Cell(style: .value1, reuseIdentifier: nil)
        let button = UIButton(frame: CGRect(x: 0, y: 0, width: 44, height: 30))
        (cell.accessoryType, cell.accessoryView) = (.checkmark, button)
        cell.detailTextLabel?.text = "On"
        cell.layoutIfNeeded()
        #expect(cell.contentView.frame.maxX <= button.frame.minX && button.center.y == 22)
        #expect(try #require(cell.detailTextLabel).frame.width > 0 && Cell().detailTextLabel == nil)
    }

    @Test func aTableHandsOutTheCellsThatItLost() {
        let (table, cell) = (UITableView(frame: .zero, style: .grouped), Cell(style: .default, reuseIdentifier: "row"))
        table.addSubview(cell)
        #expect(table.dequeueReusableCell(withIdentifier: "row") == nil)
        cell.removeFromSuperview()
        #expect(table.dequeueReusableCell(withIdentifier: "row", for: IndexPath(row: 0, section: 0)) === cell)
        #expect(cell.reuses == 1 && table.style == .grouped)
    }

    @Test func aTableMakesWhatIsRegistered() {
        final class Header: UITableViewHeaderFooterView {}
        let table = UITableView()
        table.register(Cell.self, forCellReuseIdentifier: "row")
        table.register(Header.self, forHeaderFooterViewReuseIdentifier: "top")
        let cell = table.dequeueReusableCell(withIdentifier: "row") as? Cell
        #expect(cell?.reuseIdentifier == "row" && cell?.reuses == 0)
        #expect(table.dequeueReusableHeaderFooterView(withIdentifier: "top") is Header)
        #expect(table.dequeueReusableHeaderFooterView(withIdentifier: "row") == nil)
    }

    @Test func aButtonFindsItsItem() {
        let list = UICollectionView(frame: CGRect(x: 0, y: 0, width: 100, height: 50))
        for x in [0, 50] { list.addSubview(UICollectionViewCell(frame: CGRect(x: x, y: 0, width: 50, height: 50))) }
        #expect(list.indexPathForItem(at: CGPoint(x: 70, y: 10)) == IndexPath(item: 1, section: 0))
    }

    @Test func progressFillsItsShare() {
        let bar = UIProgressView(frame: CGRect(x: 0, y: 0, width: 200, height: 4))
        bar.setProgress(0.25, animated: true)
        bar.layoutIfNeeded()
        #expect(bar.subviews.map(\.frame.width) == [200, 50])
        bar.progress = 7
        #expect(bar.progress == 1)
    }

    @Test func aFieldShowsAButtonAtItsSide() {
        let field = UITextField(frame: CGRect(x: 0, y: 0, width: 200, height: 40))
        let button = UIButton(frame: CGRect(x: 0, y: 0, width: 30, height: 30))
        (field.text, field.rightView) = ("Clay", button)
        #expect(button.superview == nil)
        field.rightViewMode = .always
        field.layoutIfNeeded()
        field.selectAll(nil)
        #expect(
            button.frame == CGRect(x: 170, y: 5, width: 30, height: 30) && field.selectedTextRange?.isEmpty == false)
    }

    @Test func aTextViewsContainerChangesItsSize() {
        let view = UITextView()
        view.text = "Clay"
        let padded = view.sizeThatFits(.zero).width
        view.textContainer.lineFragmentPadding = 0
        #expect(view.sizeThatFits(.zero).width == padded - 10)
    }

    @Test func aTextViewsStorageAndItsTextFollowEachOther() {
        let view = UITextView()
        view.text = "Clay"
        let storage = view.textStorage
        storage.append(NSAttributedString(string: " pots"))
        #expect(view.text == "Clay pots")
        storage.insert(NSAttributedString(string: "Red "), at: 0)
        #expect(view.text == "Red Clay pots")
        storage.deleteCharacters(in: NSRange(location: 12, length: 1))
        #expect(view.text == "Red Clay pot")
        let small = view.sizeThatFits(.zero).height
        storage.addAttribute(.font, value: UIFont.systemFont(ofSize: 40), range: NSRange(location: 0, length: 3))
        #expect(view.sizeThatFits(.zero).height > small + 20)
        view.text = "Ash"
        #expect(storage.string == "Ash")
        storage.setAttributedString(NSAttributedString(string: "Glaze"))
        #expect(view.text == "Glaze")
    }

    @Test func aTextViewTellsWhichCharacterLiesAtAPoint() {
        let font = UIFont.systemFont(ofSize: 20)
        let view = UITextView(frame: CGRect(x: 0, y: 0, width: 90, height: 200))
        (view.text, view.font) = ("🔥 Fire the\npots", font)
        func index(_ x: CGFloat, line: CGFloat) -> Int {
            view.layoutManager.characterIndex(
                for: CGPoint(x: 5 + x, y: (line + 0.5) * font.lineHeight), in: view.textContainer,
                fractionOfDistanceBetweenInsertionPoints: nil)
        }
        let letter = ("p" as NSString).size(withAttributes: [.font: font]).width
        #expect([index(-9, line: 0), index(1, line: 1), index(letter + 2, line: 2)] == [0, 8, 13] as [Int])
        #expect([index(500, line: 1), index(1, line: 9), index(500, line: 9)] == [10, 12, 15] as [Int])
        #expect(abs(view.layoutManager.usedRect(for: view.textContainer).height - 3 * font.lineHeight) < 1)
    }

    @Test func aBlackBarIsDark() {
        let bar = UIToolbar()
        bar.barStyle = .black
        #expect(bar.traitCollection.userInterfaceStyle == .dark)
    }

    @Test func thePasteboardHoldsOneThing() {
        let board = UIPasteboard()
        board.url = URL(string: "kiln://fire")
        #expect(board.string == "kiln://fire")
        board.string = "Clay"
        #expect(board.url == nil && board.changeCount == 2)
    }

    @Test func foundationHasWhatItHasOnIOS() throws {
        let colors = NSMutableDictionary()
        colors.setValue(1, forKey: "normal")
        #expect(colors["normal"] as? Int == 1)
        #expect(String(format: "%@ pots", NSNumber(value: 12)) == "12 pots")
        #expect(ClampedButton.description() == "AppCodeTests.ClampedButton")
        #expect(URLRequest(url: try #require(URL(string: "kiln://fire"))).httpMethod == "GET")
    }

    /// The examples of Apple's documentation of the styles.
    @Test(arguments: [
        (DateComponentsFormatter.UnitsStyle.positional, "9:41:30"), (.abbreviated, "9h 41m 30s"),
        (.short, "9 hr, 41 min, 30 sec"), (.full, "9 hours, 41 minutes, 30 seconds"),
    ])
    func aLengthOfTimeIsWorded(style: DateComponentsFormatter.UnitsStyle, expected: String) {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = style
        #expect(formatter.string(from: 9 * 3600 + 41 * 60 + 30) == expected)
    }
}
