import Foundation

/// A xib or storyboard for iOS, in the format that Xcode has written since version 5.
///
///     if case .document(let document) = try InterfaceDocument.read(path: "Cart.xib") { … }
package struct InterfaceDocument: Sendable {
    package enum Reading: Sendable {
        case document(InterfaceDocument)
        /// A sound file of another kind, such as "watchOS".
        case skipped(reason: String)
    }

    package let path: String
    package let root: Element
    /// A storyboard's scenes; a xib is one scene.
    package let scenes: [Scene]
    /// The device that the editor showed, when the file names one that is known.
    package let device: Device?
    /// What was odd about the file but did not stop it from being read.
    package let notices: [Diagnostic]
    private let resources: [[String]: Element]

    package static func read(path: String) throws(Diagnostic) -> Reading {
        try read(TextFile(path: path))
    }

    package static func read(_ data: Data, path: String) throws(Diagnostic) -> Reading {
        try read(TextFile(path: path, data: data))
    }

    private static func read(_ file: TextFile) throws(Diagnostic) -> Reading {
        let root: Element = try ElementParser.parse(file) { reasonToSkip($0) == nil }
        if let reason = reasonToSkip(root) { return .skipped(reason: reason) }
        guard root.name == "document" else {
            let message: String = "is not an Interface Builder file: it starts with <\(root.name)>, not <document>"
            throw Diagnostic(path: file.path, line: root.line, message: message)
        }
        let document: InterfaceDocument = InterfaceDocument(file: file, root: root)
        for scene in document.scenes { try scene.checkLimits(path: file.path) }
        return .document(document)
    }

    private init(file: TextFile, root: Element) {
        path = file.path
        self.root = root
        notices = file.notice.map { [$0] } ?? []
        scenes = (root.child(named: "objects") == nil ? root.list("scenes") : [root]).map(Scene.init)
        let saved: Element? = root.child(named: "device")
        let upright: Device? = saved?.id.flatMap(Device.init(id:))
        device = saved?["orientation"] == "landscape" ? upright?.rotated : upright
        resources = Dictionary(root.list("resources").map { ([$0.name, $0["name"] ?? ""], $0) }) { first, _ in first }
    }

    /// What the file remembers about an `image`, `namedColor` or `systemColor` that it uses.
    package func resource(_ kind: String, named name: String) -> Element? { resources[[kind, name]] }

    private static func reasonToSkip(_ root: Element) -> String? {
        if root.name == "archive" { return "Xcode 3/4 archive" }
        guard root.name == "document", let runtime = root["targetRuntime"], !runtime.hasPrefix("iOS") else {
            return nil
        }
        return ["MacOSX.Cocoa": "macOS", "AppleTV": "tvOS", "watchKit": "watchOS"][runtime] ?? runtime
    }
}
