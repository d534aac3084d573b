import Foundation

extension TextFile {
    /// The strings at the top level of an XML property list; nil if the file is not XML.
    func xmlListStrings() throws(Diagnostic) -> [String: String]? {
        let start: Data = bytes.drop { $0 <= 32 }.prefix(2)
        guard start.first == UInt8(ascii: "<"), start.last != UInt8(ascii: "<") else { return nil }
        let members: [Element] = try ElementParser.parse(self) { _ in true }.list("dict")
        let pairs = zip(members, members.dropFirst()).filter { $0.name == "key" && $1.name == "string" }
        return Dictionary(pairs.map { ($0.text, $1.text) }) { _, later in later }
    }
}
