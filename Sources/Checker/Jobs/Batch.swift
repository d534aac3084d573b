import ButtonAudit
import ButtonModel
import ProjectFiles
import TargetReading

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
    /// By root. Work in this process need not read them again.
    private var searches: [String: FileSearch] = [:]

    /// Reads every config file first, so that a broken one stops the run before it starts.
    /// - Parameters:
    ///   - project: The folder with the assets and translations; nil to look around each path.
    ///   - target: The name of the one target to check.
    ///   - config: The config file; nil for the nearest to each document.
    ///   - plan: Says what is to be done with a document.
    package init(
        paths: [String], project: String?, target: String? = nil, readsSource: Bool = true, config: String?,
        plan: (inout DocumentJob, Config) -> Void
    )
        throws(Diagnostic)
    {
        var finder = try ConfigFinder(given: config)

        var seen: Set<String> = []
        for given in paths {
            let isXcodeProject: Bool = FilePath.isFolder(given) && ProjectRoot.isXcodeProject(given)
            let path: String = isXcodeProject ? FilePath.parent(of: given) : given
            let root: String = project ?? ProjectRoot.around(path)
            var search: FileSearch
            if let known = searches[root] {
                search = known
            } else {
                search = try FileSearch(in: Workspace.read(root: root), target: target)
            }
            let found: [FileSearch.Found] =
                FilePath.isFolder(path) ? search.files(under: path, withSource: readsSource) : [search.file(path)]
            searches[root] = search
            for file in found where seen.insert(FilePath.resolved(file.path) ?? file.path).inserted {
                let config: Config = try finder.config(for: file.path, projectRoot: root)
                var job = DocumentJob(path: file.path, projectRoot: root)
                job.kind = file.kind
                job.readsSource = readsSource
                job.target = file.target
                job.titleKeys = config.titleKeys
                plan(&job, config)
                if job.layouts == nil, job.audit == nil {
                    idleCount += job.kind == .source ? 0 : 1
                } else {
                    jobs.append(job)
                }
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
        for (_, search) in searches.sorted(by: { $0.key < $1.key }) {
            report(notices: search.workspace.notices + search.notices, errors: search.errors)
        }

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
            let worker = Worker(workspaces: searches.mapValues(\.workspace))
            for (index, job) in jobs.enumerated() { finish(index, worker.result(of: job)) }
        }
        report(
            notices: outcome.results.flatMap(\.projectNotices).sorted {
                ($0.path, $0.line ?? 0, $0.message) < ($1.path, $1.line ?? 0, $1.message)
            }, errors: [])
        report(notices: lackingLanguages(in: outcome), errors: [])
        return outcome
    }

    /// A notice for each language that was asked for, and that no bundle has.
    private func lackingLanguages(in outcome: Outcome) -> [Diagnostic] {
        let known: [Language] = Set(outcome.results.flatMap(\.bundleLanguages)).sorted()
        guard let root = outcome.results.first(where: \.hasButtons)?.projectRoot else { return [] }
        let asked = Set(jobs.flatMap { ($0.audit?.choices.locales?.named ?? []) + ($0.layouts?.locales.named ?? []) })
        return asked.sorted().compactMap { $0.notice(ofLackAmong: known, root: root) }
    }
}
