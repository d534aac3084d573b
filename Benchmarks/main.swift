import Foundation

// Prints "name value" lines. `make bench` runs these beside their peers.
switch CommandLine.arguments.dropFirst().first {
case "buttons": ButtonWorkloads().run()
case "crowd": ButtonWorkloads().runCrowded()
case "rows": LayoutWorkloads.runRows()
case "trees": LayoutWorkloads.runTrees(inProjectsUnder: CommandLine.arguments.last ?? ".")
default:
    print("usage: Benchmarks buttons | crowd | rows | trees FOLDER")
    exit(2)
}
