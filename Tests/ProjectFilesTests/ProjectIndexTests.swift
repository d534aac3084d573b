import Foundation
import ProjectFiles
import Testing

final class ProjectIndexTests {
    let root = FilePath.join(NSTemporaryDirectory(), UUID().uuidString)

    deinit { try? FileManager.default.removeItem(atPath: root) }

    func create(_ paths: String...) throws {
        for path in paths.map({ "\(root)/\($0)" }) {
            try FileManager.default.createDirectory(
                atPath: FilePath.parent(of: path), withIntermediateDirectories: true)
            try Data().write(to: URL(fileURLWithPath: path))
        }
    }

    @Test func findsEachKindOnceDespiteLinkCycles() throws {
        try create(
            "App/B.xib", "App/A.storyboard", "App/._B.xib", "App/Art.xcassets/a.imageset/a.png", "App/b@2x.PNG",
            "App/F.otf", "Pods/C.xib", ".build/D.xib", "Carthage/E.xib", "DerivedData/F.xib")
        try FileManager.default.createSymbolicLink(atPath: root + "/App/loop", withDestinationPath: root)
        try FileManager.default.createSymbolicLink(atPath: root + "/Alias", withDestinationPath: "App")
        let index = ProjectIndex(root: root)
        #expect(index.documents == [root + "/App/A.storyboard", root + "/App/B.xib"])
        #expect(index.assetCatalogs == [root + "/App/Art.xcassets"])
        #expect(index.looseImages == [root + "/App/b@2x.PNG"])
        #expect(index.fontFiles == [root + "/App/F.otf"])
    }

    @Test func theNearestXcodeProjectIsTheRoot() throws {
        try create(".git/HEAD", "ios/App.xcodeproj/p", "ios/App/Views/A.xib", "other/B.xib")
        #expect(ProjectRoot.around(root + "/ios/App/Views/A.xib") == root + "/ios")
        #expect(ProjectRoot.around(root + "/ios/App/Views") == root + "/ios")
        #expect(ProjectRoot.around(root + "/other/B.xib") == root)
    }

    @Test func withoutAProjectFileTheNearestCatalogDecides() throws {
        try create("App/Resources/Art.xcassets/Contents.json", "App/Views/Base.lproj/A.xib")
        #expect(ProjectRoot.around(root + "/App/Views/Base.lproj/A.xib") == root + "/App")
        #expect(ProjectRoot.around(root) == root)
    }

    @Test(arguments: [("a/b", "a"), ("a", "."), (".", ".."), ("..", "../.."), ("./a/", "."), ("/a", "/")])
    func parentsKeepTheirSpelling(path: String, parent: String) {
        #expect(FilePath.parent(of: path) == parent)
    }
}
