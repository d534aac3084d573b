import InterfaceBuilder
import OpenButton
import Testing

@MainActor
struct SceneTests {
    func parent(_ kind: String, _ id: String, _ segue: String, _ body: String = "") -> String {
        "<scene sceneID='s\(id)'><objects><\(kind) id='\(id)' sceneMemberID='viewController'>\(body)"
            + "<connections><segue \(segue)/></connections></\(kind)></objects></scene>"
    }

    /// The height, and the top and bottom insets, on an iPhone 16 of a scene that is reached from one with both bars.
    func room(by segue: String, bar: String = "", controller: String = "", _ metrics: String = "") throws -> [CGFloat] {
        let document = storyboard(
            parent("tabBarController", "t", "kind='relationship' destination='n'"),
            parent(
                "navigationController", "n", "kind='relationship' destination='p'",
                "<navigationBar key='navigationBar' \(bar)/>"),
            parent("viewController", "p", segue + " destination='c'"), scene("", "", controller: controller, metrics))
        let view = try Xib(document: document, device: "iphone-16")["v"].view
        return [view.bounds.height, view.safeAreaInsets.top, view.safeAreaInsets.bottom]
    }

    @Test func barsAreInferredFromSegues() throws {
        #expect(try room(by: "kind='show'") == [852, 103, 83])
        #expect(try room(by: "kind='show'", bar: "largeTitles='YES'") == [852, 155, 83])
        #expect(try room(by: "kind='show'", bar: "translucent='NO'") == [749, 0, 83])
        #expect(try room(by: "kind='push'", controller: "hidesBottomBarWhenPushed='YES'") == [852, 103, 34])
        #expect(try room(by: "kind='presentation'") == [783, 0, 34])
        #expect(try room(by: "kind='presentation' modalPresentationStyle='fullScreen'") == [852, 59, 34])
    }

