// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
    name: "TipJar",
    // `make example` makes this repository from the working tree. Your package has OpenButton's own URL here.
    dependencies: [.package(url: "../../.build/example/OpenButton.git", from: "0.1.0")],
    targets: [
        .target(
            name: "TipJar",
            dependencies: [.product(name: "OpenButtonUIKit", package: "OpenButton")],
            path: "Linux/App", exclude: ["iOS"], swiftSettings: [.swiftLanguageMode(.v5)],
            plugins: [.plugin(name: "OpenButtonSourcePlugin", package: "OpenButton")]),
        .testTarget(
            name: "TipJarTests",
            dependencies: ["TipJar", .product(name: "OpenButtonTesting", package: "OpenButton")],
            path: "Linux/Tests", exclude: ["__Snapshots__"]),
    ]
)
