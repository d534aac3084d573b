import OpenButton
import Testing

/// The figures are those of frames that each Xcode saved in public apps.
@MainActor
struct XcodeCanvasTests {
    @Test(arguments: [
        ("retina6_1", 19529, 44.0), ("retina6_1", 22155, 48), ("retina4_7", 17156, 0), ("retina4_7", 23094, 20),
    ])
    func theSavedDeviceHasItsXcodesStatusBar(device: String, version: Int, top: CGFloat) throws {
        let body = """
            <device id='\(device)'/><scenes><scene sceneID='s'><objects><viewController id='c'><view key='view' id='v'>
            <rect key='frame' x='0' y='0' width='375' height='667'/></view></viewController></objects></scene></scenes>
            """
        #expect(try Xib(document: body, toolsVersion: version)["v"].view.safeAreaInsets.top == top)
        #expect(try Xib(document: body, device: "iphone-se", toolsVersion: version)["v"].view.safeAreaInsets.top == 20)
    }

    @Test(arguments: [(11762, 8.0), (14868, 15), (21507, 16), (24127, 20)])
    func aSavedCellHasItsXcodesMargins(version: Int, side: CGFloat) throws {
        let body = """
            <objects><tableViewCell id='c'><rect key='frame' x='0' y='0' width='320' height='44'/>
            <tableViewCellContentView key='contentView' id='v'/></tableViewCell></objects>
            """
        #expect(try Xib(document: body, toolsVersion: version)["v"].view.layoutMargins.left == side)
        #expect(try Xib(document: body, device: "iphone-se", toolsVersion: version)["v"].view.layoutMargins.left == 16)
    }
}
