import ButtonModel
import InterfaceBuilder
import ProjectFiles
import Staging
import TargetReading

/// The targets under one root, with what has been read of their bundles.
@MainActor
package final class OpenWorkspace {
    package let workspace: Workspace
    private var projects: [Target.ID: Project] = [:]
    /// The last few, since an app's index is large. By the target that each is read for.
    private var sources: [(target: Target.ID, extra: String?, source: AppSource)] = []
    private var sourceNotices: [Diagnostic] = []
    /// Those that have been used since notices were last taken.
    private var used: Set<Target.ID> = []

    private let returned: [ReturnedTable]
    private var lastFocus: (focus: Focus, source: AppSource?, files: Set<String>)?

    package init(_ workspace: Workspace, returned: [ReturnedTable] = []) {
        self.workspace = workspace
        self.returned = returned
    }

    package convenience init(root: String) { self.init(Workspace.read(root: root)) }

    /// - Parameter document: Nil for a source file.
    package func stager(for job: DocumentJob, document: InterfaceDocument?) -> Stager {
        let target: Target = target(of: job)
        used.formUnion(([target] + workspace.dependencies(of: target) + workspace.hosts(of: target)).map(\.id))
        let source: AppSource? = source(for: job)
        let code: ((SceneOutline) -> Script?)? = source.map { source in
            { outline in
                var known: SceneOutline = outline
                known.module = target.isKnown ? target.moduleName : nil
                return source.reader.script(for: known)
            }
        }
        var stager = Stager(
            path: job.path, document: document, project: project(of: target), titleKeys: job.titleKeys, code: code)
        if document == nil { source?.addSubjects(ofFileAt: spelling(ofSource: job.path), to: &stager) }
        if let focus = job.focus {
            let files: Set<String> = files(of: focus, for: job)
            let covered: [Bool] = stager.subjects.map { focus.covers(Dependencies(of: $0), files: files) }
            for index in covered.indices where !covered[index] && !(focus.keepsWholeFiles && covered.contains(true)) {
                stager.subjects[index].passOver()
            }
        }
        return stager
    }

    /// False if it is plain, before any script is written, that nothing of the job is in its focus.
    func mayBeInFocus(_ job: DocumentJob) -> Bool {
        guard let focus = job.focus, focus.isAboutSourceAlone else { return true }
        let files: Set<String> = files(of: focus, for: job)
        return source(for: job)?.reach(of: files).contains(spelling(ofSource: job.path)) ?? false
    }

    private func files(of focus: Focus, for job: DocumentJob) -> Set<String> {
        let source: AppSource? = source(for: job)
        if let known = lastFocus, known.focus == focus, known.source === source { return known.files }
        let files: Set<String> = Set(focus.files.map(workspace.spelling))
            .union(source?.reader.paths(declaring: Array(focus.lostNames)) ?? [])
        lastFocus = (focus, source, files)
        return files
    }

    func swiftUIButtonCount(for job: DocumentJob) -> Int {
        source(for: job)?.reader.swiftUIButtonCount(in: spelling(ofSource: job.path)) ?? 0
    }

    private func target(of job: DocumentJob) -> Target {
        job.target.map { workspace.targets[$0] } ?? workspace.target(for: job.path)
    }

    /// As the reader knows the file.
    func spelling(ofSource path: String) -> String { workspace.spelling(of: FilePath.resolved(path) ?? path) }

    /// A library is read with the app that it is built into, whose code gives its views their titles.
    func source(for job: DocumentJob) -> AppSource? {
        guard job.readsSource else { return nil }
        let own: Target = target(of: job)
        let isStray: Bool = workspace.targets(holding: job.path).isEmpty
        let usual: Target =
            isStray && own.sources.isEmpty ? workspace.targets.first { $0.isShipped && $0.kind == .app } ?? own : own
        let app: Target = workspace.hosts(of: usual).first ?? usual
        let extra: String? = isStray && job.kind == .source ? spelling(ofSource: job.path) : nil
        if let known = sources.first(where: { $0.target == app.id && $0.extra == extra }) { return known.source }
        let targets: [Target] = [app] + workspace.dependencies(of: app)
        guard extra != nil || targets.contains(where: { !$0.sources.isEmpty }) else { return nil }
        let source = AppSource(
            targets: targets, in: workspace, tables: targets.map { project(of: $0).translations }, extra: extra)
        sources = sources.suffix(2) + [(app.id, extra, source)]
        sourceNotices += source.notices
        return source
    }

    /// What was found to be wrong with assets, fonts and tables since the last call.
    package func takeNotices() -> [Diagnostic] {
        defer { (used, sourceNotices) = ([], []) }
        return sourceNotices + used.sorted().flatMap { projects[$0]?.takeNotices() ?? [] }
    }

    private func project(of target: Target) -> Project {
        if let known = projects[target.id] { return known }
        let project = Project(
            index: target.resources, settings: target.isKnown ? target.settings : nil,
            hasAllResources: target.hasAllResources, returned: returned
        ) { [unowned self] in
            var relatives = Project.Relatives()
            relatives.libraries = workspace.dependencies(of: target).map(self.project)
            relatives.hosts = workspace.hosts(of: target).map(self.project)
            relatives.container = workspace.container(of: target).map(self.project)
            return relatives
        }
        projects[target.id] = project
        return project
    }
}
