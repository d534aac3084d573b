import Foundation
import ProjectFiles
import Testing

extension Sandbox {
    /// The built `openbutton`, which lies beside the tests' own executable.
    static let executable = FilePath.parent(of: FilePath.resolved("/proc/self/exe") ?? "") + "/openbutton"

    /// Runs a script in the sandbox's folder with `openbutton` on its path, and returns all that it printed.
    func shell(_ script: String, with program: String = "bash") throws -> String {
        let file = try write("script", "exec >printed 2>&1 </dev/null\n" + script)
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["PATH=\(FilePath.parent(of: Self.executable)):/usr/bin:/bin", program, file]
        process.currentDirectoryURL = URL(fileURLWithPath: root)
        let finished = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in finished.signal() }
        try process.run()
        finished.wait()
        return try text("printed")
    }
}
