import Foundation
import OpenButton
import ProjectFiles

/// A xib or storyboard that the app's code asked for by name.
@MainActor
struct NibFile {
    let document: InterfaceDocument
    let project: Project
    let language: Language

    /// The last one used, since a project is costly to index.
    private static var known: Project?

    /// Nil, after reporting why, if it cannot be had.
    static func read(_ name: String, kind: String, bundle: Bundle?) -> NibFile? {
        let project: Project = project(for: bundle)
        do throws(Diagnostic) {
            guard let path = path(of: name, kind: kind, in: project) else {
                let hint: String = AppResources.current == nil ? ". Call AppResources.use(projectAt:) first" : ""
                throw Diagnostic(path: project.index.root, message: "has no \(name).\(kind)\(hint)")
            }
            switch try InterfaceDocument.read(path: path) {
            case .document(let document):
                return NibFile(document: document, project: project, language: AppResources.current?.language ?? .base)
            case .skipped(let reason): throw Diagnostic(path: path, message: "cannot be loaded: \(reason)")
            }
        } catch {
            NibProblems.report(error)
            return nil
        }
    }

    static func exists(_ name: String, bundle: Bundle?) -> Bool {
        // Otherwise every controller made in code would have the main bundle's folder searched.
        (AppResources.current != nil || bundle != nil) && path(of: name, kind: "xib", in: project(for: bundle)) != nil
    }

    func problem(at element: Element, _ message: String) -> Diagnostic {
        Diagnostic(path: document.path, line: element.line, message: message)
    }

    private static func project(for bundle: Bundle?) -> Project {
        let chosen: ProjectIndex? = AppResources.current?.index
        let root: String = chosen?.root ?? (bundle ?? .main).resourcePath ?? (bundle ?? .main).bundlePath
        if let known, known.index.root == root, (chosen ?? known.index).documents == known.index.documents {
            return known
        }
        let project: Project = Project(index: chosen ?? ProjectIndex(root: root))
        known = project
        return project
    }

    /// A language may have a file of its own; otherwise it is the one for all languages.
    private static func path(of name: String, kind: String, in project: Project) -> String? {
        let paths: [String] = project.index.documents.filter { $0.hasSuffix("/\(name).\(kind)") }
        func language(of path: String) -> Language? {
            guard let folder = path.split(separator: "/").dropLast().last, folder.hasSuffix(".lproj") else {
                return nil
            }
            return folder == "Base.lproj" ? nil : Language(String(folder.dropLast(".lproj".count)))
        }
        let wanted: Language? = AppResources.current?.language.fallbacks(among: paths.compactMap(language)).first
        return paths.first { language(of: $0) == wanted } ?? paths.first { language(of: $0) == Language.english }
            ?? paths.first
    }
}