    @Test func simulatedBarsBeatInferredOnes() throws {
        #expect(try room(by: "kind='show'", "<nil key='simulatedTopBarMetrics'/>") == [852, 59, 83])
        #expect(
            try room(by: "kind='modal'", "<simulatedNavigationBarMetrics key='simulatedTopBarMetrics'/>") == [
                852, 103, 34,
            ])
    }

    @Test func anEmbeddedSceneTakesItsContainersSizeAndInsets() throws {
        let container = placed(
            "containerView", "k", "", "<connections><segue kind='embed' destination='e'/></connections>")
        let embedded =
            "<scene sceneID='z'><objects><viewController id='e'><view key='view' id='w'>\(rect(375, 100))</view></viewController></objects></scene>"
        let pins = constraints("k.left v.left", "k.right v.right", "k.bottom v.bottom", "k.height constant='100'")
        let xib = try Xib(document: storyboard(scene(container, pins), embedded), device: "iphone-16")
        #expect(xib.frame("w") == [0, 0, 393, 100])
        #expect(xib["w"].view.safeAreaInsets == UIEdgeInsets(top: 0, left: 0, bottom: 34, right: 0))
        #expect(xib.trees.map(\.sizing) == [.screen, .container])
    }

    @Test func scenesThatEmbedEachOtherAreStillLaidOut() throws {
        func ring(_ id: String, _ next: String) -> String {
            "<scene sceneID='s\(id)'><objects><viewController id='\(id)'><view key='view' id='v\(id)'>\(rect(50, 50))<subviews>"
                + "<containerView id='k\(id)'>\(rect(50, 50))<connections><segue kind='embed' destination='\(next)'/></connections>"
                + "</containerView></subviews></view></viewController></objects></scene>"
        }
        #expect(try Xib(document: storyboard(ring("a", "b"), ring("b", "a"))).frame("va") == [0, 0, 50, 50])
    }

    @Test func aXibsViewsFollowTheScreenAsFarAsTheyFilledIt() throws {
        let views = [(375.0, 667.0), (375, 60), (200, 60)].enumerated().map {
            "<view id='v\($0)'>\(rect($1.0, $1.1))</view>"
        }
        let xib = try Xib(document: "<device id='retina4_7'/><objects>\(views.joined())</objects>", device: "iphone-16")
        #expect(["v0", "v1", "v2"].map(xib.frame) == [[0, 0, 393, 852], [0, 0, 393, 60], [0, 0, 200, 60]])
        #expect(xib.trees.map(\.fillsScreen) == [true, false, false])
    }

    func cell(_ id: String, y: Double = 0, _ attributes: String = "") -> String {
        let button = stockButton("b" + id, "", "<fontDescription key='fontDescription' style='UICTFontTextStyleBody'/>")
        let pins = constraints(
            "b\(id).top k\(id).topMargin", "b\(id).bottom k\(id).bottomMargin", "b\(id).trailing k\(id).trailingMargin")
        return
            "<tableViewCell id='\(id)' \(attributes)>\(rect(375, 60, y: y))<tableViewCellContentView key='contentView' id='k\(id)'>"
            + "\(rect(375, 60))<subviews>\(button)</subviews>\(pins)</tableViewCellContentView></tableViewCell>"
    }

    @Test(arguments: [("iphone-se", "", 359), ("iphone-11", "", 394), ("iphone-11", "accessoryType='checkmark'", 406)])
    func aCellHasTheDevicesWidthAndMargins(device: String, attributes: String, end: CGFloat) throws {
        let frame = try Xib(document: "<objects>\(cell("1", attributes))</objects>", device: device).button.frame
        #expect((frame.maxX, frame.minY, frame.maxY) == (end, 11, 49))
    }

    @Test func listRowsAndBuiltInDetailLabelsFollowANarrowerScreen() throws {
        let detail =
            "<tableViewCell id='c' style='IBUITableViewCellStyleValue1' detailTextLabel='d'>\(rect(375, 44))"
            + "<tableViewCellContentView key='contentView' id='k'>\(rect(375, 44))<subviews><label id='d'>\(rect(44, 20, x: 315))</label>"
            + "</subviews></tableViewCellContentView></tableViewCell>"
        let list =
            "<collectionView id='l'>\(rect(375, 667))<cells><collectionViewCell id='row'>\(rect(355, 50, x: 10))</collectionViewCell>"
            + "<collectionViewCell id='tile'>\(rect(90, 90))</collectionViewCell></cells></collectionView>"
        let xib = try Xib(document: "<objects>\(detail)\(list)</objects>", device: "320x568")
        #expect([xib.frame("d")[0], xib.frame("row")[2], xib.frame("tile")[2]] == [260, 300, 90])
    }

    @Test func barsStayAboveATablesRows() throws {
        let table =
            "<tableViewController id='c'><tableView key='view' id='t'>\(rect(375, 667))<prototypes>\(cell("1"))</prototypes></tableView>"
            + "<simulatedNavigationBarMetrics key='simulatedTopBarMetrics'/></tableViewController>"
        let tree = try Xib(document: "<objects>\(table)</objects>").trees[0]
        tree.showBars()
        #expect(tree.root.subviews.map { $0.frame.minY - tree.root.bounds.minY } == [64, 20])
    }

    @Test func rowsGrowWithTheTextSizeAndPushThoseBelow() throws {
        let table =
            "<objects><tableView id='t' rowHeight='-1'>\(rect(375, 667))<prototypes>\(cell("1"))\(cell("2", y: 60))</prototypes></tableView></objects>"
        let xib = try Xib(document: table, textSize: .accessibility3)
        // Body is 40 pt at this size, so its line is 48 pt and the button 60.
        #expect([xib.frame("1"), xib.frame("2")] == [[0, 0, 375, 82], [0, 82, 375, 82]])
        #expect(xib.frame("b2")[3] == 60)
    }
}
