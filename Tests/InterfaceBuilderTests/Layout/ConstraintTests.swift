import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging
import Testing

@MainActor
struct ConstraintTests {
    func layOut(_ subviews: String, _ body: String, device: String? = nil) throws -> Xib {
        try Xib(document: storyboard(scene(subviews, body)), device: device)
    }

    @Test(arguments: ["1:4", "1/4", "0.25"])
    func multipliersRelationsAndPriorities(quarter: String) throws {
        let xib = try layOut(
            stockButton("b", "verticalHuggingPriority='600'"),
            constraints(
                "b.leading v.leadingMargin", "b.top safe.top constant='5'",
                "b.width v.height multiplier='\(quarter)' priority='999'",
                "b.height constant='90' priority='500'", "b.height constant='40' relation='greaterThanOrEqual'",
                "b.width constant='10' placeholder='YES'"), device: "400x800")
        #expect(xib.frame("b") == [20, 25, 200, 40])
        #expect(xib.notices.isEmpty && xib.guesses.isEmpty)
    }

    @Test func oldLayoutGuidesAndTheKeyboardFollowTheSafeArea() throws {
        let guides =
            "<layoutGuides><viewControllerLayoutGuide type='top' id='t'/><viewControllerLayoutGuide type='bottom' id='u'/></layoutGuides>"
        let body =
            constraints("a.top t.bottom", "a.bottom u.top", "b.bottom k.top")
            + "<viewLayoutGuide key='keyboard' id='k'/>"
        let xib = try Xib(
            document: storyboard(scene(stockButton("a") + stockButton("b"), body, guides)), device: "iphone-16")
        #expect(xib.frame("a") == [7, 59, 46, 852 - 59 - 34])
        #expect(xib.frame("b")[1] == CGFloat(852 - 34 - 30))
    }

    @Test func aScrollViewsEdgesMeanItsContent() throws {
        let scroll = placed(
            "scrollView", "s", "",
            "<subviews>\(stockButton("b"))</subviews><viewLayoutGuide key='frameLayoutGuide' id='f'/>"
                + constraints(
                    "b.top s.top constant='900'", "s.bottom b.bottom", "b.leading s.leading", "b.width f.width"))
        let xib = try layOut(
            scroll, constraints("s.top v.top", "s.bottom v.bottom", "s.left v.left", "s.right v.right"))
        #expect(xib.frame("b") == [0, 900, 375, 30])
        #expect(xib.notices.isEmpty)
    }

    @Test func stacksTakeTheirSettingsAndMargins() throws {
        let stack = placed(
            "stackView", "s", "distribution='fillEqually' spacingType='standard' alignment='bottom'",
            "<subviews>\(stockButton("a"))\(stockButton("h", "hidden='YES'"))\(stockButton("b"))</subviews>"
                + "<edgeInsets key='layoutMargins' top='0' left='10' bottom='5' right='2'/>")
        let xib = try layOut(
            stack, constraints("s.top safe.top", "s.left v.left", "s.width constant='220'", "s.height constant='50'"))
        #expect([xib.frame("a"), xib.frame("b")] == [[10, 15, 100, 30], [118, 15, 100, 30]])
    }

    @Test(arguments: [("iphone-se", 10, 15), ("ipad", 30, 40), ("iphone-se-landscape", 20, 15)])
    func variationsApplyFromTheGeneralToTheParticular(device: String, x: CGFloat, fontSize: CGFloat) throws {
        let button = stockButton(
            "b", "",
            """
            <variation key='heightClass=regular-widthClass=regular'><fontDescription key='fontDescription' type='system' pointSize='40'/></variation>
            <variation key='widthClass=regular' alpha='0.5'><fontDescription key='fontDescription' type='system' pointSize='20'/></variation>
            """)
        let xib = try layOut(
            button,
            constraints("b.left v.left constant='10'", "b.left v.left constant='20'", "b.left v.left constant='30'")
                + """
                <variation key='widthClass=regular'><mask key='constraints'><exclude reference='c0'/><include reference='c2'/></mask></variation>
                <variation key='heightClass=compact'><mask key='constraints'><exclude reference='c0'/><include reference='c1'/></mask></variation>
                <variation key='default'><mask key='constraints'><exclude reference='c1'/><exclude reference='c2'/></mask></variation>
                """, device: device)
        #expect((xib.frame("b")[0], xib.button.titleLabel?.font.pointSize) == (x, fontSize))
        #expect(xib.button.alpha == (device == "ipad" ? 0.5 : 1) && xib.notices.isEmpty)
    }

