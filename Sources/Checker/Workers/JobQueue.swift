/// The order in which jobs are handed out.
///
/// Larger documents go first, so that no core is left alone with one at the end. A worker stays with its project while
/// that has work, since opening another costs more than most documents do.
struct JobQueue {
    private struct Project {
        let root: String
        /// The largest is last.
        var waiting: [(index: Int, size: Int)]
        var size: Int
        var isStarted: Bool = false
    }

    private var projects: [Project]

    init(_ jobs: [(projectRoot: String, size: Int)]) {
        projects = Dictionary(grouping: jobs.indices) { jobs[$0].projectRoot }.map { root, indices in
            Project(
                root: root, waiting: indices.map { ($0, jobs[$0].size) }.sorted { ($0.1, $1.0) < ($1.1, $0.0) },
                size: indices.reduce(0) { $0 + jobs[$1].size })
        }.sorted { $0.root < $1.root }
    }

    var isEmpty: Bool { projects.isEmpty }

    /// The index of the next job for a worker that has the project at `root` open.
    mutating func next(after root: String?) -> Int? {
        func rank(_ index: Int) -> (Int, Int) { (projects[index].isStarted ? 0 : 1, projects[index].size) }
        guard
            let chosen = projects.firstIndex(where: { $0.root == root })
                ?? projects.indices.max(by: { rank($0) < rank($1) })
        else { return nil }
        let job: (index: Int, size: Int) = projects[chosen].waiting.removeLast()
        projects[chosen].size -= job.size
        projects[chosen].isStarted = true
        if projects[chosen].waiting.isEmpty { projects.remove(at: chosen) }
        return job.index
    }
}
