import ButtonModel
import Foundation
import InterfaceBuilder
import ProjectFiles
import SourceReading
import SourceSyntax
import Staging

/// The source of one app with its libraries, and the scenes that its classes are used in.
@MainActor
final class AppSource {
    let reader: SourceReader
    /// About source that was not read.
    let notices: [Diagnostic]
    private let documents: [String]
    private var lastReach: (paths: Set<String>, reach: Set<String>)?
    private var parsed: [String: InterfaceDocument] = [:]

    /// The paths of the documents that name each class.
    private lazy var documentsByClass: [String: [String]] = {
        var found: [String: [String]] = [:]
        for path in documents {
            for name in InterfaceDocument.customClassNames(inFileAt: path) { found[name, default: []].append(path) }
        }
        return found
    }()

    /// - Parameter extra: A file that is checked although no target has it.
    init(targets: [Target], in workspace: Workspace, tables: [Translations], extra: String?) {
        var seen: Set<String> = []
        let files: [(path: String, module: String)] =
            (targets.flatMap { target in target.sources.map { (workspace.spelling(of: $0), target.moduleName) } }
            + (extra.map { [($0, "")] } ?? []))
            .filter { seen.insert($0.0).inserted }
        var notices: [Diagnostic] = []
        let read: [(file: SourceFile, module: String)] = files.compactMap { path, module in
            do throws(Diagnostic) {
                return (
                    SourceFile(
                        path: path, bytes: Array(try TextFile.read(path, sizeLimit: SourceSyntax.Limits.fileSize))),
                    module
                )
            } catch {
                notices.append(error)
                return nil
            }
        }
        self.notices = notices
        let flags: [(String, Set<String>)] = targets.compactMap { target in
            target.settings.swiftFlags.map { (target.moduleName, $0) }
        }
        reader = SourceReader(files: read, tables: StringTables(tables), swiftFlags: Dictionary(flags) { $0.union($1) })
        documents = targets.flatMap(\.documents).map(workspace.spelling)
        reader.isUsedByDocument = { [unowned self] name in
            documentsByClass[name]?.contains { !FilePath.stem(of: $0).hasSuffix(name) } == true
        }
    }

    /// Adds the trees in which a source file's code makes buttons.
    func addSubjects(ofFileAt path: String, to stager: inout Stager) {
        var done: Set<String> = []
        for owner in reader.owners(in: path) {
            for user in [owner] + reader.users(of: owner) where done.insert(user.name).inserted {
                let scenes: [(scene: Scene, document: InterfaceDocument)] = scenes(using: user.name)
                let count: Int = stager.subjects.count
                for (scene, document) in scenes {
                    stager.add(scene, of: document, named: user.name) { reader.script(for: $0, reporting: path) }
                }
                // A class that a file names may make its buttons only when code makes it.
                if stager.subjects.count == count, scenes.isEmpty || user.name == owner.name {
                    stager.add(reader.script(for: user, reporting: path), named: user.name)
                }
            }
        }
    }

    /// The files whose scripts a change to these files can alter: sources, and the documents that use their classes.
    func reach(of paths: Set<String>) -> Set<String> {
        if let known = lastReach, known.paths == paths { return known.reach }
        let (names, sources) = reader.reach(of: paths)
        let reach: Set<String> = sources.union(names.flatMap { documentsByClass[$0] ?? [] })
        // Code may add buttons to a changed document's scenes.
        let owners: [String] = documentsByClass.filter { $0.value.contains(where: paths.contains) }.map(\.key)
        lastReach = (paths, reach.union(reader.paths(declaring: owners)))
        return lastReach?.reach ?? reach
    }

    /// A class may be in dozens of scenes, and the first few show what it does.
    private func scenes(using className: String) -> [(scene: Scene, document: InterfaceDocument)] {
        let found: [(scene: Scene, document: InterfaceDocument)] = (documentsByClass[className] ?? []).prefix(2).flatMap
        { path in
            if parsed[path] == nil, case .document(let document)? = try? InterfaceDocument.read(path: path) {
                parsed[path] = document
            }
            return parsed[path].map { document in document.scenes.filter { $0.uses(className) }.map { ($0, document) } }
                ?? []
        }
        return Array(found.prefix(2))
    }
}

extension Scene {
    fileprivate func uses(_ className: String) -> Bool {
        func uses(_ element: Element) -> Bool {
            element["customClass"] == className || element.children.contains(where: uses)
        }
        return objects.contains(where: uses)
    }
}

extension InterfaceDocument {
    /// Found without parsing, since every document of the app is asked.
    fileprivate static func customClassNames(inFileAt path: String) -> Set<String> {
        guard let data = try? TextFile.read(path) else { return [] }
        let mark: [UInt8] = Array("customClass=\"".utf8)
        var names: Set<String> = []
        var start: Int = 0
        while let found = data.offset(of: mark, from: start) {
            start = found + mark.count
            names.insert(
                String(decoding: data[start...].prefix(200).prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self))
        }
        return names
    }
}

extension Data {
    /// By the C library's search, which is many times as fast as Foundation's.
    func offset(of mark: [UInt8], from start: Int = 0) -> Int? {
        withUnsafeBytes { bytes in
            guard let base = bytes.baseAddress, start < bytes.count else { return nil }
            var from: UnsafeRawPointer = base + start
            let last: UnsafeRawPointer = base + bytes.count - mark.count
            while from <= last, let found = memchr(from, Int32(mark[0]), from.distance(to: last) + 1) {
                if memcmp(found, mark, mark.count) == 0 { return base.distance(to: found) }
                from = UnsafeRawPointer(found) + 1
            }
            return nil
        }
    }
}
