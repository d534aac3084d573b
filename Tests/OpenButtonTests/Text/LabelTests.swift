import OpenButton
import Testing

@MainActor
struct LabelTests {
    func label(_ text: String, width: CGFloat = 200, _ attributes: [NSAttributedString.Key: Any] = [:]) -> UILabel {
        let label = UILabel(frame: box(0, 0, width, 100))
        label.attributedText = NSAttributedString(string: text, attributes: attributes)
        return label
    }

    /// Apple's QA1531: a positive width only strokes, and a negative one fills too.
    @Test(arguments: [4.0, -4.0]) func aStrokeOutlinesTheLetters(width: Double) {
        let attributes: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: 80, weight: .black), .foregroundColor: UIColor.red,
            .strokeColor: UIColor.blue, .strokeWidth: width,
        ]
        let picture = Snapshot(label("I", attributes))
        let stem = picture.extent { $0.isClose(to: .blue) }
        #expect(picture[stem.minX + 1.5, stem.midY].isClose(to: .blue))
        #expect(picture[stem.midX, stem.midY].isClose(to: width > 0 ? .clear : .red))
    }

    func paragraph(_ change: (NSMutableParagraphStyle) -> Void) -> [NSAttributedString.Key: Any] {
        let style = NSMutableParagraphStyle()
        change(style)
        return [.paragraphStyle: style]
    }

    @Test(arguments: [(2.0, 20.5), (3.0, 61.0 / 3)])
    func theHeightGoesUpToAPixel(scale: Double, height: Double) {
        let label = label("Configure")
        label.traitOverrides.displayScale = scale
        #expect(label.intrinsicContentSize == CGSize(width: 75, height: height))
    }

    @Test func anEmptyLabelHasNoSize() { #expect(UILabel().intrinsicContentSize == .zero) }

    @Test func textStylesAddLeadingAndFollowTheTextSize() {
        let label = label("One\nTwo\nThree")
        label.numberOfLines = 0
        label.font = .preferredFont(forTextStyle: .body)
        #expect(label.intrinsicContentSize.height == CGFloat(20.5 + 2 * 22))
        label.traitOverrides.preferredContentSizeCategory = .accessibilityExtraLarge
        #expect(label.font.pointSize == 17)
        label.adjustsFontForContentSizeCategory = true
        #expect(label.font.pointSize == 40)
        #expect(UIFontMetrics.default.scaledValue(for: 22, compatibleWith: label.traitCollection) == 48)
    }

    @Test(arguments: [2 as Int, 2.0 as Double, 2 as CGFloat, 2 as Float] as [any Sendable])
    func kernIsReadAsAnyNumber(_ kern: any Sendable) {
        #expect(label("HHHH", [.kern: kern]).intrinsicContentSize.width == label("HHHH").intrinsicContentSize.width + 8)
    }

    @Test func linesAreDrawnUnderAndThroughInTheirOwnColours() {
        let single = NSUnderlineStyle.single.rawValue
        let picture = Snapshot(
            label(
                "HHHH",
                [
                    .underlineStyle: single, .underlineColor: UIColor.red, .strikethroughStyle: single,
                    .strikethroughColor: UIColor.blue,
                ]))
        let letters = picture.extent { $0.isClose(to: .black) }
        let (under, through) = (picture.extent { $0.isClose(to: .red) }, picture.extent { $0.isClose(to: .blue) })
        #expect(under.minY > letters.maxY && under.width >= letters.width)
        #expect(through.minY > letters.minY && through.maxY < letters.maxY)
    }

    @Test func alignmentIndentsAndDirectionPlaceTheLine() {
        func ink(_ change: (NSMutableParagraphStyle) -> Void) -> CGRect {
            Snapshot(label("HHHH", paragraph(change))).extent()
        }
        let left = ink { _ in }
        #expect(left.minX < 2 && abs(ink { $0.alignment = .center }.midX - 100) < 1)
        #expect(ink { $0.firstLineHeadIndent = 30 } == left.offsetBy(dx: 30, dy: 0))
        #expect(ink { $0.baseWritingDirection = .rightToLeft }.maxX > 198)
        #expect(abs(ink { ($0.alignment, $0.tailIndent) = (.right, -20) }.maxX - 179) < 1)
    }

    @Test func lineSpacingLiesBetweenLinesOnly() {
        let label = label("One\nTwo", paragraph { $0.lineSpacing = 10 })
        label.numberOfLines = 0
        #expect(label.intrinsicContentSize.height == CGFloat(41 + 10))
    }

    @Test func wordsAreHyphenatedOnRequest() {
        let label = label("A hyphenation", width: 85, paragraph { $0.hyphenationFactor = 1 })
        label.numberOfLines = 0
        #expect(label.shownLayout.shownLines == ["A hyphen-", "ation"])
    }

    @Test func aFontSetAfterwardsHoldsForAllTheText() {
        let label = label("Button", [.font: UIFont.systemFont(ofSize: 40)])
        #expect(label.font.pointSize == 40)
        label.font = .systemFont(ofSize: 15)
        #expect(label.intrinsicContentSize == CGSize(width: 46, height: 18))
    }

    @Test func aSubclassCanInsetItsText() {
        final class Padded: UILabel {
            override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 20, dy: 0)) }
        }
        let padded = Padded(frame: box(0, 0, 200, 100))
        padded.text = "HHHH"
        #expect(Snapshot(padded).extent() == Snapshot(label("HHHH")).extent().offsetBy(dx: 20, dy: 0))
    }

    @Test(arguments: ["Checkout", "确定付款", "ادفع الآن", "שלום", "Привет", "🎉🇩🇪"])
    func inkFillsTheMeasuredWidth(_ text: String) {
        let label = label(text)
        label.sizeToFit()
        let ink = Snapshot(label, margin: 10).extent()
        #expect(ink.minX > -1 && ink.minX < 3.5 && abs(ink.maxX - label.bounds.width) < 3.5)
    }

    @Test func emojiKeepTheirColours() {
        #expect(!Snapshot(label("❤️")).extent { $0.alpha > 0.9 && $0.red > 0.8 && $0.green < 0.4 }.isNull)
    }

    @Test func aRegisteredFontIsFoundByNameAndMeasuredFromItsFile() throws {
        let folders = ["liberation", "liberation2"].map { "/usr/share/fonts/truetype/\($0)/LiberationMono-Bold.ttf" }
        let path = try #require(folders.first(where: FileManager.default.fileExists))
        #expect(try UIFont.register(fileAt: path) == ["LiberationMono-Bold"])
        let font = try #require(UIFont(name: "LiberationMono-Bold", size: 20.48))
        // The file's own figures, at 2048 units to the em: 1229 wide, 1705 up and 615 down.
        #expect(abs("iiii".size(withAttributes: [.font: font]).width - 4 * 12.29) < 0.01)
        #expect(abs(font.lineHeight - 23.2) < 0.01 && font.guess == nil)
        #expect(throws: (any Error).self) { try UIFont.register(fileAt: #filePath) }
    }

    @Test func fontsThatShipWithIOSHaveStandInsAndOthersAreNil() {
        #expect(UIFont(name: "HelveticaNeue-Bold", size: 12)?.guess != nil)
        #expect(UIFont(name: "NoSuchFont", size: 12) == nil)
    }
}
