/// Where the library says what UIKit would log or raise an exception for.
@MainActor
package enum Warnings {
    /// Standard error, unless a command collects them.
    package static var handler: (String) -> Void = { message in
        try? FileHandle.standardError.write(contentsOf: Data("OpenButton: \(message)\n".utf8))
    }

    package static func report(_ message: String) { handler(message) }

    /// Runs `body` and returns what was reported meanwhile.
    package static func collect(during body: () throws -> Void) rethrows -> [String] {
        var messages: [String] = []
        let previous = handler
        handler = { messages.append($0) }
        defer { handler = previous }
        try body()
        return messages
    }
}
