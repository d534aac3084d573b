import ButtonAudit
import Canvas
import InterfaceBuilder
import ProjectFiles

/// Turns jobs into results. It prints nothing, and keeps only caches between jobs.
@MainActor
final class Worker {
    private let indexes: [String: ProjectIndex]
    /// Only the latest is kept: jobs come project by project, and a project holds its decoded images.
    private var project: Project?

    init(indexes: [String: ProjectIndex] = [:]) { self.indexes = indexes }

    func result(of job: DocumentJob) -> DocumentResult {
        var result: DocumentResult = DocumentResult(path: job.path, projectRoot: job.projectRoot)
        do {
            switch try InterfaceDocument.read(path: job.path) {
            case .skipped(let reason):
                result.reasonSkipped = reason
                result.notices = [Diagnostic(path: job.path, message: "skipped: \(reason)")]
            case .document(let document):
                result.wasRead = true
                result.notices = document.notices
                try work(on: document, for: job, into: &result)
            }
        } catch {
            result.errors.append(error)
        }
        result.projectNotices = project?.takeNotices() ?? []
        var seen: Set<Diagnostic> = []
        result.notices = result.notices.filter { seen.insert($0).inserted }
        return result
    }

    private func work(on document: InterfaceDocument, for job: DocumentJob, into result: inout DocumentResult)
        throws(Diagnostic)
    {
        guard job.pictures?.includesScenes == true || document.root.contains(elementNamed: "button") else {
            // It is still listed, but its project need not be opened.
            result.layouts = job.layouts?.screens(among: []).map { LayoutResult(path: job.path, screen: $0) } ?? []
            return
        }
        let project: Project = project(at: job.projectRoot)
        let store: PictureStore = PictureStore()
        lazy var available: [Language] = ViewBuilder(document: document, project: project).languages
        if let request = job.layouts {
            result.notices += project.notices(ofLacking: request.locales.named)
            let survey: Survey = Survey(job: job, document: document, project: project, store: store)
            for screen in request.screens(among: available) {
                try survey.add(screen, in: request.appearances, to: &result)
            }
        }
        if let request = job.audit {
            result.notices += project.notices(ofLacking: request.locales.named)
            var plan: AuditPlan = request.plan
            plan.languages = request.locales == .all ? nil : request.locales.languages(among: available)
            plan.devices = request.devices
            let audit: DocumentAudit = DocumentAudit(of: document, in: project, plan: plan)
            let findings: [Finding] = audit.findings.filter { finding in
                !request.suppressions.contains { $0.covers(finding) }
            }
            result.notices += audit.notices
            result.audit = AuditResult(
                findings: findings, suppressedCount: audit.findings.count - findings.count,
                buttonCount: audit.buttonCount, languages: audit.languages)
            if let pictures = job.pictures {
                result.audit.pictures = try FindingPictures(document: document, project: project, plan: plan)
                    .pictures(of: findings, request: pictures, store: store)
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

extension LayoutRequest {
    /// Each screen in each language.
    fileprivate func screens(among available: @autoclosure () -> [Language]) -> [Screen] {
        let languages: [Language] = locales.languages(among: available())
        return screens.flatMap { screen in
            languages.map { Screen(device: screen.device, textSize: screen.textSize, language: $0) }
        }
    }
}

extension Project {
    /// A notice for each of the languages that no table serves.
    func notices(ofLacking languages: [Language]) -> [Diagnostic] {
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
