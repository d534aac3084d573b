import ButtonAudit
import ButtonModel
import Foundation
import ProjectFiles

/// Compares the buttons of the work tree with those of a revision.
///
/// The work tree goes first, narrowed to what depends on a changed file. The revision is then checked for the same files.
@MainActor
package struct Diff {
    /// More pairs of pictures would not be looked at.
    private static let pictureLimit: Int = 300

    package let scope: Batch.Scope
    package let choices: ScenarioChoices
    package let pool: WorkerPool?
    package var pictures: PictureRequest?
    /// Whether a finding is sure and severe enough to count.
    package var isListed: (Finding) -> Bool = { $0.confidence == .certain }

    package init(_ scope: Batch.Scope, choices: ScenarioChoices, pool: WorkerPool?) {
        self.scope = scope
        self.choices = choices
        self.pool = pool
    }

    package func comparison(with base: String, tell: (Batch.Event) -> Void) throws -> Comparison {
        let revision = try Revision(base, of: Repository(around: scope.paths.first ?? "."))
        for notice in revision.notices { tell(.notice(notice)) }
        for path in scope.paths where !FilePath.isInside(FilePath.resolved(path) ?? "", revision.root) {
            throw Diagnostic(path: path, message: "is not a file or folder of the repository \(revision.root)")
        }
        guard !revision.focus.isEmpty else { return Comparison() }

        let changed: Set<String> = revision.changedPaths
        var head: Batch = try batch(scope)
        for index in head.jobs.indices where head.jobs[index].focus == nil {
            if !changed.contains(FilePath.resolved(head.jobs[index].path) ?? "") {
                head.jobs[index].focus = revision.focus
            }
        }
        let after: Batch.Outcome = try head.run(in: pool, tell: tell)

        return try Output.withScratchFolder { scratch in
            let move = Relocation(from: scratch, to: revision.root, reachedFrom: scope.paths.first ?? ".")
            let unread = Set(after.results.filter { !$0.errors.isEmpty }.compactMap { FilePath.resolved($0.path) })
            let wanted: Set<String> = changed.union(after.documents.compactMap { FilePath.resolved($0.path) })
                .subtracting(unread)
            try revision.write(to: scratch)
            var old: Batch = try batch(move.scopeInCopy(scope))
            old.jobs.removeAll { job in
                let path: String = move.absolute(job.path)
                // A file that no longer makes buttons, or is no longer in a target, has no result to go by.
                return !wanted.contains(path) && (!revision.focus.isEverything || unread.contains(path))
            }
            let before: Batch.Outcome = try old.run(in: pool) { event in
                if case .progress = event { tell(event) }
                guard case .error(let error) = event else { return }
                let message: String = "in \(base), \(error.message); all its buttons count as added"
                tell(.notice(Diagnostic(path: move.spelling(error.path), line: error.line, message: message)))
            }
            var comparison = Comparison(
                before: before.documents.map { move.applied(to: $0.audit) }, after: after.documents.map(\.audit),
                isListed: isListed)
            comparison.errors = after.errors
            try draw(\.after, of: &comparison, with: head) { $0 }
            try draw(\.before, of: &comparison, with: old, spelling: move.spelling)
            return comparison
        }
    }

    private func batch(_ scope: Batch.Scope) throws(Diagnostic) -> Batch {
        try Batch(scope) { job, config in
            job.audit = AuditRequest(for: job, asked: choices, config: config)
            job.audit?.isForComparing = true
            job.focus?.keepsWholeFiles = true
        }
    }

    private func draw(
        _ side: WritableKeyPath<Comparison.Change, Comparison.Change.Side?>, of comparison: inout Comparison,
        with batch: Batch, spelling: (String) -> String
    ) throws {
        guard let pictures else { return }
        let changes: [Comparison.Change] = Array(comparison.changes.prefix(Self.pictureLimit))
        let places: [String?: [Int]] = Dictionary(grouping: changes.indices) {
            changes[$0][keyPath: side]?.button.id.path
        }
        var drawing: Batch = batch
        drawing.jobs = batch.jobs.compactMap { checked in
            guard let indices = places[spelling(checked.path)] else { return nil }
            var job: DocumentJob = checked
            (job.audit, job.focus, job.pictures) = (nil, nil, pictures)
            job.closeUps = indices.compactMap { index in
                changes[index][keyPath: side].map {
                    CloseUpRequest(
                        id: $0.button.id.id, line: $0.button.line, sighting: $0.sighting, state: changes[index].state)
                }
            }
            return job
        }
        for result in try drawing.run(in: pool, tell: { _ in }).results {
            comparison.errors += result.errors
            for (offset, index) in (places[spelling(result.path)] ?? []).enumerated() {
                comparison.changes[index][keyPath: side]?.picture = result.audit.pictures[offset]?.file
            }
        }
    }
}
