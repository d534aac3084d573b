import OpenButton
import ProjectFiles
import Testing

final class ProjectResourcesTests {
    let root = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    lazy var resources = ProjectResources(index: ProjectIndex(root: root + "/App"))

    deinit { try? FileManager.default.removeItem(atPath: root) }

    func write(_ path: String, _ data: Data) throws {
        let file = URL(fileURLWithPath: "\(root)/App/\(path)").standardized
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
    }

    /// Writes an asset whose JSON has single quotes for double ones, and a PNG for each pattern of pixels.
    func asset(_ folder: String, _ json: String, pixels: String...) throws {
        try write(folder + "/Contents.json", Data(json.replacingOccurrences(of: "'", with: "\"").utf8))
        for row in pixels { try write("\(folder)/\(row).png", Stripes.image(row).pngData()!) }
    }

    func row(_ name: String, near: String? = nil, locale: String? = nil, _ traits: UITraitCollection = .current)
        -> String?
    {
        Stripes.rows(of: resources.image(named: name, near: near, locale: locale)?.resolved(for: traits)).first
    }

    @Test func variantsFollowTheTraits() throws {
        try asset(
            "A.xcassets/icon.imageset",
            """
            \u{FEFF}{'images': [{'scale': '1x'}, {'filename': 'rr.png', 'scale': '2x'}, {'filename': 'RRR.png', 'scale': '3x'},
            {'filename': 'kk.png', 'scale': '2x', 'appearances': [{'appearance': 'luminosity', 'value': 'dark'}]},
            {'filename': 'gg.png', 'scale': '2x', 'idiom': 'ipad'}, {'filename': 'bb.png', 'scale': '2x', 'locale': 'de'},],
            'properties': {'template-rendering-intent': 'template'},}
            """, pixels: "rr", "rrr", "kk", "gg", "bb")
        #expect(row("icon") == "rr")
        #expect(row("icon.png", UITraitCollection(displayScale: 1)) == "rr")
        #expect(row("icon", UITraitCollection(displayScale: 3)) == "rrr")
        #expect(row("icon", UITraitCollection(userInterfaceStyle: .dark)) == "kk")
        #expect(row("icon", UITraitCollection(userInterfaceIdiom: .pad)) == "gg")
        #expect(row("icon", locale: "de-CH") == "bb")
        #expect(resources.image(named: "icon", near: nil)?.renderingMode == .alwaysTemplate)
        #expect(resources.image(named: "icon", near: nil)?.size.width == 1)
        #expect(resources.takeNotices() == [])
    }

    @Test(arguments: ["cap-insets", "capInsets"]) func slicingDropsTheUnusedCentre(key: String) throws {
        try asset(
            "A.xcassets/bar.imageset",
            """
            {'images': [{'filename': 'rgkkb.png', 'alignment-insets': {'top': 2}, 'resizing': {'mode': '3-part-horizontal',
            'center': {'mode': 'tile', 'width': 1}, '\(key)': {'left': 1, 'right': 1}}}]}
            """, pixels: "rgkkb")
        let image = try #require(resources.image(named: "bar", near: nil))
        #expect(image.size.width == 3)
        #expect(image.alignmentRectInsets.top == 2)
        #expect(Stripes.rows(drawing: image, 6, 2) == ["rggggb", "rggggb"])
        #expect(Stripes.rows(drawing: image, 5, 1) == ["rgggb"])
    }

    @Test func namespacesAndNearnessDecide() throws {
        try asset("Mac/A.xcassets/Group/icon.imageset", "{'images': [{'filename': 'r.png'}]}", pixels: "r")
        try asset("Phone/A.xcassets/icon.imageset", "{'images': [{'filename': 'g.png'}]}", pixels: "g")
        try asset("Phone/A.xcassets/Tabs", "{'properties': {'provides-namespace': true}}")
        try asset("Phone/A.xcassets/Tabs/Plain/icon.imageset", "{'images': [{'filename': 'b.png'}]}", pixels: "b")
        #expect(row("icon", near: root + "/App/Mac/Views/Main.xib") == "r")
        #expect(row("icon", near: root + "/App/Phone/Views/Main.xib") == "g")
        #expect(row("Tabs/icon") == "b")
    }

