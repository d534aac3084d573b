import OpenButtonTesting
import Testing
import UIKit

@MainActor
struct NibTests {
    let screen = TestScreen(size: CGSize(width: 300, height: 300))
    let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Project"
    let storyboard = UIStoryboard(name: "Main", bundle: nil)

    /// The choice is global, so it must not last beyond one turn of the main actor.
    func inProject<Value>(language: String? = nil, _ body: () throws -> Value) throws -> Value {
        try AppResources.use(projectAt: folder, language: language)
        defer { AppResources.reset() }
        return try body()
    }

    func problems(_ make: () -> UIViewController) throws -> [String] {
        var error: LoadError?
        _ = try Warnings.collect { error = try inProject { #expect(throws: LoadError.self) { try screen.load(make) } } }
        return error?.problems.map { $0.replacingOccurrences(of: folder, with: "") } ?? []
    }

    @Test func theFileComesFirstThenTheSubclassThenInspectablesThenWaking() throws {
        let button = try #require(try inProject { try screen.load { PanelViewController() } }.button)
        #expect(button.log == ["init Save true 0.0", "awake 8.0 1"])
        #expect(button.backgroundColor == .green)
        #expect(button.count == 3 && button.isLoud && button.note == "12" && button.offset == CGPoint(x: 1, y: 2))
        #expect(button.ink == .blue && button.layer.borderColor == UIColor.blue.cgColor)
        #expect(button.layer.borderWidth == 2.5 && button.layer.cornerRadius == 4)
    }

    @Test func outletsReachViewsConstraintsAndObjects() throws {
        let panel = try inProject {
            try screen.load { PanelViewController(nibName: "PanelView", bundle: Bundle(for: TagButton.self)) }
        }
        #expect(panel.all.map(\.currentTitle) == ["More", "Save"])
        #expect(panel.button.frame == CGRect(x: 160, y: 30, width: 120, height: 50))
        #expect(panel.spinner.isAnimating && panel.spinner.style == .large)
        #expect(panel.spare.constant == 70 && !panel.spare.isActive)
        panel.width.constant = 100
        screen.update()
        #expect(panel.button.frame.minX == 180)
    }

    @Test func actionsReachTheOwnerFirstResponderAndObjects() throws {
        let panel = try inProject { try screen.load { PanelViewController() } }
        for button in panel.all { try screen.tap(button) }
        #expect(panel.log == ["loaded Save", "bubble", "save"] && panel.helper.taps == 1)
    }

    @Test func onlyTheFilesOwnTableTranslatesIt() throws {
        let panel = try inProject(language: "de") { try screen.load { PanelViewController() } }
        #expect(panel.button.log.first == "init Sichern true 0.0")
        #expect(panel.all.map(\.currentTitle) == ["More", "Sichern"])
    }

    @Test func aViewIsLoadedWithItsOwnOutlets() throws {
        let badge = try inProject {
            try screen.load { Bundle.main.loadNibNamed("Badge", owner: nil)?.first as? BadgeView }
        }
        #expect(badge.label.text == "Awake" && badge.subviewsInInit == 1 && badge.window === screen.window)
    }

    @Test func aScenesViewIsMadeWhenItIsFirstUsed() throws {
        let panel = try #require(
            try inProject { storyboard.instantiateInitialViewController() } as? PanelViewController)
        #expect(panel.title == "Panel" && panel.storyboard === storyboard && panel.button == nil)
        try screen.load { panel }
        let warnings = try Warnings.collect { try screen.tap(panel.button) }
        #expect(panel.log == ["loaded Go", "save"])
        #expect(warnings == ["\(folder)/Main.storyboard:11: the segue is not performed"])
    }

    @Test func aTableMakesItsCellsFromAXib() throws {
        let table = UITableView()
        table.register(UINib(nibName: "Row", bundle: nil), forCellReuseIdentifier: "offer")
        let cell = try inProject { table.dequeueReusableCell(withIdentifier: "offer") }
        #expect((cell?.contentView.subviews.first as? UIButton)?.currentTitle == "Buy")
        #expect(cell?.reuseIdentifier == "offer")
    }

    @Test func menusBarItemsNeighboursAndGesturesAreLoaded() throws {
        let root = try #require(
            try inProject { UINib(nibName: "Items", bundle: nil).instantiate(withOwner: nil).first as? UIView })
        let popUp = try #require(root.subviews.first as? UIButton)
        screen.window.addSubview(root)
        screen.update()
        #expect(popUp.titleLabel?.text == "Large")
        try screen.tap(popUp)
        #expect(screen.menuTitles == ["Small", "Large"])
        try screen.selectMenuItem(titled: "Small")
        #expect(popUp.titleLabel?.text == "Small")
        #expect((root.subviews[1] as? UIToolbar)?.items?.count == 1)
        #expect((root.subviews[2] as? UITextField)?.text == "Ada")
        #expect((root.gestureRecognizers?.first as? UILongPressGestureRecognizer)?.minimumPressDuration == 2)
    }

    @Test func aLoadedScreenIsFreed() throws {
        weak var button: UIButton?
        try inProject {
            let panel: PanelViewController = storyboard.instantiateViewController(identifier: "Good")
            panel.loadViewIfNeeded()
            button = panel.button
            #expect(button != nil)
        }
        #expect(button == nil)
    }

    @Test func staleConnectionsAreErrorsWithTheirLines() throws {
        #expect(
            try problems { storyboard.instantiateViewController(withIdentifier: "Stale") } == [
                "/Main.storyboard:21: the class GoneButton is unknown. Put its file in the target's iOS folder",
                "/Main.storyboard:24: the class TagButton is not a UILabel",
                "/Main.storyboard:27: the outlet oldButton is not connected: PanelViewController has no @IBOutlet of that name",
                "/Main.storyboard:28: the outlet button is not connected: its type is Optional<TagButton>, and the file gives it a UIButton",
                "/Main.storyboard:22: the action gone: is not connected: PanelViewController has no @IBAction of that name",
            ])
    }

    @Test func aBrokenControllerIsNotLeftToTrapOnItsOutlets() throws {
        let warnings = try Warnings.collect {
            screen.window.rootViewController = try inProject {
                storyboard.instantiateViewController(withIdentifier: "Stale")
            }
            screen.update()
        }
        #expect(warnings.count == 5 && (screen.window.rootViewController as? PanelViewController)?.log == [])
    }

    @Test func aMissingFileOrSceneIsNamed() throws {
        #expect(try problems { PanelViewController(nibName: "Nope", bundle: nil) } == [": has no Nope.xib"])
        #expect(
            try problems { storyboard.instantiateViewController(withIdentifier: "Nope") } == [
                #"/Main.storyboard:2: no scene has the storyboard ID "Nope"; it has ["Good", "Stale"]"#
            ])
    }
}
