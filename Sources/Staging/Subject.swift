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
    }

    /// Whether staging it can yield a button.
    package var mayHaveButtons: Bool { saved?.root.contains(elementNamed: "button") ?? true }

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
