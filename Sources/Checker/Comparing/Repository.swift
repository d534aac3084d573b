import Foundation
import ProjectFiles
import Synchronization

/// A git repository, asked only with commands that write nothing.
struct Repository {
    /// A file that may differ between a revision and the work tree.
    struct Difference {
        /// From the repository's root.
        let path: String
        /// Its object in the revision; nil if it is not there.
        let object: String?
        let isLink: Bool
    }

    /// With no links in it.
    let root: String

    init(around path: String) throws(Diagnostic) {
        let folder: String = FilePath.isFolder(path) ? path : FilePath.parent(of: path)
        guard FilePath.resolved(path) != nil else { throw Diagnostic(path: path, message: "no such file or folder") }
        let answer: Answer = try Self.git(["rev-parse", "--show-toplevel"], in: folder)
        guard answer.isSuccess else {
            let message: String =
                answer.complaint.contains("not a git repository")
                ? "is in no git repository; run `diff` in a clone, or use `check`" : "git says: \(answer.complaint)"
            throw Diagnostic(path: path, message: message)
        }
        root = FilePath.resolved(answer.line) ?? answer.line
    }

    /// The commit that a branch, a tag or any other revision names.
    func commit(named name: String) throws(Diagnostic) -> String {
        let answer: Answer = try Self.git(["rev-parse", "--verify", "--end-of-options", name + "^{commit}"], in: root)
        if answer.isSuccess { return answer.line }
        let isShallow: Bool = try output(of: ["rev-parse", "--is-shallow-repository"]).starts(with: "true".utf8)
        let advice: String =
            isShallow
            ? "this clone is shallow, so run `git fetch --unshallow`, or check out with `fetch-depth: 0`"
            : "give a branch, a tag or a commit, and `git fetch` first if it is another clone's"
        throw Diagnostic(path: root, message: "has no revision '\(name)'; \(advice)")
    }

    /// Tracked and untracked files alike. Some may only have been touched, since the index is not refreshed.
    func differences(from commit: String) throws(Diagnostic) -> (files: [Difference], submodules: [String]) {
        let fields: [String] = Self.fields(
            in: try output(of: ["diff-index", "--raw", "-z", "--no-renames", "--ignore-submodules=dirty", commit, "--"])
        )
        var files: [Difference] = []
        var submodules: [String] = []
        // Each record is `:oldMode newMode oldObject newObject status`, and then its path.
        for index in stride(from: 0, to: fields.count - 1, by: 2) {
            let (words, path): ([Substring], String) = (
                fields[index].dropFirst().split(separator: " "), fields[index + 1]
            )
            guard words.count == 5 else { continue }
            if words.prefix(2).contains("160000") {
                submodules.append(path)
            } else {
                let object: String? = words[0] == "000000" ? nil : String(words[2])
                files.append(Difference(path: path, object: object, isLink: words[0] == "120000"))
            }
        }
        let tracked = Set(files.map(\.path))
        let untracked: [String] = Self.fields(in: try output(of: ["ls-files", "-z", "--others", "--exclude-standard"]))
        files += untracked.filter { !tracked.contains($0) }.map { Difference(path: $0, object: nil, isLink: false) }
        return (files, submodules)
    }

    /// By object.
    func contents(of objects: [String]) throws(Diagnostic) -> [String: Data] {
        var contents: [String: Data] = [:]
        var rest: Data = try output(of: ["cat-file", "--batch"], input: objects.map { $0 + "\n" }.joined())
        // Each is a line `object type size`, and then that many bytes and a line end.
        while let end = rest.firstIndex(of: UInt8(ascii: "\n")) {
            let words: [Substring] = String(decoding: rest[..<end], as: UTF8.self).split(separator: " ")
            guard words.count == 3, let size = Int(words[2]) else {
                throw Diagnostic(
                    path: root, message: "lacks files of that revision; clone it without --filter, or fetch them")
            }
            contents[String(words[0])] = Data(rest[end...].dropFirst().prefix(size))
            rest = rest[end...].dropFirst(size + 2)
        }
        return contents
    }

    /// The file that a Git LFS pointer stands for, if it has been fetched.
    func largeFile(for pointer: Data) -> Data? {
        guard let hash = String(decoding: pointer, as: UTF8.self).firstMatch(of: /sha256:([0-9a-f]{64})/)?.1,
            let folder = try? Self.git(["rev-parse", "--path-format=absolute", "--git-common-dir"], in: root).line
        else { return nil }
        return try? TextFile.read("\(folder)/lfs/objects/\(hash.prefix(2))/\(hash.dropFirst(2).prefix(2))/\(hash)")
    }

    private struct Answer {
        let isSuccess: Bool
        let output: Data
        let complaint: String

        var line: String { String(decoding: output.dropLast(), as: UTF8.self) }
    }

    private static func fields(in data: Data) -> [String] {
        data.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
    }

    private func output(of words: [String], input: String = "") throws(Diagnostic) -> Data {
        let answer: Answer = try Self.git(words, in: root, input: input)
        guard answer.isSuccess else { throw Diagnostic(path: root, message: "git says: \(answer.complaint)") }
        return answer.output
    }

    private static func git(_ words: [String], in folder: String, input: String = "") throws(Diagnostic) -> Answer {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C", folder] + words
        // A partial clone would otherwise fetch, and so write.
        process.environment = ProcessInfo.processInfo.environment.merging(["LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1"]) {
            $1
        }
        let (questions, answers, complaints): (Pipe, Pipe, Pipe) = (Pipe(), Pipe(), Pipe())
        (process.standardInput, process.standardOutput, process.standardError) = (questions, answers, complaints)
        do {
            try process.run()
        } catch {
            throw Diagnostic(path: "git", message: "cannot be started: \(error.localizedDescription)")
        }
        // Each pipe has a thread, since any of them may fill up.
        let said = Mutex(Data())
        let threads = DispatchGroup()
        DispatchQueue.global().async(group: threads) {
            try? questions.fileHandleForWriting.write(contentsOf: Data(input.utf8))
            try? questions.fileHandleForWriting.close()
        }
        DispatchQueue.global().async(group: threads) {
            said.withLock { $0 = complaints.fileHandleForReading.readDataToEndOfFile() }
        }
        let output: Data = answers.fileHandleForReading.readDataToEndOfFile()
        threads.wait()
        while process.isRunning { usleep(200) }
        guard process.terminationStatus != 127 else {
            throw Diagnostic(path: "git", message: "is not installed, and `diff` needs it")
        }
        let complaint: String = said.withLock { String(decoding: $0, as: UTF8.self) }
        return Answer(
            isSuccess: process.terminationStatus == 0, output: output,
            complaint: complaint.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
}
