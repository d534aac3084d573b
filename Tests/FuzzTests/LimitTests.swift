import Foundation
import OpenButton
import ProjectFiles
import Testing

@testable import InterfaceBuilder

/// The limits of docs/limits.md that need a whole project. The parser's and the images' are tested beside them.
@MainActor
final class LimitTests {
    let folder = FilePath.join(NSTemporaryDirectory(), UUID().uuidString)
    var root: String { folder + "/App" }

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    @discardableResult
    func write(_ name: String, _ text: String) throws -> String {
        let path = "\(root)/\(name)"
        try FileManager.default.createDirectory(atPath: FilePath.parent(of: path), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: URL(fileURLWithPath: path))
        return path
    }

    func refusal(_ objects: String, prologue: String = "") throws -> String? {
        let path = try write("A.xib", "\(prologue)<document><objects>\(objects)</objects></document>")
        do {
            _ = try InterfaceDocument.read(path: path)
            return nil
        } catch {
            return error.message
        }
    }

    @Test(arguments: [("view", 2000), ("constraint", 5000)]) func aCrowdedScene(kind: String, limit: Int) throws {
        let full = String(repeating: "<\(kind)/>", count: limit)
        #expect(try refusal(full) == nil)
        #expect(try refusal(full + "<\(kind)/>") == "a scene has more than the limit of \(limit) \(kind)s")
    }

    @Test(arguments: [
        "<button><state title='@@'/></button>", "<label><string key='text'>@@</string></label>",
        "<button><attributedString><fragment content='@'/><fragment content='@'/></attributedString></button>",
    ])
    func aLongTitle(form: String) throws {
        #expect(try refusal(form.replacing("@", with: String(repeating: "é", count: 5000))) == nil)
        let accents = String(repeating: "\u{301}", count: 5001)
        #expect(
            try refusal(form.replacing("@", with: accents)) == "a title is longer than the limit of 10000 characters")
    }

    @Test func aLongTextViewIsCutRatherThanRefused() throws {
        let text = String(repeating: "a", count: 10_001)
        #expect(try refusal("<textView text='\(text)'/>") == nil)
        let label = PlaceholderView(frame: .zero).show(text, font: .systemFont(ofSize: 12), alignment: .left)
        #expect(label?.text?.count == 10_000)
    }

    @Test func aLongTranslationIsLeftOut() throws {
        try write("de.lproj/A.strings", "a = b; terms = \(String(repeating: "a", count: 10_001));")
        let translations = Translations(index: ProjectIndex(root: root))
        let entries = try #require(translations.table(named: "A", near: nil)?.loaded(for: Language("de")))
        #expect(entries.lookUp("a").translation?.text == "b" && entries.lookUp("terms").translation?.text == nil)
        #expect(translations.takeNotices().map { $0.message.contains("limit of 10000") } == [true])
    }

    @Test func aLargeFile() throws {
        let path = try write("A.xib", "")
        truncate(path, 32 << 20 + 1)
        #expect(throws: Diagnostic(path: path, message: "is larger than the limit of 32 MB")) {
            try InterfaceDocument.read(path: path)
        }
    }

    @Test func largeAssets() throws {
        truncate(try write("a.png", ""), 64 << 20 + 1)
        try write("A.xcassets/b.imageset/Contents.json", "{}" + String(repeating: " ", count: 1 << 20))
        let resources = ProjectResources(index: ProjectIndex(root: root))
        #expect(resources.image(named: "a", near: nil) == nil && resources.image(named: "b", near: nil) == nil)
        #expect(
            Set(resources.takeNotices().map(\.message)) == ["is past the limit of 64 MB", "is past the limit of 1 MB"])
    }

    @Test func deepJSON() throws {
        let path = try write("a.json", String(repeating: "[", count: 1000))
        #expect(throws: Diagnostic(path: path, line: 1, message: "is nested deeper than the limit of 32")) {
            try JSONNode.read(path: path)
        }
    }

    @Test func aDeepInfoPlist() throws {
        let nest = String(repeating: "<array>", count: 60_000) + String(repeating: "</array>", count: 60_000)
        #expect(InfoPlist.read(path: try write("Info.plist", "<plist>\(nest)</plist>")) == nil)
        for path in Campaign.seeds("Seeds/Info.plist", "Seeds/Binary-Info.plist") {
            #expect(InfoPlist.read(path: path)?.interfaceStyle == "Dark")
        }
    }

    @Test func aTableOfEndlessFaultsIsGivenUp() throws {
        try write("de.lproj/A.strings", "first = a;\n" + String(repeating: "a = /*\n", count: 60_000) + "last = b;")
        let translations = Translations(index: ProjectIndex(root: root))
        let entries = try #require(translations.table(named: "A", near: nil)?.loaded(for: Language("de")))
        #expect(entries.lookUp("first").translation?.text == "a" && entries.lookUp("last").translation?.text == nil)
        #expect(translations.takeNotices().map(\.line) == [2])
    }

    @Test func anEntityBomb() throws {
        let levels = (1...9).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>" }
        let doctype = "<!DOCTYPE a [<!ENTITY e0 'ha'>\(levels.joined())]>"
        #expect(try refusal("&e9;", prologue: doctype)?.hasPrefix("declares an XML entity") == true)
        let svg = doctype + "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><text>&e9;</text></svg>"
        #expect(UIImage(data: Data(svg.utf8)) == nil)
    }

    @Test func aPipeIsNeverOpened() throws {
        try write("A.xib", "")
        for name in ["Info.plist", "a.ttf"] { try #require(mkfifo("\(root)/\(name)", 0o600) == 0) }
        #expect(Project(index: ProjectIndex(root: root)).forcedAppearance(near: root + "/A.xib") == nil)
        #expect(!FilePath.isRegularFile(root + "/a.ttf"))
    }

    @Test func noNameOrLinkLeadsOutOfTheProject() throws {
        try write("A.xcassets/Contents.json", "{}")
        try write("../a.colorset/Contents.json", #"{"colors": [{"color": {"components": {"white": "1.0"}}}]}"#)
        let outside = try write("../b.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
        try #require(symlink(folder + "/a.colorset", root + "/A.xcassets/a.colorset") == 0)
        let resources = ProjectResources(index: ProjectIndex(root: root))
        #expect(resources.color(named: "a", near: nil) == nil)
        #expect(resources.takeNotices().map(\.message) == ["is a link that leads out of the project"])
        for name in ["../b.svg", folder + "/b.svg", "file://" + outside] {
            #expect(resources.image(named: name, near: nil) == nil)
        }
    }
}
