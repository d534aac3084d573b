import Testing

@testable import OpenButton

@MainActor
struct ClassicGeometryTests {
    /// Recordings that the rules do not reproduce; docs/fidelity.md gives the causes.
    nonisolated static func isKnownMiss(_ recording: GeometryCase) -> Bool {
        recording.id == "ios-app-image-cancel-tie" || recording.id.hasPrefix("ios-335-pair")
    }

    /// Cutting depends on Mac Catalyst's glyph widths, which were not recorded.
    nonisolated static func isCut(_ recording: GeometryCase) -> Bool {
        recording.id.hasPrefix("catalyst-overflow") && recording.id != "catalyst-overflow-300"
    }

    func button(for recording: GeometryCase) -> UIButton {
        let given = recording.given
        let button = UIButton(type: ["system": .system, "contactAdd": .contactAdd][given.type] ?? .custom)
        button.traitOverrides.displayScale = recording.scale ?? 2
        button.setTitle(given.title, for: .normal)
        if let font = given.font { button.titleLabel?.font = font.font }
        if let size = given.imageSize { button.setImage(.vector(size: CGSize(size)) { _ in }, for: .normal) }
        func insets(_ list: [CGFloat]?) -> UIEdgeInsets { list.map { edges($0[0], $0[1], $0[2], $0[3]) } ?? .zero }
        button.contentEdgeInsets = insets(given.contentEdgeInsets)
        button.titleEdgeInsets = insets(given.titleEdgeInsets)
        button.imageEdgeInsets = insets(given.imageEdgeInsets)
        button.contentHorizontalAlignment =
            ["left": .left, "right": .right, "fill": .fill, "leading": .leading, "trailing": .trailing][
                given.horizontalAlignment] ?? .center
        button.contentVerticalAlignment =
            ["top": .top, "bottom": .bottom, "fill": .fill][given.verticalAlignment] ?? .center
        if given.rtl == true { button.semanticContentAttribute = .forceRightToLeft }
        button.isEnabled = given.state != "disabled"
        button.isHighlighted = given.state == "highlighted"
        if given.bounds == nil { button.sizeToFit() } else { button.frame = recording.bounds }
        return button
    }

    func check(_ recording: GeometryCase, _ results: [String: [CGFloat]]) {
        guard Self.isKnownMiss(recording) else { return recording.compare(results) }
        recording.compare(results, tolerance: 0.5)
        withKnownIssue("half a point off") { recording.compare(results) }
    }

