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
    /// Those that have been used since notices were last taken.
    private var used: Set<Target.ID> = []

    package init(_ workspace: Workspace) { self.workspace = workspace }

    package convenience init(root: String) { self.init(Workspace.read(root: root)) }

    /// - Parameter document: Nil for a source file.
    package func stager(for job: DocumentJob, document: InterfaceDocument?) -> Stager {
        let target: Target = job.target.map { workspace.targets[$0] } ?? workspace.target(for: job.path)
        used.formUnion(([target] + workspace.dependencies(of: target) + workspace.hosts(of: target)).map(\.id))
        return Stager(path: job.path, document: document, project: project(of: target), titleKeys: job.titleKeys)
    }

    /// What was found to be wrong with assets, fonts and tables since the last call.
    package func takeNotices() -> [Diagnostic] {
        defer { used = [] }
        return used.sorted().flatMap { projects[$0]?.takeNotices() ?? [] }
    }

    private func project(of target: Target) -> Project {
        if let known = projects[target.id] { return known }
        let project = Project(
            index: target.resources, settings: target.isKnown ? target.settings : nil,
            hasAllResources: target.hasAllResources
        ) { [unowned self] in
            (workspace.dependencies(of: target).map(self.project), workspace.hosts(of: target).map(self.project))
        }
        projects[target.id] = project
        return project
    }
}
