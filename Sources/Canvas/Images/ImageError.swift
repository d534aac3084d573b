internal import CGraphics

/// Why an image cannot be read.
package struct ImageError: Error, Hashable, Sendable {
    package let message: String
    package let line: Int?

    package init(_ message: String, line: Int? = nil) { (self.message, self.line) = (message, line) }

    /// Takes over and frees GLib's error.
    init(_ prefix: String, consuming error: UnsafeMutablePointer<GError>?) {
        guard let error else {
            self.init(prefix)
            return
        }
        defer { g_error_free(error) }
        let words = String(cString: error.pointee.message).split(whereSeparator: \.isWhitespace)
        let line = words.firstIndex(of: "line").flatMap { words.dropFirst($0 + 1).first }.flatMap { Int($0) }
        self.init("\(prefix): \(words.joined(separator: " "))", line: line)
    }
}
