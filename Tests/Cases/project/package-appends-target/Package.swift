// swift-tools-version: 5.9
import PackageDescription

var package = Package(name: "Shelves", targets: [.target(name: "Icons")])
var shelves: Target = .target(name: "Shelves", exclude: [])

if Context.environment["DRAFTS"] == nil {
    shelves.exclude.append("Draft.swift")
}
package.targets.append(shelves)
