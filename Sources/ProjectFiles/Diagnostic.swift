/// Something wrong with a file: where, and why.
package struct Diagnostic: Error, Hashable, Sendable, Codable {
    package var path: String
    /// Counted from 1; nil when the fault is not on any one line.
    package var line: Int?
    package var message: String

    package init(path: String, line: Int? = nil, message: String) {
        self.path = path
        self.line = line
        self.message = message
    }

    /// `path:line`, the form that editors can follow.
    package var location: String { line.map { "\(path):\($0)" } ?? path }
}

extension Diagnostic: CustomStringConvertible {
    package var description: String { "\(location): \(message)" }
}
