import ButtonAudit
import ButtonModel
import ProjectFiles

/// The documents that a command line names, each with the project it belongs to.
@MainActor
package struct Batch {
    package struct Outcome {
        package var results: [DocumentResult] = []
        package var errors: [Diagnostic] = []
        package var notices: [Diagnostic] = []

        package var documents: [DocumentResult] { results.filter(\.wasRead) }
        package var skipped: [(path: String, reason: String)] {
            results.compactMap { result in result.reasonSkipped.map { (result.path, $0) } }
        }
    }

    /// What is told while the work goes on.
    package enum Event {
        case notice(Diagnostic)
        case error(Diagnostic)
        /// A line that replaces the last one. An empty one clears it.
        case progress(String)
    }

    /// How many documents have nothing to be done, and so are not read.
    package private(set) var idleCount: Int = 0
    private var jobs: [DocumentJob] = []
    /// The walks made while searching, which need not be made again to find assets.
    private var indexes: [String: ProjectIndex] = [:]
    private var emptyFolders: [String] = []
    private var unreadableFolders: [Diagnostic] = []

    /// Reads every config file first, so that a broken one stops the run before it starts.
    /// - Parameters:
    ///   - project: The folder with the assets and translations; nil to look around each path.
    ///   - config: The config file; nil for the nearest to each document.
    ///   - plan: Says what is to be done with a document.
    package init(paths: [String], project: String?, config: String?, plan: (inout DocumentJob, Config) -> Void)
        throws(Diagnostic)
    {
        var finder = try ConfigFinder(given: config)

        var seen: Set<String> = []
        for given in paths {
            let isXcodeProject: Bool = FilePath.isFolder(given) && ProjectRoot.isXcodeProject(given)
            let path: String = isXcodeProject ? FilePath.parent(of: given) : given
            let found: [String] = FilePath.isFolder(path) ? search(path) : [path]
            let root: String = project ?? ProjectRoot.around(path)
            for document in found where seen.insert(FilePath.resolved(document) ?? document).inserted {
                let config: Config = try finder.config(for: document, projectRoot: root)
                var job = DocumentJob(path: document, projectRoot: root)
                job.titleKeys = config.titleKeys
                plan(&job, config)
                if job.layouts == nil, job.audit == nil { idleCount += 1 } else { jobs.append(job) }
            }
        }
    }

    /// Does every document, whatever becomes of the others, and reports each trouble once.
    ///
    /// What is said, and its order, does not depend on who did which document.
    /// - Parameter pool: Without one, the work is done in this process.
    package func run(in pool: WorkerPool?, tell: (Event) -> Void) throws -> Outcome {
        var outcome = Outcome()
        var seen: Set<Diagnostic> = []
        func report(notices: [Diagnostic], errors: [Diagnostic]) {
            for notice in notices where seen.insert(notice).inserted {
                tell(.notice(notice))
                outcome.notices.append(notice)
            }
            for error in errors where seen.insert(error).inserted {
                tell(.error(error))
                outcome.errors.append(error)
            }
        }
        report(
            notices: emptyFolders.map { Diagnostic(path: $0, message: "holds no xib or storyboard") },
            errors: unreadableFolders)

        var early: [Int: DocumentResult] = [:]
        func finish(_ index: Int, _ result: DocumentResult) {
            early[index] = result
            tell(.progress(""))
            while let next = early.removeValue(forKey: outcome.results.count) {
                report(notices: next.notices, errors: next.errors)
                outcome.results.append(next)
            }
            let done: Int = outcome.results.count + early.count
            if done < jobs.count { tell(.progress("File \(done + 1) of \(jobs.count)")) }
        }
        if !jobs.isEmpty { tell(.progress("File 1 of \(jobs.count)")) }
        if let pool {
            try pool.run(jobs, finish: finish)
        } else {
            let worker = Worker(indexes: indexes)
            for (index, job) in jobs.enumerated() { finish(index, worker.result(of: job)) }
        }
        report(
            notices: outcome.results.flatMap(\.projectNotices).sorted {
                ($0.path, $0.line ?? 0, $0.message) < ($1.path, $1.line ?? 0, $1.message)
            }, errors: [])
        return outcome
    }

    private mutating func search(_ folder: String) -> [String] {
        let index = ProjectIndex(root: folder)
        indexes[folder] = index
        unreadableFolders += index.unreadableFolders
        if index.documents.isEmpty, index.unreadableFolders.isEmpty { emptyFolders.append(folder) }
        return index.documents
    }
}
