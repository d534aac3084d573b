import ProjectFiles

/// The documents that a command line names, each with the project it belongs to.
@MainActor
struct Batch {
    struct Outcome {
        var results: [DocumentResult] = []
        var errors: [Diagnostic] = []

        var documents: [DocumentResult] { results.filter(\.wasRead) }
        var status: ExitStatus { errors.isEmpty ? .success : .trouble }
    }

    private var documents: [(path: String, projectRoot: String)] = []
    /// The walks made while searching, which need not be made again to find assets.
    private var indexes: [String: ProjectIndex] = [:]
    private let screens: [Screen]
    private var emptyFolders: [String] = []
    private var unreadableFolders: [Diagnostic] = []

    init(_ arguments: Arguments) throws(UsageError) {
        guard !arguments.paths.isEmpty else { throw UsageError("give a .xib, a .storyboard or a folder to search") }
        screens = try arguments.screens()
        let project: String? = try arguments.projectFolder()

        var seen: Set<String> = []
        for given in arguments.paths {
            let isXcodeProject: Bool = FilePath.isFolder(given) && ProjectRoot.isXcodeProject(given)
            let path: String = isXcodeProject ? FilePath.parent(of: given) : given
            let found: [String] = FilePath.isFolder(path) ? search(path) : [path]
            let root: String = project ?? ProjectRoot.around(path)
            documents += found.filter { seen.insert(FilePath.resolved($0) ?? $0).inserted }.map { ($0, root) }
        }
    }

    /// Does every document, whatever becomes of the others, and reports trouble as it is met.
    func run(appearances: [Appearance], pictures: PictureRequest?, console: Console) -> Outcome {
        var outcome: Outcome = Outcome(errors: unreadableFolders)
        for error in unreadableFolders { console.report(error, as: .error) }
        for path in emptyFolders {
            console.report(Diagnostic(path: path, message: "holds no xib or storyboard"), as: .notice)
        }

        let worker: Worker = Worker(indexes: indexes)
        var noticed: Set<Diagnostic> = []
        for ((path, root), screen) in documents.flatMap({ document in screens.map { (document, $0) } }) {
            let job: DocumentJob = DocumentJob(
                path: path, projectRoot: root, screen: screen, appearances: appearances, pictures: pictures)
            let result: DocumentResult = worker.result(of: job)
            for notice in result.notices where noticed.insert(notice).inserted { console.report(notice, as: .notice) }
            let errors: [Diagnostic] = result.errors.filter { noticed.insert($0).inserted }
            for error in errors { console.report(error, as: .error) }
            outcome.results.append(result)
            outcome.errors += errors
        }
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
