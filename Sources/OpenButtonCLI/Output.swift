import Foundation
import ProjectFiles

/// Writing files, the same way for every command.
enum Output {
    static func createFolder(_ path: String) throws(Diagnostic) {
        do {
            try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        } catch {
            throw Diagnostic(writing: path, error: error)
        }
    }

    /// Replaces the file in one step, so that it is never seen half written.
    static func write(_ data: Data, to path: String) throws(Diagnostic) {
        do {
            try data.write(to: URL(fileURLWithPath: path), options: .atomic)
        } catch {
            throw Diagnostic(writing: path, error: error)
        }
    }
}

extension Diagnostic {
    /// Names the system's own cause where Foundation has kept it.
    init(writing path: String, error: any Error) {
        let inner: NSError? = ((error as NSError).userInfo[NSUnderlyingErrorKey] as? any Error).map { $0 as NSError }
        let cause: String? = inner.map { String(cString: strerror(Int32(truncatingIfNeeded: $0.code))) }
        self.init(path: path, message: "cannot be written: \(cause ?? error.localizedDescription)")
    }
}
