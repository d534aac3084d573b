import ButtonModel
import InterfaceBuilder
import ProjectFiles

/// One tree of views that can be staged: a top-level view of a document, or one that the app's code builds.
@MainActor
package struct Subject {
    /// Where a document holds the tree.
    package struct Saved {
        package let document: InterfaceDocument
        package let scene: Scene
        package let root: Element
        /// The controller whose view it is.
        package let controller: Element?

        /// Whether it is the custom view of a bar item, and so no screen of its own.
        package var isBarItem: Bool { controller == nil && !scene.objects.contains { $0.isSame(as: root) } }

        init(_ root: Element, in scene: Scene, of document: InterfaceDocument) {
            self.document = document
            self.scene = scene
            self.root = root
            controller = scene.objects.first { $0.child(key: "view")?.isSame(as: root) == true }
        }
    }

    /// One way in which the app's code may leave the tree. It changes a fresh draft, before that is laid out.
    package typealias Variant = @MainActor (inout Draft) -> Void

    /// The file that makes it.
    package let path: String
    package let line: Int
    /// The id of its controller, or else of its root.
    package let id: String
    /// What a report calls the screen that it is part of.
    package let sceneName: String?
    /// Nil for a tree that code builds, whose draft starts as one empty view.
    package let saved: Saved?
    /// Never empty. Without the app's source there is one, which guesses how far code can reach.
    package var variants: [Variant] = [CodeReach.guess]
    /// How many of the last variants add nothing but a look, which is the same in every language.
    var lookCount: Int = 0
    /// The bar items of a scene, which make a subject of their own.
    private(set) var barItems: [Element] = []
    /// The document and the scene that it is from.
    var home: (document: InterfaceDocument, scene: Scene)?
    /// The buttons whose classes override UIKit's methods.
    var hookedIDs: Set<String> = []
    /// Nil where no script says.
    var hasReportedButtons: Bool?
    var script: Script?
    /// What the other framework gives it, if that shows it.
    var room: GuestRoom?
    /// Whether its code asks if it runs on an iPad.
    package internal(set) var asksAboutDevice: Bool = false

    /// For a tree that code builds.
    package init(path: String, line: Int, id: String, sceneName: String?, variants: [Variant]) {
        self.path = path
        self.line = line
        self.id = id
        self.sceneName = sceneName
        self.saved = nil
        self.variants = variants
    }

    init(_ saved: Saved) {
        path = saved.document.path
        line = saved.root.line
        id = saved.controller?.id ?? saved.root.id ?? ""
        sceneName = saved.scene.name
        self.saved = saved
        home = (saved.document, saved.scene)
    }

    /// Those of a scene: its trees, and its bar items if it has any.
    static func all(in scene: Scene, of document: InterfaceDocument) -> [Subject] {
        let trees: [Subject] = scene.roots.map { Subject(Saved($0, in: scene, of: document)) }
        let items: [Element] = BarItem.elements(in: scene)
        guard let first = items.first else { return trees }
        var bar = Subject(
            path: document.path, line: first.line, id: first.id ?? "", sceneName: scene.name,
            variants: [CodeReach.guess])
        bar.barItems = items
        bar.home = (document, scene)
        return trees + [bar]
    }

    /// Whether it is a screen or a part of one, as opposed to what a bar holds.
    package var isScene: Bool { barItems.isEmpty && saved?.isBarItem != true && !holdsCodeBarItems }
    var holdsCodeBarItems: Bool = false

    /// Whether staging it can yield a button.
    package var mayHaveButtons: Bool { hasReportedButtons ?? saved?.root.contains(elementNamed: "button") ?? true }

    /// Keeps its place among its file's subjects, but is no longer staged for its buttons.
    package mutating func passOver() { hasReportedButtons = false }

    /// What a picture of the whole tree is called.
    package var name: String? {
        guard let saved, saved.controller == nil else { return sceneName }
        return saved.root["userLabel"] ?? saved.root["customClass"]
    }

    /// Whether it was drawn for a phone. One drawn on an iPad, or at some size of its own, may never run on one.
    package var isMadeForPhone: Bool {
        guard let saved else { return true }
        let width: Double = saved.root.child(key: "frame")?.number("width") ?? 0
        // Files from before Xcode 8 show every scene 600 pt wide.
        let isPhoneSized: Bool = width == saved.document.device?.width || width == 600 || Device.isPhoneWidth(width)
        return isPhoneSized && saved.document.device?.isPad != true
    }
}

extension Scene {
    /// Its top-level views, and those of its controller and its bar items.
    var roots: [Element] { objects.flatMap { $0.isView(in: "objects") ? [$0] : $0.nestedViews } }
}