    @Test func anUninstalledButtonIsListedButTakesNoPart() throws {
        let xib = try layOut(
            stockButton("a") + stockButton("b"),
            constraints("a.width b.width multiplier='9'")
                + "<variation key='default'><mask key='subviews'><exclude reference='b'/></mask></variation>")
        #expect(xib.frame("a")[2] == 46 && xib["b"].view.isHidden)
        #expect(xib["b"].guesses.map(\.kind) == [.notInstalled])
    }

    @Test func aConflictIsANoticeWithItsLine() throws {
        let xib = try layOut(
            stockButton("b"),
            "\n" + constraints("b.left v.left", "b.right v.right", "b.top v.top", "b.width constant='80'"))
        #expect(
            xib.notices == [
                "Test.xib:2: required constraints conflict, so this one is broken: button(Button).width = 80"
            ])
        #expect(xib.frame("b")[2] == 375 && xib["b"].guesses.map(\.kind) == [.conflict])
    }

    @Test(arguments: ["b.left gone.left", "b.sideways", "b.width v.width multiplier='1:0'", "b.width constant='nan'"])
    func aSenselessConstraintIsANotice(rule: String) throws {
        let xib = try layOut(stockButton("b"), constraints(rule))
        #expect(xib.notices.count == 1 && xib.notices[0].hasPrefix("Test.xib:1: a constraint is ignored: "))
        #expect(xib.frame("b") == [7, 7, 46, 30])
    }

    @Test func onlyButtonsThatAGuessMovesListIt() throws {
        let xib = try layOut(
            placed("switch", "s", frame: rect(51, 31)) + placed("view", "loose")
                + ["a", "b", "c", "d"].map { stockButton($0) }.joined(),
            constraints(
                "s.left v.left", "s.top v.top", "a.left s.right", "a.top v.top", "b.left v.left", "b.top s.top",
                "c.left v.left",
                "d.left loose.right", "d.top v.top"))
        // A switch's frame is 2 pt wider than what constraints hold.
        #expect(xib.frame("a")[0] == 49 && xib.frame("s") == [0, 0, 51, 31])
        #expect(
            ["a", "b", "c", "d"].map { xib[$0].guesses.map(\.kind) } == [
                [.assumedPosition], [], [.unconstrainedPosition], [.unconstrainedPosition],
            ])
        #expect(xib.frame("c") == [0, 7, 46, 30] && xib.frame("d")[0] == 20)
    }

    @Test func aTextFieldGivesWayBeforeAButton() throws {
        let xib = try layOut(
            placed("textField", "f", frame: rect(329, 34)) + stockButton("b"),
            constraints("f.left v.left", "b.left f.right", "b.right v.right"), device: "320x568")
        #expect(xib.frame("b") == [274, 7, 46, 30])
    }

    @Test func aDesignablesSizeIsTheOneItReported() throws {
        let sizes =
            "<designables><designable name='b'><size key='intrinsicContentSize' width='90' height='44'/></designable></designables>"
        let xib = try Xib(
            document: storyboard(
                scene(stockButton("b", "customClass='Wide'"), constraints("b.left v.left", "b.top v.top"))) + sizes)
        #expect(xib.frame("b") == [0, 0, 90, 44])
        #expect(xib["b"].guesses.map(\.kind) == [.appCode, .assumedSize])
    }

    @Test func theExampleSolvesToItsSavedFrames() throws {
        let index = ProjectIndex(root: Xib.shop)
        var count = 0
        for path in index.documents {
            guard case .document(let document) = try InterfaceDocument.read(path: path) else { continue }
            let stager = Stager(path: path, document: document, project: Project(index: index))
            for tree in stager.subjects.map({ stager.stage(of: $0) }) {
                #expect(tree.notices.isEmpty)
                for record in tree.records where !record.view.translatesAutoresizingMaskIntoConstraints {
                    let saved = ["x", "y", "width", "height"].map {
                        record.element?.child(key: "frame")?.number($0) ?? .nan
                    }
                    let frame = record.view.frame
                    let solved = [frame.minX, frame.minY, frame.width, frame.height].map { Double($0) }
                    #expect(
                        zip(saved, solved).allSatisfy { abs($0 - $1) <= 0.51 }, "\(record.id): \(saved), not \(solved)")
                    #expect(record.view.unconstrainedAttributes.isEmpty, "\(record.id)")
                    count += 1
                }
            }
        }
        #expect(count > 30)
    }
}
