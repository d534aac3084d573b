import Foundation
import PackagePlugin

/// Compiles the Swift files under a target's excluded `iOS` folder, from copies without Objective-C's constructs.
@main
struct OpenButtonSourcePlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let module = target.sourceModule else { return [] }
        let folder = target.directoryURL.appendingPathComponent("iOS")
        if module.sourceFiles.contains(where: { $0.url.path.hasPrefix(folder.path + "/") && isSwift($0.url) }) {
            Diagnostics.error("Add exclude: [\"iOS\"] to the target \(target.name), or its files are compiled twice.")
            return []
        }
        var seen: Set<String> = []
        let sources = try swiftFiles(at: folder, seen: &seen)
        if sources.isEmpty {
            Diagnostics.warning("There are no Swift files in \(folder.path). Put the app's files, or links, there.")
        }
        // Swift wants each file name once in a module, and that includes the names in `#sourceLocation`.
        var counts: [String: Int] = [:]
        let copies = sources.map { source in
            let name = source.deletingPathExtension().lastPathComponent
            counts[name, default: 0] += 1
            return context.pluginWorkDirectoryURL.appendingPathComponent("\(name).\(counts[name] ?? 1).linux.swift")
        }
        guard !sources.isEmpty else { return [] }
        return [
            .buildCommand(
                displayName: "Rewriting the iOS sources of \(target.name)",
                executable: try context.tool(named: "SourceRewriter").url,
                arguments: [module.moduleName] + zip(sources, copies).flatMap { [$0.path, $1.path] },
                inputFiles: sources, outputFiles: copies)
        ]
    }

    private func isSwift(_ url: URL) -> Bool { url.pathExtension == "swift" }

    /// Follows links. A file that several lead to is listed once, which also ends a loop of links.
    private func swiftFiles(at url: URL, seen: inout Set<String>) throws -> [URL] {
        let real = url.resolvingSymlinksInPath()
        var isFolder: ObjCBool = false
        guard FileManager.default.fileExists(atPath: real.path, isDirectory: &isFolder) else {
            if let destination = try? FileManager.default.destinationOfSymbolicLink(atPath: url.path) {
                Diagnostics.error("\(url.path) is a link to \(destination), which does not exist.")
            }
            return []
        }
        guard seen.insert(real.path).inserted else { return [] }
        guard isFolder.boolValue else { return isSwift(url) ? [real] : [] }
        return try FileManager.default.contentsOfDirectory(atPath: real.path).sorted()
            .filter { !$0.hasPrefix(".") && $0 != "Package.swift" }
            .flatMap { try swiftFiles(at: real.appendingPathComponent($0), seen: &seen) }
    }
}
