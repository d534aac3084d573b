import Foundation

/// What the plugin runs: `SourceRewriter MODULE SOURCE COPY [SOURCE COPY]…`.
@main
enum RewriterCommand {
    static func main() {
        let arguments = Array(CommandLine.arguments.dropFirst())
        guard arguments.count % 2 == 1 else { fail("usage: SourceRewriter MODULE SOURCE COPY [SOURCE COPY]...") }
        let pairs = stride(from: 1, to: arguments.count, by: 2).map { (arguments[$0], arguments[$0 + 1]) }
        let files = pairs.map { SourceFile(path: $0.0, text: text(at: $0.0)) }
        for (pair, copy) in zip(pairs, FileRewriter.rewrite(files, module: arguments[0])) {
            let data = Data(copy.utf8)
            // An untouched copy is not compiled again.
            guard FileManager.default.contents(atPath: pair.1) != data else { continue }
            do {
                try data.write(to: URL(fileURLWithPath: pair.1))
            } catch {
                fail("\(pair.1): error: cannot be written: \(error.localizedDescription)")
            }
        }
    }

    private static func text(at path: String) -> String {
        guard let data = FileManager.default.contents(atPath: path) else { fail("\(path): error: cannot be read") }
        if data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) {
            return String(data: data, encoding: .utf16) ?? String(decoding: data, as: UTF8.self)
        }
        return String(decoding: data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0), as: UTF8.self)
    }

    private static func fail(_ message: String) -> Never {
        try? FileHandle.standardError.write(contentsOf: Data((message + "\n").utf8))
        exit(1)
    }
}
