import OpenButton
import Testing

@MainActor
struct ValueReaderTests {
    // Generic Grey's 0.5 is 0.5 ^ 1.8 in linear light, which sRGB encodes as 146.
    @Test(arguments: [
        ("red='1' green='0.2' blue='0' alpha='0.4' colorSpace='custom' customColorSpace='sRGB'", [255, 51, 0, 102]),
        ("white='0.2' alpha='1' customColorSpace='genericGamma22GrayColorSpace'", [51, 51, 51, 255]),
        ("white='0.5' alpha='1' colorSpace='calibratedWhite'", [146, 146, 146, 255]),
        ("red='0.5' green='0.5' blue='0.5' alpha='1' colorSpace='calibratedRGB'", [146, 146, 146, 255]),
        ("systemColor='labelColor'", [0, 0, 0, 255]),
        ("cocoaTouchSystemColor='darkTextColor'", [0, 0, 0, 255]),
        ("name='Brand'", [0x4F, 0x46, 0xE5, 255]),
    ])
    func colours(attributes: String, expected: [Int]) throws {
        let xib = try Xib("<color key='backgroundColor' \(attributes)/>")
        #expect(xib.button.backgroundColor?.bytes() == expected)
        #expect(xib.guesses.isEmpty)
    }

    @Test func missingAssetsFallBackOnWhatTheFileSaved() throws {
        let xib = try Xib(
            "<color key='backgroundColor' name='Gone'/><state key='normal' image='lost'/>",
            resources: """
                <namedColor name='Gone'><color red='0' green='1' blue='0' alpha='1'/></namedColor>
                <image name='lost' width='31' height='17'/>
                """)
        #expect(xib.button.backgroundColor?.bytes() == [0, 255, 0, 255])
        #expect(xib.button.currentImage?.size == CGSize(width: 31, height: 17))
        #expect(
            xib.guesses == [
                "colour \"Gone\" is not in the project, so the copy in the file is used",
                "image \"lost\" is not in the project, so a placeholder is drawn",
            ])
    }

    /// https://github.com/IBDecodable/IBLinter/issues/129: a linter took symbols for missing images.
    @Test(arguments: [
        "<state key='normal' image='trash' catalog='system'/>",
        "<state key='normal'><imageReference key='image' image='trash' catalog='system' symbolScale='large'/></state>",
        "<state key='normal' image='trash' backgroundImage='pill' catalog='system'/>",
    ])
    func symbolsAreNotMissingImages(state: String) throws {
        let xib = try Xib(
            state,
            resources:
                "<image name='trash' catalog='system' width='128' height='123'/><image name='pill' width='51' height='50'/>"
        )
        let image = try #require(xib.button.currentImage)
        #expect(image.isSymbolImage && image.size.width < 40)
        #expect(xib.button.currentBackgroundImage?.isSymbolImage != true)
        #expect(xib.guesses.count == 1 && !xib.guesses[0].contains("not in the project"))
    }

    @Test func fonts() throws {
        func font(_ attributes: String) throws -> UIFont? {
            try Xib("<fontDescription key='fontDescription' \(attributes)/>").button.titleLabel?.font
        }
        #expect(
            try font("type='system' weight='semibold' pointSize='13'") == .systemFont(ofSize: 13, weight: .semibold))
        #expect(try font("type='boldSystem' pointSize='20'") == .systemFont(ofSize: 20, weight: .bold))
        #expect(try font("style='UICTFontTextStyleSubhead'")?.pointSize == 15)
        #expect(try font("style='UICTFontTextStyleTitle0'")?.pointSize == 34)
        let absent = try Xib("<fontDescription key='fontDescription' name='Nowhere-Bold' pointSize='12'/>")
        #expect(absent.guesses.count == 1 && absent.guesses[0].contains("Nowhere-Bold"))
    }

    @Test func attributedTitles() throws {
        let xib = try Xib(
            """
            <state key='normal'><attributedString key='attributedTitle'><fragment content='Read '/>
            <fragment><string key='content'>more</string><attributes>
            <font key='NSFont' size='15' metaFont='systemBold'/><integer key='NSUnderline' value='1'/>
            <paragraphStyle key='NSParagraphStyle' alignment='right' lineBreakMode='truncatingTail'/>
            </attributes></fragment></attributedString></state>
            """)
        let title = try #require(xib.button.currentAttributedTitle)
        let attributes = title.attributes(at: 5, effectiveRange: nil)
        #expect(title.string == "Read more")
        #expect(title.attributes(at: 0, effectiveRange: nil).isEmpty)
        #expect(attributes[.font] as? UIFont == .systemFont(ofSize: 15, weight: .bold))
        #expect(attributes[.underlineStyle] as? Int == 1)
        #expect((attributes[.paragraphStyle] as? NSParagraphStyle)?.alignment == .right)
    }
}