    @Test func theRecordingsAreThere() { #expect(GeometryCase.all.count == 171) }

    @Test(arguments: GeometryCase.classic.filter { !isCut($0) })
    func theRulesGiveUIKitsFramesFromUIKitsTitleSize(_ recording: GeometryCase) {
        let button = button(for: recording)
        var layout = button.classicLayout
        if let size = recording.given.titleSize {
            layout.title = ClassicLayout.Title(size: CGSize(size))
            if recording.platform == "Catalyst" { layout.lineHeight = size[1] }
        }
        let content = layout.contentRect(in: button.bounds)
        let (image, title) = (layout.imageRect(in: content), layout.titleRect(in: content))
        check(
            recording,
            [
                "intrinsicSize": layout.intrinsicSize.list, "sizeThatFits": layout.fittingSize.list,
                "frameSize": button.frame.size.list, "contentRect": content.list, "imageRect": image.list,
                "titleRect": title.list, "imageFrame": image.standardized.list, "titleFrame": title.standardized.list,
            ])
    }

    @Test(arguments: GeometryCase.classic.filter { $0.platform == "iOS" && !$0.id.hasPrefix("ios-335-pair") })
    func aRealButtonMeasuresAndLaysOutAsOnIOS(_ recording: GeometryCase) {
        let button = button(for: recording)
        button.layoutIfNeeded()
        let content = button.contentRect(forBounds: button.bounds)
        check(
            recording,
            [
                "intrinsicSize": button.intrinsicContentSize.list, "frameSize": button.frame.size.list,
                "sizeThatFits": button.sizeThatFits(CGSize(width: 200, height: 200)).list, "contentRect": content.list,
                "imageRect": button.imageRect(forContentRect: content).list,
                "titleRect": button.titleRect(forContentRect: content).list,
                "imageFrame": button.imageView!.frame.list, "titleFrame": button.titleLabel!.frame.list,
            ])
    }

    @Test(arguments: GeometryCase.classic.filter(isCut))
    func aCutTitleIsHuggedAndCentred(_ recording: GeometryCase) throws {
        let button = button(for: recording)
        button.layoutIfNeeded()
        let label = try #require(button.titleLabel)
        let recorded = try #require(recording.expect["titleFrame"]?.values[2])
        #expect(abs(label.frame.width - recorded) < 11, "within one wide letter of Catalyst's")
        #expect(label.frame.width <= button.bounds.width && label.frame.midX == button.bounds.midX)
        #expect(label.isTruncated && label.shownLayout.shownLines[0].contains("…"))
        #expect(label.frame.width - label.shownLayout.size.width < 1)
    }

    /// The content rect first grows to 31, 30.5 and 30.667.
    @Test(arguments: [(1.0, 11.0), (2.0, 10.5), (3.0, 31.0 / 3)])
    func positionsGoToTheNearestPixel(scale: Double, x: Double) {
        let button = makeButton(image: block(10, 10), size: CGSize(width: 30.4, height: 30))
        button.traitOverrides.displayScale = scale
        button.layoutIfNeeded()
        #expect(abs(button.imageView!.frame.minX - x) < 1e-9)
    }

    @Test(arguments: [UIButton.ButtonType.infoLight, .infoDark, .contactAdd, .detailDisclosure])
    func builtInTypesIgnoreInsets(_ type: UIButton.ButtonType) {
        let button = UIButton(type: type)
        let size = button.frame.size
        button.contentEdgeInsets = edges(9, 9, 9, 9)
        button.imageEdgeInsets = edges(0, 9, 0, 0)
        button.layoutIfNeeded()
        #expect(size.width > 20 && button.intrinsicContentSize == size)
        #expect(button.imageView?.frame == button.bounds)
        #expect(Snapshot(button).strongest.isClose(to: .systemBlue))
    }

    @Test func anImageLargerThanTheButtonIsSqueezedOnEachAxis() {
        let button = makeButton(title: "Gone", image: block(80, 20), size: CGSize(width: 40, height: 40))
        button.layoutIfNeeded()
        #expect(button.imageView?.frame == box(0, 10, 40, 20))
        #expect(button.titleLabel?.frame.width == 0)
    }

    @Test func aBackgroundImageIsAMinimumSize() {
        let button = makeButton(.system, title: "Done")
        button.setBackgroundImage(block(10, 25), for: .normal)
        #expect(button.intrinsicContentSize == CGSize(width: 37, height: 25))
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, 1e300, -1e300, -5])
    func wildNumbersNeitherTrapNorSpoilLaterDrawing(_ wild: CGFloat) {
        let parent = UIView(frame: box(0, 0, 40, 40))
        let changes: [(UIButton) -> Void] = [
            { $0.frame = box(wild, wild, wild, wild) }, { $0.center.x = wild }, { $0.alpha = wild },
            { $0.contentEdgeInsets = edges(wild, wild, wild, wild) }, { $0.titleEdgeInsets.left = wild },
            { $0.titleLabel?.font = .systemFont(ofSize: wild) }, { $0.layer.cornerRadius = wild },
            { $0.transform = CGAffineTransform(scaleX: wild, y: 1) }, { $0.layer.borderWidth = wild },
            { ($0.layer.shadowOpacity, $0.layer.shadowRadius) = (1, wild) },
            { $0.titleLabel?.shadowOffset.width = wild }, { $0.traitOverrides.displayScale = wild },
            { ($0.titleLabel!.adjustsFontSizeToFitWidth, $0.titleLabel!.minimumScaleFactor) = (true, wild) },
            { $0.setAttributedTitle(NSAttributedString(string: "ab", attributes: [.kern: wild]), for: .normal) },
        ]
        for change in changes {
            let button = makeButton(title: "Wild title", image: block(4, 4), size: CGSize(width: 30, height: 30))
            parent.addSubview(button)
            change(button)
        }
        let last = UIView(frame: parent.bounds)
        last.backgroundColor = .green
        parent.addSubview(last)
        #expect(Snapshot(parent)[20, 20].isClose(to: .green))
    }
}
