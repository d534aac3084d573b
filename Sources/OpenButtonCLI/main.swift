import Checker
import Foundation

let words: [String] = Array(CommandLine.arguments.dropFirst())
let tool: Tool = Tool(console: .standard, workerProgram: .own)
Interruption.surviveFailedWrites()
// The commands with a window end in their own way.
if [.paths, .revisionAndPaths].contains(tool.command(named: words.first)?.operands) { Interruption.watch() }
exit(tool.run(words).rawValue)
