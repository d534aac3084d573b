import ButtonAudit
import ButtonModel
import Canvas
import InterfaceBuilder
import ProjectFiles
import Staging

/// Turns jobs into results. It prints nothing, and keeps only caches between jobs.
@MainActor
final class Worker {
    private let workspaces: [String: Workspace]
    /// Only the latest is kept: jobs come root by root, and a bundle holds its decoded images.
    private var open: OpenWorkspace?

    init(workspaces: [String: Workspace] = [:]) { self.workspaces = workspaces }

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
        result.projectNotices = open?.takeNotices() ?? []
        var seen: Set<Diagnostic> = []
        result.notices = result.notices.filter { seen.insert($0).inserted }
        return result
    }

    private func work(on document: InterfaceDocument?, for job: DocumentJob, into result: inout DocumentResult)
        throws(Diagnostic)
    {
        result.wasRead = true
        let hasButtons: Bool =
            document.map { $0.root.contains(elementNamed: "button") || $0.root.contains(elementNamed: "barButtonItem") }
            ?? true
        guard hasButtons || job.pictures?.includesScenes == true else {
            // It is still listed, but its project need not be opened.
            result.layouts =
                job.layouts?.scenarios(among: [.base]).map { LayoutResult(path: job.path, scenario: $0) } ?? []
            return
        }
        let stager: Stager = workspace(at: job.projectRoot).stager(for: job, document: document)
        if document == nil {
            result.audit.coverage.swiftUIButtons = workspace(at: job.projectRoot).swiftUIButtonCount(for: job)
            // A source file is listed only if it makes buttons.
            result.wasRead = !stager.subjects.isEmpty
            guard result.wasRead else { return }
        }
        result.hasButtons = hasButtons
        result.bundleLanguages = stager.project.languages + (stager.project.developmentLanguage.map { [$0] } ?? [])
        let store: PictureStore? = job.pictures.map(PictureStore.init)

        if let request = job.layouts {
            for scenario in request.scenarios(among: stager.languages) {
                let survey = try Survey(
                    stager, path: job.path, in: scenario, request: request, store: store)
                result.layouts.append(survey.layout)
                result.notices += survey.notices
                result.errors += survey.errors
            }
        }
        if let request = job.audit, hasButtons {
            let audit = DocumentAudit(
                stager, request: request, forcedAppearance: stager.project.forcedAppearance(near: job.path))
            result.notices += audit.notices
            let findings: [Finding] = audit.findings
            var comments: IgnoreComments? = workspace(at: job.projectRoot).source(for: job).map {
                IgnoreComments(reader: $0.reader)
            }
            result.audit.findings = findings.filter { finding in
                !request.suppressions.contains { $0.covers(finding) } && comments?.cover(finding) != true
            }
            result.notices += comments?.notices ?? []
            result.audit.suppressedCount = findings.count - result.audit.findings.count
            result.audit.coverage = result.audit.coverage + audit.coverage
            result.audit.languages = audit.languages
            if let store {
                result.audit.pictures = try FindingPictures(stager: audit.stager, store: store).pictures(
                    of: result.audit.findings)
            }
        }
    }

    private func workspace(at root: String) -> OpenWorkspace {
        if let open, open.workspace.root == root { return open }
        Canvas.Picture.forgetRenditions()
        let opened: OpenWorkspace = workspaces[root].map(OpenWorkspace.init) ?? OpenWorkspace(root: root)
        open = opened
        return opened
    }
}

extension Language {
    /// A notice if it is a real language that none of the app's serves.
    package func notice(ofLackAmong known: [Language], root: String) -> Diagnostic? {
        guard self != .base, !isPseudo, fallbacks(among: known).isEmpty else { return nil }
        let list: String = known.isEmpty ? "none" : known.map(\.identifier).joined(separator: ", ")
        return Diagnostic(
            path: root, message: "has no translation into \(self), so the base text is used; it has \(list)")
    }
}
