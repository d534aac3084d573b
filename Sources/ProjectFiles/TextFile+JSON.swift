import Foundation

extension TextFile {
    /// For a file that does not decode as JSON.
    var jsonSyntaxError: Diagnostic {
        guard !bytes.isEmpty else { return Diagnostic(path: path, line: 1, message: "is empty") }
        // The decoder does not say where it stopped, but the older parser does.
        var (cause, offset) = ("", bytes.count)
        do {
            _ = try JSONSerialization.jsonObject(with: bytes)
        } catch {
            let detail = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
            let parts = detail.components(separatedBy: " around character ")
            cause = ": " + parts[0]
            offset = parts.dropFirst().first.flatMap { Int($0.prefix(while: \.isNumber)) } ?? offset
        }
        return Diagnostic(path: path, line: line(at: offset), message: "is not valid JSON" + cause)
    }
}
