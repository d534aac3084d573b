import OpenButton
import Testing

@MainActor
struct ButtonDecoderTests {
    @Test(arguments: [("", 18), ("buttonType='system'", 15), ("buttonType='roundedRect'", 15)])
    func theTypeDecidesTheDefaultFont(attributes: String, size: CGFloat) throws {
        let xib = try Xib(button: attributes, "<state key='normal' title='Pay'/>")
        #expect(xib.button.titleLabel?.font.pointSize == size)
        #expect(xib.guesses.isEmpty)
    }

    @Test func attributesStatesAndInsets() throws {
        let button = try Xib(
            button: """
                selected='YES' enabled='NO' hidden='YES' alpha='0.5' tag='7' role='destructive' lineBreakMode='clip'
                contentHorizontalAlignment='trailing' contentVerticalAlignment='top' adjustsImageWhenDisabled='NO'
                showsTouchWhenHighlighted='YES' semanticContentAttribute='forceRightToLeft'
                """,
            """
            <inset key='titleEdgeInsets' minX='1' minY='2' maxX='2.2250738585072014e-308' maxY='4'/>
            <size key='titleShadowOffset' width='1' height='-1'/>
            <autoresizingMask key='autoresizingMask' widthSizable='YES' flexibleMaxY='YES'/>
            <accessibility key='accessibilityConfiguration' label='Pay now'><bool key='isElement' value='NO'/></accessibility>
            <state key='normal' image='heart'><string key='title'>Two\nlines</string></state>
            <state key='selected' title='On' backgroundImage='pill'><color key='titleColor' white='0' alpha='1'/></state>
            """
        ).button
        #expect(button.state == [.selected, .disabled])
        #expect((button.isHidden, button.alpha, button.tag, button.role) == (true, 0.5, 7, .destructive))
        #expect((button.contentHorizontalAlignment, button.contentVerticalAlignment) == (.trailing, .top))
        #expect(!button.adjustsImageWhenDisabled && button.showsTouchWhenHighlighted)
        #expect(button.semanticContentAttribute == .forceRightToLeft)
        #expect(button.titleLabel?.lineBreakMode == .byClipping)
        #expect(button.titleLabel?.shadowOffset == CGSize(width: 1, height: -1))
        #expect(button.titleEdgeInsets == UIEdgeInsets(top: 2, left: 1, bottom: 4, right: 0))
        #expect(button.autoresizingMask == [.flexibleWidth, .flexibleBottomMargin])
        #expect((button.accessibilityLabel, button.isAccessibilityElement) == ("Pay now", false))
        #expect([button.title(for: .normal), button.title(for: .selected)] == ["Two\nlines", "On"])
        #expect(button.titleColor(for: .selected)?.bytes() == [0, 0, 0, 255])
        #expect(button.backgroundImage(for: .selected)?.size == CGSize(width: 51, height: 50))
    }

    @Test func aConfigurationBeatsTheLeftoverTitle() throws {
        let xib = try Xib(
            button: "buttonType='system'",
            "<state key='normal' title='Button'/><buttonConfiguration key='configuration' style='plain' image='bag'/>")
        #expect((xib.button.shownTitle, xib.button.configuration?.image?.name) == (nil, "bag"))
        #expect(xib.guesses.isEmpty)
    }

    @Test func runtimeAttributesAreUIKitsOrListed() throws {
        let attributes = [
            ("layer.cornerRadius", "<real key='value' value='4.5'/>"),
            ("layer.shadowOffset", "<point key='value' x='1' y='2'/>"),
            ("titleLabel.numberOfLines", "<integer key='value' value='2'/>"),
            ("imageView.layer.borderWidth", "<integer key='value' value='3'/>"),
            ("layer.transform.rotation.z", "<real key='value' value='1.5707963267948966'/>"),
            ("cornerRadius", "<integer key='value' value='9'/>"),
            ("layer.borderWidth", "<color key='value' white='0' alpha='1'/>"),
        ].map { "<userDefinedRuntimeAttribute keyPath='\($0)'>\($1)</userDefinedRuntimeAttribute>" }
        let xib = try Xib(
            """
            <userDefinedRuntimeAttributes>\(attributes.joined())
            <userDefinedRuntimeAttribute type='boolean' keyPath='clipsToBounds' value='YES'/></userDefinedRuntimeAttributes>
            """)
        let button = xib.button
        #expect((button.layer.cornerRadius, button.layer.shadowOffset) == (4.5, CGSize(width: 1, height: 2)))
        #expect((button.titleLabel?.numberOfLines, button.imageView?.layer.borderWidth) == (2, 3))
        #expect(button.clipsToBounds)
        #expect((button.bounds.width, button.frame.width.rounded()) == (100, 40))
        #expect(
            xib.guesses == ["cornerRadius", "layer.borderWidth"].map { "runtime attribute \($0) is not applied" })
    }

    @Test func nonsenseIsIgnoredAndListed() throws {
        let xib = try Xib(
            button: "alpha='nan' buttonType='wheel'", "<fontDescription key='fontDescription' pointSize='-3'/>")
        #expect((xib.button.alpha, xib.button.buttonType, xib.button.titleLabel?.font.pointSize) == (1, .custom, 17))
        #expect(xib.guesses.contains("alpha=\"nan\" on line 1 is not understood, and is ignored"))
        #expect(xib.guesses.count == 3)
    }
}
