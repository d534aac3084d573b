import ButtonModel
import Foundation
import ProjectFiles

/// The findings that a team already knows of. An entry holds no line and no amount, so it outlives edits.
package struct Baseline {
    /// A document that was checked, with all its findings.
    package struct Document {
        let path: String
        let projectRoot: String
        let findings: [Finding]

        package init(path: String, projectRoot: String, findings: [Finding]) {
            (self.path, self.projectRoot, self.findings) = (path, projectRoot, findings)
        }
    }

    /// How much a run looked at. It can say nothing about the rest.
    package struct Scope {
        /// Nil for all.
        let languages: [Language]?
        let hasAllScreens: Bool

        package init(languages: [Language]? = nil, hasAllScreens: Bool = true) {
            self.languages = languages
            self.hasAllScreens = hasAllScreens
        }
    }

    private struct Entry {
        /// From the baseline's folder or, for a document outside its repository, from its project's root.
        let path: String
        let id: String
        let rule: String
        let subject: String
        var locales: [Language]
        var line: Int?

        var order: [String] { [path, id, rule, subject] }

        func isAbout(_ finding: Finding) -> Bool { (id, rule, subject) == (finding.id, finding.rule, finding.subject) }

        /// A fault that spreads to another language is news, unless that only shows the base text, which had it.
        func covers(_ finding: Finding) -> Bool {
            let inherited: [Language] = locales.contains(.base) ? finding.localesWithBaseText : []
            return isAbout(finding)
                && (locales.isEmpty || finding.locales.allSatisfy { locales.contains($0) || inherited.contains($0) })
        }

        /// What is left of it that a run has not looked at.
        func outside(_ scope: Scope) -> Entry? {
            guard scope.hasAllScreens else { return self }
            var rest: Entry = self
            rest.locales.removeAll { scope.languages?.contains($0) ?? true }
            return rest.locales.isEmpty ? nil : rest
        }
    }

    private static let version: Int = 1

    package let path: String
    private var entries: [String: [Entry]] = [:]

    /// The entries of files that are gone, by id. A file that was renamed still has those ids.
    private var orphans: [String: [Entry]] = [:]

    package var count: Int { entries.values.map(\.count).reduce(0, +) }
    private var folder: String { FilePath.parent(of: path) }

    package init(emptyAt path: String) { self.path = path }

    package init(path: String) throws(Diagnostic) {
        self.path = path
        let root: JSONNode = try JSONNode.read(path: path)
        try root.requireVersion(atMost: Self.version)
        guard let list = try root.members(among: nil)["known"] else {
            throw root.fault("is not a baseline, which --write-baseline makes")
        }
        entries = Dictionary(grouping: try list.list(Self.entry), by: \.path)
        orphans = Dictionary(grouping: entries.filter { !exists($0.key, roots: []) }.values.joined(), by: \.id)
    }

    private static func entry(_ node: JSONNode) throws(Diagnostic) -> Entry {
        let members: [String: JSONNode] = try node.members(among: nil)
        guard let path = members["path"], let id = members["id"], let rule = members["rule"] else {
            throw node.fault("an entry needs a \"path\", an \"id\" and a \"rule\"")
        }
        return Entry(
            path: try path.text(), id: try id.text(), rule: try rule.text(),
            subject: try members["subject"]?.text() ?? "",
            locales: try members["locales"]?.texts().map(Language.init) ?? [], line: node.line)
    }

    /// The document's findings that no entry covers.
    package func news(in document: Document) -> [Finding] {
        let own: [Entry] = known(of: document)
        return document.findings.filter { finding in !own.contains { $0.covers(finding) } }
    }

    /// Its own entries, and those that it had under another name.
    private func known(of document: Document) -> [Entry] {
        let own: [Entry] = paths(of: document).flatMap { entries[$0] ?? [] }
        guard own.isEmpty else { return own }
        return Set(document.findings.map(\.id)).flatMap { orphans[$0] ?? [] }.filter {
            !exists($0.path, roots: Self.folders(above: [document]))
        }
    }

    /// A notice for each entry whose fault or whose file is gone. What was not checked is given the benefit.
    package func staleEntries(after documents: [Document], scope: Scope = Scope()) -> [Diagnostic] {
        var findings: [String: [Finding]] = [:]
        for document in documents {
            for path in Set(paths(of: document) + known(of: document).map(\.path)) {
                findings[path, default: []] += document.findings
            }
        }
        let roots: Set<String> = Self.folders(above: documents)
        let stale: [Entry] = entries.values.joined().filter { entry in
            findings[entry.path].map { !$0.contains(where: entry.isAbout) && entry.outside(scope) == nil }
                ?? !exists(entry.path, roots: roots)
        }
        return stale.sorted { $0.order.lexicographicallyPrecedes($1.order) }.map {
            Diagnostic(path: path, line: $0.line, message: "no longer occurs: \($0.rule) of \($0.id) in \($0.path)")
        }
    }

    /// Replaces what the run looked at. Other entries stay for as long as their files do.
    package mutating func record(_ documents: [Document], scope: Scope = Scope()) {
        let roots: Set<String> = Self.folders(above: documents)
        let kept: [[Entry]] = documents.map { known(of: $0).compactMap { $0.outside(scope) } }
        for path in documents.flatMap(paths(of:)) { entries[path] = nil }
        entries = entries.filter { exists($0.key, roots: roots) }
        for (document, kept) in zip(documents, kept) {
            let path: String = spelling(of: document)
            let new: [Entry] = document.findings.map { finding in
                let locales: Set<Language> = Set(
                    finding.locales + kept.filter { $0.isAbout(finding) }.flatMap(\.locales))
                return Entry(
                    path: path, id: finding.id, rule: finding.rule, subject: finding.subject, locales: locales.sorted())
            }
            let unseen: [Entry] = kept.filter { !document.findings.contains(where: $0.isAbout) }.map {
                Entry(path: path, id: $0.id, rule: $0.rule, subject: $0.subject, locales: $0.locales)
            }
            entries[path, default: []] += new + unseen
        }
    }

    /// Within one repository a path starts at the baseline, so that the files of two apps never share one.
    private func spelling(of document: Document) -> String {
        let plain: String = FilePath.relative(document.path, toFirstOf: [folder, document.projectRoot])
        let full: String = FilePath.absolute(document.path)
        guard let home = FilePath.resolved(folder), !FilePath.isInside(full, home),
            let repository = ProjectRoot.repository(around: folder), FilePath.isInside(full, repository)
        else { return plain }
        return FilePath.spelling(of: full, from: home, as: ".")
    }

    /// Sorted, with an entry to a line, so that branches merge.
    package func text() throws -> String {
        let lines: [String] = try entries.values.joined().sorted { $0.order.lexicographicallyPrecedes($1.order) }.map {
            var fields: [(String, any Encodable)] = [("path", $0.path), ("id", $0.id), ("rule", $0.rule)]
            if !$0.subject.isEmpty { fields.append(("subject", $0.subject)) }
            if !$0.locales.isEmpty { fields.append(("locales", $0.locales)) }
            let members: [String] = try fields.map { "\"\($0)\": " + (try JSONText.of($1, isIndented: false)) }
            return "\n    {" + members.joined(separator: ", ") + "}"
        }
        return "{\n  \"version\": \(Self.version),\n  \"known\": [\(lines.joined(separator: ","))\n  ]\n}\n"
    }

    /// The entries' paths that stand for a document: its path from the baseline's folder, and any ending of its
    /// path that names no other file from there.
    private func paths(of document: Document) -> [String] {
        let own: String = spelling(of: document)
        let names: [Substring] = FilePath.absolute(document.path).split(separator: "/")
        let endings: [String] = names.indices.map { names[$0...].joined(separator: "/") }
        return [own] + endings.filter { $0 != own && entries[$0] != nil && !exists($0, roots: []) }
    }

    /// Any of these may have been taken for the project's root when an entry was written.
    private static func folders(above documents: [Document]) -> Set<String> {
        Set(
            documents.flatMap { document in
                let names: [Substring] = FilePath.absolute(document.path).split(separator: "/")
                return [document.projectRoot] + names.indices.map { "/" + names[..<$0].joined(separator: "/") }
            })
    }

    private func exists(_ entry: String, roots: Set<String>) -> Bool {
        if entry.hasPrefix("/") { return FilePath.resolved(entry) != nil }
        return ([folder] + roots).contains { FilePath.resolved(FilePath.join($0, entry)) != nil }
    }
}
