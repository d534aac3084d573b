import ButtonAudit
import ProjectFiles

/// The documents that a command line names, each with the project it belongs to.
@MainActor
struct Batch {
    struct Outcome {
        var results: [DocumentResult] = []
        var errors: [Diagnostic] = []
        var notices: [Diagnostic] = []

        var documents: [DocumentResult] { results.filter(\.wasRead) }
        var skipped: [(path: String, reason: String)] {
            results.compactMap { result in result.reasonSkipped.map { (result.path, $0) } }
        }
        var status: ExitStatus { errors.isEmpty ? .success : .trouble }
    }

    /// How many documents have nothing to be done, and so are not read.
    private(set) var idleCount: Int = 0
    private var jobs: [DocumentJob] = []
    /// The walks made while searching, which need not be made again to find assets.
    private var indexes: [String: ProjectIndex] = [:]
    private var emptyFolders: [String] = []
    private var unreadableFolders: [Diagnostic] = []

    /// Whether the work is surely over sooner than a worker could be started, and needs no limits.
    var isSlight: Bool { jobs.count <= 1 && jobs.allSatisfy { $0.fileSize < 100_000 } }

    /// Reads every config file first, so that a broken one stops the run before it starts.
    /// - Parameter plan: Says what is to be done with a document.
    init(_ arguments: Arguments, plan: (inout DocumentJob, Config) -> Void) throws {
        guard !arguments.paths.isEmpty else { throw UsageError("give a .xib, a .storyboard or a folder to search") }
        let project: String? = try arguments.projectFolder()
        var finder: ConfigFinder = try ConfigFinder(given: arguments.value(of: .config))

        var seen: Set<String> = []
        for given in arguments.paths {
            let isXcodeProject: Bool = FilePath.isFolder(given) && ProjectRoot.isXcodeProject(given)
            let path: String = isXcodeProject ? FilePath.parent(of: given) : given
            let found: [String] = FilePath.isFolder(path) ? search(path) : [path]
            let root: String = project ?? ProjectRoot.around(path)
            for document in found where seen.insert(FilePath.resolved(document) ?? document).inserted {
                let config: Config = try finder.config(for: document, projectRoot: root)
                var job: DocumentJob = DocumentJob(path: document, projectRoot: root, titleKeys: config.titleKeys)
                plan(&job, config)
                if job.layouts == nil, job.audit == nil { idleCount += 1 } else { jobs.append(job) }
            }
        }
    }

    /// Does every document, whatever becomes of the others, and reports each trouble once.
    ///
    /// What is said, and its order, does not depend on who did which document.
    /// - Parameter pool: Without one, the work is done in this process.
    func run(in pool: WorkerPool?, console: Console) throws -> Outcome {
        var outcome: Outcome = Outcome()
        var seen: Set<Diagnostic> = []
        func report(notices: [Diagnostic], errors: [Diagnostic]) {
            for notice in notices where seen.insert(notice).inserted {
                console.report(notice, as: .notice)
                outcome.notices.append(notice)
            }
            for error in errors where seen.insert(error).inserted {
                console.report(error, as: .error)
                outcome.errors.append(error)
            }
        }
        report(
            notices: emptyFolders.map { Diagnostic(path: $0, message: "holds no xib or storyboard") },
            errors: unreadableFolders)

        var early: [Int: DocumentResult] = [:]
        func finish(_ index: Int, _ result: DocumentResult) {
            early[index] = result
            console.show(progress: "")
            while let next = early.removeValue(forKey: outcome.results.count) {
                report(notices: next.notices, errors: next.errors)
                outcome.results.append(next)
            }
            let done: Int = outcome.results.count + early.count
            if done < jobs.count { console.show(progress: "File \(done + 1) of \(jobs.count)") }
        }
        if !jobs.isEmpty { console.show(progress: "File 1 of \(jobs.count)") }
        if let pool {
            try pool.run(jobs, finish: finish)
        } else {
            let worker: Worker = Worker(indexes: indexes)
            for (index, job) in jobs.enumerated() { finish(index, worker.result(of: job)) }
        }
        report(
            notices: outcome.results.flatMap(\.projectNotices).sorted {
                ($0.path, $0.line ?? 0, $0.message) < ($1.path, $1.line ?? 0, $1.message)
            }, errors: [])
        return outcome
    }

    private mutating func search(_ folder: String) -> [String] {
        let index: ProjectIndex = ProjectIndex(root: folder)
        indexes[folder] = index
        unreadableFolders += index.unreadableFolders
        if index.documents.isEmpty, index.unreadableFolders.isEmpty { emptyFolders.append(folder) }
        return index.documents
    }
}
