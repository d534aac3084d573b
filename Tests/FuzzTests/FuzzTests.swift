import ButtonAudit
import ButtonModel
import Checker
import Foundation
import InterfaceBuilder
import OpenButton
import ProjectFiles
import Staging
import Testing

@testable import Canvas

/// No damaged file may trap a reader, or give it a value that is not finite.
@MainActor
struct FuzzTests {
    private struct NotFinite: Error {
        let what: String
    }

    private func requireFinite(_ values: [CGFloat], _ what: String) throws {
        guard values.allSatisfy(\.isFinite) else { throw NotFinite(what: "\(what): \(values)") }
    }

    private func draw(_ view: UIView) throws {
        view.layoutIfNeeded()
        view.layer.render(in: CGContext(bitmap: try #require(Bitmap(width: 200, height: 200)), scale: 0.5))
    }

    @Test func documents() throws {
        let project = Project(index: ProjectIndex(root: Campaign.shop))
        try Campaign(seeds: Campaign.seeds(".xib", ".storyboard"), name: "A.xib", cost: 4).run { _, path, mutator in
            guard case .document(let document) = try InterfaceDocument.read(path: path) else { return false }
            let stager = Stager(path: path, document: document, project: project)
            var request = AuditRequest()
            request.choices.locales = try LocaleChoice([mutator.pick(["base", "pseudo-rtl"])])
            request.choices.appearances = [mutator.pick(Appearance.allCases)]
            _ = DocumentAudit(stager, request: request, forcedAppearance: nil)
            let scenario = Scenario(
                device: try .chosen(mutator.pick(["saved", "iphone-se"])),
                textSize: mutator.pick([.large, .accessibility3]))
            for tree in stager.subjects.map({ stager.stage(of: $0, in: scenario) }) {
                for record in tree.records {
                    let frame = record.view.frame
                    try requireFinite([frame.minX, frame.minY, frame.width, frame.height], "line \(record.line)")
                }
                try draw(tree.root)
            }
            return true
        }
    }

    @Test(arguments: ["de.lproj/A.strings", "A.xcstrings"]) func translations(name: String) throws {
        try Campaign(seeds: Campaign.seeds("." + FilePath.lowercasedExtension(of: name)), name: name).run {
            root, _, _ in
            let translations = Translations(index: ProjectIndex(root: root))
            let table = try #require(translations.table(named: "A", near: nil))
            for language in table.languages { _ = table.loaded(for: language).keys }
            if let fault = translations.takeNotices().first { throw fault }
            return true
        }
    }

    @Test func colorSets() throws {
        let name = "A.xcassets/a.colorset/Contents.json"
        try Campaign(seeds: Campaign.seeds(".colorset/Contents.json"), name: name).run { root, _, _ in
            guard let color = ProjectResources(index: ProjectIndex(root: root)).color(named: "a", near: nil)
            else { return false }
            let parts = color.rgba(for: UITraitCollection(userInterfaceStyle: .dark))
            try requireFinite([parts.red, parts.green, parts.blue, parts.alpha].map { CGFloat($0) }, "a colour")
            return true
        }
    }

    @Test func imageSets() throws {
        let (name, files) = ("A.xcassets/a.imageset/Contents.json", FileManager.default)
        let images = Campaign.seeds(".png", ".svg").filter { $0.hasPrefix(Campaign.shop) }
        try Campaign(seeds: Campaign.seeds(".imageset/Contents.json"), name: name).run { root, path, _ in
            for image in images {
                let copy = FilePath.join(FilePath.parent(of: path), URL(fileURLWithPath: image).lastPathComponent)
                if !files.fileExists(atPath: copy) { try files.copyItem(atPath: image, toPath: copy) }
            }
            guard let image = ProjectResources(index: ProjectIndex(root: root)).image(named: "a", near: nil)
            else { return false }
            let button = UIButton(frame: CGRect(x: 0, y: 0, width: 120, height: 44))
            button.setImage(image, for: .normal)
            button.setBackgroundImage(image, for: .normal)
            try requireFinite([button.intrinsicContentSize.width, button.intrinsicContentSize.height], "a button")
            try draw(button)
            return true
        }
    }

    @Test func images() throws {
        try Campaign(seeds: Campaign.seeds("@2x.png", ".svg", ".pdf", ".jpg", ".gif"), name: "a").run { _, path, _ in
            guard let image = UIImage(contentsOfFile: path) else { return false }
            try requireFinite([image.size.width, image.size.height], "an image")
            let view = UIImageView(image: image)
            view.frame.size = CGSize(width: 40, height: 40)
            try draw(view)
            return true
        }
    }

    @Test func configs() throws {
        try Campaign(seeds: Campaign.seeds(".openbutton.json", "config-version-1.json"), name: "a.json").run {
            root, path, _ in
            _ = try Config(path: path).excludes(root + "/Legacy/A.xib", projectRoot: root)
            return true
        }
    }

    @Test func baselines() throws {
        try Campaign(seeds: Campaign.seeds("baseline-version-1.json"), name: "a.json").run { _, path, _ in
            try Baseline(path: path).count > 0
        }
    }

    @Test func infoPlists() throws {
        try Campaign(seeds: Campaign.seeds("Info.plist"), name: "Info.plist").run { _, path, _ in
            InfoPlist.read(path: path) != nil
        }
    }

    @Test func fontHeaders() throws {
        let fonts = ["liberation2", "liberation"].map { "/usr/share/fonts/truetype/\($0)/LiberationMono-Regular.ttf" }
        try Campaign(seeds: fonts.filter(FilePath.isRegularFile), name: "a.ttf", cost: 2).run { _, path, _ in
            guard let metrics = FontFileMetrics.read(path: path, face: 0) else { return false }
            try requireFinite([metrics.ascender, metrics.descender, metrics.leading, metrics.capHeight], "a font")
            return true
        }
    }
}
