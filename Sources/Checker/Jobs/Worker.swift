import ButtonAudit
import ButtonModel
import Canvas
import InterfaceBuilder
import ProjectFiles
import Staging

/// Turns jobs into results. It prints nothing, and keeps only caches between jobs.
@MainActor
final class Worker {
    private let indexes: [String: ProjectIndex]
    /// Only the latest is kept: jobs come project by project, and a project holds its decoded images.
    private var project: Project?

    init(indexes: [String: ProjectIndex] = [:]) { self.indexes = indexes }

    func result(of job: DocumentJob) -> DocumentResult {
        var result = DocumentResult(path: job.path, projectRoot: job.projectRoot)
        do {
            switch job.kind == .source ? nil : try InterfaceDocument.read(path: job.path) {
            case .skipped(let reason):
                result.reasonSkipped = reason
                result.notices = [Diagnostic(path: job.path, message: "skipped: \(reason)")]
            case .document(let document):
                result.notices = document.notices
                try work(on: document, for: job, into: &result)
            case nil:
                try work(on: nil, for: job, into: &result)
            }
        } catch {
            result.errors.append(error)
        }
        result.projectNotices = project?.takeNotices() ?? []
        var seen: Set<Diagnostic> = []
        result.notices = result.notices.filter { seen.insert($0).inserted }
        return result
    }

    private func work(on document: InterfaceDocument?, for job: DocumentJob, into result: inout DocumentResult)
        throws(Diagnostic)
    {
        result.wasRead = true
        let hasButtons: Bool = document?.root.contains(elementNamed: "button") ?? true
        guard hasButtons || job.pictures?.includesScenes == true else {
            // It is still listed, but its project need not be opened.
            result.layouts = job.layouts?.scenarios(among: []).map { LayoutResult(path: job.path, scenario: $0) } ?? []
            return
        }
        let project: Project = project(at: job.projectRoot)
        let stager = Stager(path: job.path, document: document, project: project, titleKeys: job.titleKeys)
        let store: PictureStore? = job.pictures.map(PictureStore.init)

        if let request = job.layouts {
            result.notices += project.notices(ofLacking: request.locales.named)
            for scenario in request.scenarios(among: stager.languages) {
                let survey = try Survey(
                    stager, path: job.path, in: scenario, appearances: request.appearances, store: store)
                result.layouts.append(survey.layout)
                result.notices += survey.notices
                result.errors += survey.errors
            }
        }
        if let request = job.audit, hasButtons {
            let audit = DocumentAudit(
                stager, request: request, forcedAppearance: project.forcedAppearance(near: job.path))
            result.notices += project.notices(ofLacking: request.choices.locales?.named ?? []) + audit.notices
            let findings: [Finding] = audit.findings
            result.audit.findings = findings.filter { finding in !request.suppressions.contains { $0.covers(finding) } }
            result.audit.suppressedCount = findings.count - result.audit.findings.count
            result.audit.buttonCount = audit.buttonCount
            result.audit.languages = audit.languages
            if let store {
                result.audit.pictures = try FindingPictures(stager: stager, store: store).pictures(
                    of: result.audit.findings)
            }
        }
    }

    private func project(at root: String) -> Project {
        if let project, project.index.root == root { return project }
        Canvas.Picture.forgetRenditions()
        let opened: Project = Project(index: indexes[root] ?? ProjectIndex(root: root))
        project = opened
        return opened
    }
}

extension Project {
    /// A notice for each of the languages that no table serves.
    package func notices(ofLacking languages: [Language]) -> [Diagnostic] {
        let real: [Language] = languages.filter { $0 != .base && !$0.isPseudo }
        guard !real.isEmpty else { return [] }
        let known: [Language] = translations.languages
        let list: String = known.isEmpty ? "none" : known.map(\.identifier).joined(separator: ", ")
        return real.filter { $0.fallbacks(among: known).isEmpty }.map {
            Diagnostic(
                path: index.root, message: "has no translation into \($0), so the base text is used; it has \(list)")
        }
    }
}
