import InterfaceBuilder
import OpenButton
import Testing

@MainActor
struct ViewBuilderTests {
    let frame = "<rect key='frame' x='1' y='2' width='30' height='40'/>"

    func button(_ id: String, key: String = "") -> String { "<button id='\(id)' \(key)>\(frame)</button>" }

    @Test func everyButtonIsReachedWhateverHoldsIt() throws {
        let xib = try Xib(
            document: """
                <scenes><scene><objects><tableViewController id='c'>
                <tableView key='view' id='table'>\(frame)\(button("footer", key: "key='tableFooterView'"))
                  <sections><tableViewSection id='s'><cells><tableViewCell id='cell'>\(frame)
                    <tableViewCellContentView key='contentView' id='content'>\(frame)<subviews>
                      <hologram id='unknown'><subviews>\(button("deep"))</subviews></hologram>
                    </subviews></tableViewCellContentView>
                  </tableViewCell></cells></tableViewSection></sections>
                </tableView>
                <navigationItem id='n'><barButtonItem id='i'>\(button("bar", key: "key='customView'"))</barButtonItem>
                </navigationItem></tableViewController>\(button("loose"))</objects></scene></scenes>
                """)
        #expect(xib.records.map(\.id) == ["table", "footer", "cell", "content", "unknown", "deep", "bar", "loose"])
        #expect(xib.records[5].view.superview === xib.records[4].view)
        #expect(xib.records[4].guesses.map(\.text).contains("<hologram> is a placeholder"))
        #expect(xib.records[5].view.frame == CGRect(x: 1, y: 2, width: 30, height: 40))
    }

    /// https://github.com/microsoft/WinObjC/issues/2090: a converter crashed on unwind segues and exits.
    @Test func connectionsAreKeptAndSeguesAreHarmless() throws {
        let xib = try Xib(
            document: """
                <scenes><scene><objects><viewController id='c'>
                <button key='view' id='b' customClass='Fancy'>\(frame)<connections>
                <action selector='pay:' destination='c' eventType='touchUpInside'/>
                <segue destination='exit' kind='unwind' unwindAction='back:' id='s'/></connections></button>
                <connections><outlet property='payButton' destination='b'/></connections>
                </viewController><exit id='exit' sceneMemberID='exit'/></objects></scene></scenes>
                """)
        let record = try #require(xib.records.first)
        #expect((xib.records.count, record.line, record.customClass) == (1, 2, "Fancy"))
        #expect(record.actions.map { [$0.selector, $0.event] } == [["pay:", "touchUpInside"]])
        #expect(record.outlets.map { [$0.property, $0.ownerID] } == [["payButton", "c"]])
        #expect(record.guesses.map(\.text) == ["custom class Fancy is drawn as its base class"])
    }

    @Test func theDeviceTheAppearanceAndTheGlobalTintReachSubviews() throws {
        let xib = try Xib(
            document: """
                <device id='retina6_12'/><color key='tintColor' name='Brand'/>
                <objects><view id='v'>\(frame)<subviews>\(button("b"))</subviews></view></objects>
                """, appearance: .dark)
        #expect(xib.button.traitCollection.displayScale == 3)
        #expect(xib.button.traitCollection.userInterfaceStyle == .dark)
        #expect(xib.button.tintColor.bytes(.dark) == [0xA5, 0xA0, 0xFF, 255])
    }

    @Test func labelsAndImageViewsAreReal() throws {
        let xib = try Xib(
            document: """
                <objects><label id='l' numberOfLines='0' textAlignment='center' adjustsFontSizeToFit='NO'>\(frame)
                <mutableString key='text'>a\nb</mutableString></label>
                <imageView id='i' image='bag' contentMode='scaleAspectFit'>\(frame)</imageView></objects>
                """)
        let label = try #require(xib.records[0].view as? UILabel)
        #expect((label.text, label.numberOfLines, label.textAlignment) == ("a\nb", 0, .center))
        #expect(!label.adjustsFontSizeToFitWidth)
        let imageView = try #require(xib.records[1].view as? UIImageView)
        #expect((imageView.image?.size, imageView.contentMode) == (CGSize(width: 24, height: 24), .scaleAspectFit))
    }

    @Test func aMissingFrameIsTheIntrinsicSize() throws {
        let xib = try Xib(
            document:
                "<objects><button id='b' buttonType='system'><state key='normal' title='Button'/></button></objects>")
        // What Xcode saves for a new system button.
        #expect(xib.button.frame == CGRect(x: 0, y: 0, width: 46, height: 30))
        #expect(xib.guesses == ["the file saves no frame, so the intrinsic size is used"])
    }
}
