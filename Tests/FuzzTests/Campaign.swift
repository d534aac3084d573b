import Foundation
import ProjectFiles
import Testing

/// Feeds damaged copies of the project's own files to a reader. docs/limits.md explains the variables.
@MainActor
struct Campaign {
    static let checkout = (1...3).reduce(#filePath) { path, _ in FilePath.parent(of: path) }
    static let shop = checkout + "/Examples/Shop"
    private static let environment = ProcessInfo.processInfo.environment

    /// The fixtures whose paths end in one of these ways.
    static func seeds(_ endings: String...) -> [String] {
        let own = ["Examples/Shop", "Examples/TipJar/TipJar", "Tests"].map { "\(checkout)/\($0)" }
        return (own + [environment["FUZZ_FILES"]].compactMap { $0 }).flatMap { folder in
            (FileManager.default.subpaths(atPath: folder) ?? []).filter { endings.contains(where: $0.hasSuffix) }
                .sorted().map { "\(folder)/\($0)" }
        }
    }

    let seeds: [String]
    /// Where the damaged file goes in a scratch project.
    let name: String
    /// How many of the rounds one file is worth.
    var cost = 1
    var damage = Mutator.Damage.values

    /// `read` gets the scratch project and the file, and says whether it took the file. A crash leaves both behind.
    func run(_ read: (_ root: String, _ path: String, inout Mutator) throws -> Bool) throws {
        let first = Self.environment["FUZZ_SEED"].flatMap { Int($0) } ?? 0
        let count = max(1, (Self.environment["FUZZ_ROUNDS"].flatMap { Int($0) } ?? 100) / cost)
        let root = FilePath.join(NSTemporaryDirectory(), "openbutton-fuzz-\(UUID().uuidString)")
        let path = "\(root)/\(name)"
        try FileManager.default.createDirectory(atPath: FilePath.parent(of: path), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(atPath: root) }
        try #require(!seeds.isEmpty)
        var taken = 0
        for round in first..<first + count {
            var mutator = Mutator(seed: round)
            let seed = mutator.pick(seeds)
            // Overwriting a file makes ext4 wait for the disk.
            for old in [path, root + "/round"] { unlink(old) }
            try Data("FUZZ_SEED=\(round) \(seed)\n".utf8).write(to: URL(fileURLWithPath: root + "/round"))
            try mutator.mutate(Data(contentsOf: URL(fileURLWithPath: seed)), damage: damage).write(
                to: URL(fileURLWithPath: path))
            do {
                if try read(root, path, &mutator) { taken += 1 }
            } catch let fault as Diagnostic {
                #expect(fault.path == path && !fault.message.isEmpty, "FUZZ_SEED=\(round)")
            } catch {
                Issue.record(error, "FUZZ_SEED=\(round)")
            }
        }
        #expect(taken > 0 || count < 20, "No damaged file got past the parser, so nothing behind it was tried.")
    }
}
