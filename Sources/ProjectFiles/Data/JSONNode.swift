/// A value of a JSON file that people edit, with its line, which Foundation's parsers do not keep.
///
/// Comments and trailing commas are allowed. Property lists and YAML are read into the same form.
package struct JSONNode: Sendable {
    package typealias Member = (key: String, line: Int, node: JSONNode)

    package enum Value: Sendable {
        case null
        case flag(Bool)
        case number(Double)
        case text(String)
        case list([JSONNode])
        case object([Member])
    }

    package static let depthLimit: Int = 32

    package let value: Value
    package let path: String
    package let line: Int

    package init(value: Value, path: String, line: Int) {
        self.value = value
        self.path = path
        self.line = line
    }

    /// Reads a file that must be whole. A key that is given twice is an error.
    package static func read(path: String) throws(Diagnostic) -> JSONNode {
        let file = try TextFile(path: path)
        var parser = JSONParser(file, allowsRepeatedKeys: false)
        let root: JSONNode = parser.document()
        if let fault = parser.fault { throw file.versionControlFault ?? fault }
        return root
    }

    /// What stands before the file's first fault, with the lists and objects that were open there closed.
    static func salvage(_ file: TextFile) -> (root: JSONNode, fault: Diagnostic?) {
        var parser = JSONParser(file, allowsRepeatedKeys: true)
        let root: JSONNode = parser.document()
        return (root, parser.fault.map { file.versionControlFault ?? $0 })
    }

    package func fault(_ message: String) -> Diagnostic { Diagnostic(path: path, line: line, message: message) }
}

/// Access for files that other tools own. Asking for what is absent, or of another type, gives nothing.
extension JSONNode {
    /// The last of the members with this key.
    package subscript(key: String) -> JSONNode? { pairs.last { $0.key == key }?.node }

    package var pairs: [Member] { if case .object(let members) = value { members } else { [] } }
    package var items: [JSONNode] { if case .list(let items) = value { items } else { [] } }
    package var string: String? { if case .text(let text) = value { text } else { nil } }
    package var boolean: Bool? { if case .flag(let flag) = value { flag } else { nil } }
    package var double: Double? { if case .number(let number) = value { number } else { nil } }
    package var isObject: Bool { if case .object = value { true } else { false } }
}
