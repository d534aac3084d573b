import Foundation

// Prints "name value" lines. `make bench` runs these beside their peers.
switch CommandLine.arguments.dropFirst().first {
case "buttons": ButtonWorkloads().run()
case "crowd": ButtonWorkloads().runCrowded()
case "rows": LayoutWorkloads.runRows()
default:
    print("usage: Benchmarks buttons | crowd | rows")
    exit(2)
}
