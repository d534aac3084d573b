import ProjectFiles

/// Typed access, in which every mismatch is an error with its line.
extension JSONNode {
    /// - Parameter known: The keys allowed; nil for any. A key whose value is null counts as absent.
    func members(_ kind: String = "key", among known: [String]?) throws(Diagnostic) -> [String: JSONNode] {
        guard case .object(let members) = value else { throw fault("expected an object in { }") }
        var nodes: [String: JSONNode] = [:]
        for (key, line, node) in members {
            if let known, !known.contains(key) {
                throw Diagnostic(path: path, line: line, message: Suggestion.message(unknown: kind, key, among: known))
            }
            if case .null = node.value { continue }
            nodes[key] = node
        }
        return nodes
    }

    /// Comes before any other check, since a newer file may have keys that this version does not know.
    func requireVersion(atMost newest: Int) throws(Diagnostic) {
        guard let node = try members(among: nil)["version"] else { return }
        guard case .number(let version) = node.value, version >= 1, version < 1e9, version == version.rounded() else {
            throw node.fault("the version must be a whole number, such as \(newest)")
        }
        guard Int(version) <= newest else {
            throw node.fault("is of version \(Int(version)), and this openbutton reads up to \(newest); update it")
        }
    }

    /// A single value stands for a list of one.
    func list<Item>(_ item: (JSONNode) throws(Diagnostic) -> Item) throws(Diagnostic) -> [Item] {
        guard case .list(let nodes) = value else { return [try item(self)] }
        return try nodes.map(item)
    }

    func texts() throws(Diagnostic) -> [String] { try list { node throws(Diagnostic) in try node.text() } }

    func text() throws(Diagnostic) -> String {
        guard case .text(let text) = value else { throw fault("expected text in double quotes") }
        return text
    }

    func word(_ kind: String, among known: [String]) throws(Diagnostic) -> String {
        let word: String = try text()
        if let match = known.first(where: { $0.lowercased() == word.lowercased() }) { return match }
        throw fault(Suggestion.message(unknown: kind, word, among: known))
    }

    func flag() throws(Diagnostic) -> Bool {
        guard case .flag(let flag) = value else { throw fault("expected true or false") }
        return flag
    }

    func number(in range: ClosedRange<Int>) throws(Diagnostic) -> Double {
        guard case .number(let number) = value, number >= Double(range.lowerBound), number <= Double(range.upperBound)
        else { throw fault("expected a number from \(range.lowerBound) to \(range.upperBound)") }
        return number
    }
}