    @Test func aDirectionalImageMirrors() throws {
        try asset(
            "A.xcassets/next.imageset", "{'images': [{'filename': 'rb.png', 'language-direction': 'left-to-right'}]}",
            pixels: "rb")
        let image = try #require(resources.image(named: "next", near: nil))
        UITraitCollection(layoutDirection: .rightToLeft).performAsCurrent {
            #expect(Stripes.rows(drawing: image, 2, 1) == ["br"])
        }
    }

    @Test func looseFilesNameTheirScaleAndDevice() throws {
        for (name, row) in [("a.png", "r"), ("a@2x~iphone.png", "gg"), ("a@2x~ipad.png", "bb")] {
            try write("Images/" + name, Stripes.image(row).pngData()!)
        }
        #expect([row("a"), row("a.png"), row("a.jpg"), row("../a")] == ["gg", "gg", nil, nil])
    }

    @Test func oneVectorInEverySlotHasOneSize() throws {
        try asset(
            "A.xcassets/v.imageset",
            "{'images': [{'filename': 'v.svg', 'scale': '1x'}, {'filename': 'v.svg', 'scale': '2x'}]}")
        try write(
            "A.xcassets/v.imageset/v.svg", Data("<svg xmlns='http://www.w3.org/2000/svg' width='24' height='12'/>".utf8)
        )
        #expect(resources.image(named: "v", near: nil)?.size == CGSize(width: 24, height: 12))
    }

    // Page sizes and the image sizes that Interface Builder saved for them.
    @Test func aPDFTakesWholePoints() throws {
        try write("page.pdf", Data("%PDF-1.4 /MediaBox [0 0 7.072266 121.323608]".utf8))
        #expect(resources.image(named: "page", near: nil)?.size == CGSize(width: 7, height: 122))
    }

    @Test func aSymbolSetIsCutFromItsTemplate() throws {
        try asset("A.xcassets/dot.symbolset", "{'symbols': [{'filename': 't.svg'}]}")
        let template = """
            <svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><rect width="900" height="900" fill="red"/>
            <g id="Regular-M" transform="translate(300 400)"><rect width="100" height="100"/></g></svg>
            """
        try write("A.xcassets/dot.symbolset/t.svg", Data(template.utf8))
        let image = try #require(resources.image(named: "dot", near: nil))
        let rows = Stripes.rows(of: image)
        #expect(image.isSymbolImage && !rows.joined().contains("r"))
        #expect(rows[rows.count / 2].count { $0 == "k" } == 34)
    }

    @Test(arguments: [
        ("'0xFF'", "'0x33'", "'0x00'"), ("'255'", "'51'", "'0'"), ("'1.000'", "'0,200'", "'0.000'"), ("1", "0.2", "0"),
    ])
    func componentsHaveManySpellings(red: String, green: String, blue: String) throws {
        try asset(
            "A.xcassets/ink.colorset",
            """
            {'colors': [{'color': {'components': {'red': \(red), 'green': \(green), 'blue': \(blue), 'alpha': '1'}}},
            {'appearances': [{'appearance': 'luminosity', 'value': 'dark'}], 'color': {'reference': 'labelColor'}}]}
            """)
        let ink = resources.color(named: "ink", near: nil)
        #expect(ink?.rgba(for: .current) == RGBA(red: 1, green: 0.2, blue: 0, alpha: 1))
        #expect(ink?.rgba(for: UITraitCollection(userInterfaceStyle: .dark)) == .white)
    }

    @Test func brokenAssetsAreReportedOnce() throws {
        try asset("A.xcassets/bad.imageset", "{\n'images': [\n} ]\n\n}")
        try asset("A.xcassets/merged.colorset", "{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}")
        #expect(row("bad") == nil && row("bad.png") == nil && resources.color(named: "merged", near: nil) == nil)
        #expect(
            resources.takeNotices().map(\.location) == [
                "\(root)/App/A.xcassets/bad.imageset/Contents.json:3",
                "\(root)/App/A.xcassets/merged.colorset/Contents.json:2",
            ])
        #expect(resources.takeNotices() == [])
    }

    @Test func noFileOutsideTheProjectIsRead() throws {
        try write("../outside.png", Stripes.image("r").pngData()!)
        try asset("A.xcassets/up.imageset", "{'images': [{'filename': '../../../outside.png'}]}")
        try asset("A.xcassets/link.imageset", "{'images': [{'filename': 'a.png'}]}")
        symlink(root + "/outside.png", root + "/App/A.xcassets/link.imageset/a.png")
        #expect(row("up") == nil && row("link") == nil)
        #expect(resources.takeNotices().count == 2)
    }
}
