import Foundation
import ProjectFiles

/// The objects of a `project.pbxproj`, which name each other by id.
struct ProjectObjects {
    /// One object. Asking for what is absent, or of another type, gives nothing.
    struct Object {
        let id: String
        fileprivate let fields: [String: Any]

        var kind: String { self["isa"] ?? "" }

        subscript(key: String) -> String? { fields[key] as? String }

        func list(_ key: String) -> [String] { Self.texts(fields[key]) }

        /// A dictionary's entries, sorted by key. A single text is a list of one.
        func table(_ key: String) -> [(key: String, value: [String])] {
            (fields[key] as? [String: Any] ?? [:]).mapValues(Self.texts).sorted { $0.key < $1.key }
        }

        private static func texts(_ value: Any?) -> [String] {
            (value as? String).map { [$0] } ?? (value as? [Any] ?? []).compactMap { $0 as? String }
        }
    }

    let project: Object
    private let objects: [String: Object]

    init(path: String) throws(Diagnostic) {
        let file = try TextFile(path: path)
        // Older versions of CocoaPods save the project as XML.
        let list: Any = if let xml = try file.xmlList() { xml.untyped } else { try file.oldStyleList() }
        let root = list as? [String: Any]
        var objects: [String: Object] = [:]
        for (id, fields) in root?["objects"] as? [String: Any] ?? [:] {
            objects[id] = (fields as? [String: Any]).map { Object(id: id, fields: $0) }
        }
        guard let id = root?["rootObject"] as? String, let project = objects[id], project.kind == "PBXProject" else {
            throw Diagnostic(path: path, message: file.bytes.isEmpty ? "is empty" : "has no project in it")
        }
        self.project = project
        self.objects = objects
    }

    subscript(id: String?) -> Object? { id.flatMap { objects[$0] } }

    /// The objects that one of `owner`'s lists names.
    func list(_ key: String, of owner: Object) -> [Object] { owner.list(key).compactMap { objects[$0] } }
}

extension JSONNode {
    fileprivate var untyped: Any {
        switch value {
        case .list(let items): items.map(\.untyped)
        case .object(let members): Dictionary(members.map { ($0.key, $0.node.untyped) }) { _, later in later }
        default: string ?? ""
        }
    }
}
