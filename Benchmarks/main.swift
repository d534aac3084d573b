import Foundation

// Prints "name value" lines. `make bench` runs these beside their peers.
switch CommandLine.arguments.dropFirst().first {
case "buttons": ButtonWorkloads(setsFont: false).run()
case "buttons-with-font": ButtonWorkloads(setsFont: true).run()
case "crowd": ButtonWorkloads(setsFont: false).runCrowded()
case "rows": LayoutWorkloads.runRows()
case "trees": LayoutWorkloads.runTrees(inProjectsUnder: CommandLine.arguments.last ?? ".")
default:
    print("usage: Benchmarks buttons | buttons-with-font | crowd | rows | trees FOLDER")
    exit(2)
}
