// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
    name: "OpenButton",
    products: [
        .library(name: "OpenButton", targets: ["OpenButton"]),
        .library(name: "OpenButtonTesting", targets: ["OpenButtonTesting"]),
        .library(name: "OpenButtonWindow", targets: ["OpenButtonWindow"]),
        .executable(name: "openbutton", targets: ["OpenButtonCLI"]),
    ],
    targets: [
        .systemLibrary(
            name: "CGraphics",
            pkgConfig: "pangocairo pangofc harfbuzz fontconfig cairo-svg gdk-pixbuf-2.0 librsvg-2.0",
            providers: [.apt(["libcairo2-dev", "libpango1.0-dev", "libgdk-pixbuf-2.0-dev", "librsvg2-dev"])]),
        .systemLibrary(name: "CExpat", pkgConfig: "expat", providers: [.apt(["libexpat1-dev"])]),
        .systemLibrary(name: "CATK", pkgConfig: "atk", providers: [.apt(["libatk1.0-dev"])]),
        // No pkg-config, which would link it: only its headers are used until a window opens.
        .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev"])]),

        .target(
            name: "Canvas", dependencies: ["CGraphics"],
            resources: [.embedInCode("Text/Fonts/system-font-metrics.json")]),
        .target(name: "ProjectFiles", dependencies: ["CExpat"]),
        .target(name: "OpenButton", dependencies: ["Canvas", "ProjectFiles"]),
        .target(name: "OpenButtonTesting", dependencies: ["OpenButton", "Canvas"]),
        .target(name: "OpenButtonWindow", dependencies: ["OpenButton", "Canvas", "CSDL", "CATK"]),
        .target(name: "InterfaceBuilder", dependencies: ["OpenButton", "ProjectFiles"]),
        .target(name: "ButtonAudit", dependencies: ["InterfaceBuilder", "OpenButton", "ProjectFiles", "Canvas"]),
        .executableTarget(name: "OpenButtonCLI", dependencies: ["ButtonAudit", "OpenButtonWindow"]),
        .executableTarget(name: "OneButton", dependencies: ["OpenButtonWindow"], path: "Examples/OneButton"),

        .testTarget(name: "CanvasTests", dependencies: ["Canvas"]),
        .testTarget(name: "ProjectFilesTests", dependencies: ["ProjectFiles"]),
        .testTarget(name: "OpenButtonTests", dependencies: ["OpenButton"], exclude: ["Fixtures"]),
        .testTarget(name: "ControlTests", dependencies: ["OpenButtonTesting"]),
        .testTarget(name: "OpenButtonTestingTests", dependencies: ["OpenButtonTesting"]),
        .testTarget(name: "OpenButtonWindowTests", dependencies: ["OpenButtonWindow"]),
        .executableTarget(name: "WindowProbe", dependencies: ["OpenButtonWindow"], path: "Tests/EndToEnd/Probe"),
        .testTarget(name: "InterfaceBuilderTests", dependencies: ["InterfaceBuilder"]),
        .testTarget(name: "CommandTests", dependencies: ["OpenButtonCLI"]),
    ],
    swiftLanguageModes: [.v6]
)
