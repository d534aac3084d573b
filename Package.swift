// swift-tools-version: 6.2
import PackageDescription

// Every host declares the same libraries, because SwiftPM rejects a missing product even under a platform condition.
let linuxLibraries: [String] = ["OpenButton", "OpenButtonTesting", "OpenButtonWindow"]

#if os(Linux)
    let products: [Product] =
        linuxLibraries.map { .library(name: $0, targets: [$0]) } + [
            .library(name: "OpenButtonUIKit", targets: ["UIKit"]),
            .executable(name: "openbutton", targets: ["OpenButtonCLI"]),
        ]

    let targets: [Target] = [
        .systemLibrary(
            name: "CGraphics",
            pkgConfig: "pangocairo pangofc harfbuzz fontconfig cairo-svg gdk-pixbuf-2.0 librsvg-2.0",
            providers: [
                .apt(["libcairo2-dev", "libpango1.0-dev", "libgdk-pixbuf-2.0-dev", "librsvg2-dev", "libdeflate-dev"])
            ]),
        .systemLibrary(name: "CExpat", pkgConfig: "expat", providers: [.apt(["libexpat1-dev"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"])]),
        .systemLibrary(name: "CXXHash", providers: [.apt(["libxxhash-dev"])]),
        .systemLibrary(name: "CATK", pkgConfig: "atk", providers: [.apt(["libatk1.0-dev"])]),
        // No pkg-config, which would link it: only its headers are used until a window opens.
        .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev"])]),

        .target(name: "PixelLoops"),
        .target(
            name: "Canvas", dependencies: ["CGraphics", "PixelLoops"],
            resources: [.embedInCode("Text/Fonts/system-font-metrics.json")]),
        .target(name: "Cassowary"),
        .target(name: "ProposalLayout"),
        .target(name: "ProjectFiles", dependencies: ["CExpat"]),
        .target(name: "TargetReading", dependencies: ["CYAML", "ProjectFiles", "SourceSyntax"]),
        .target(name: "ButtonModel", dependencies: ["ProjectFiles"]),
        .target(name: "AppStrings", dependencies: ["ProjectFiles"]),
        .target(name: "OpenButton", dependencies: ["AppStrings", "Canvas", "Cassowary", "ProjectFiles"]),
        .target(
            name: "OpenButtonTesting",
            dependencies: ["ButtonAudit", "ButtonModel", "InterfaceBuilder", "OpenButton", "ProjectFiles"]),
        .target(name: "OpenButtonWindow", dependencies: ["OpenButton", "Canvas", "CSDL", "CATK"]),
        .target(name: "OpenButtonExtras", dependencies: ["OpenButton"]),
        .target(
            name: "InterfaceBuilder",
            dependencies: ["ButtonModel", "Canvas", "OpenButton", "OpenButtonExtras", "ProjectFiles"]),
        // Only apps' code may depend on it: once it is built, `canImport(UIKit)` is true in every target.
        .target(name: "UIKit", dependencies: ["OpenButton", "InterfaceBuilder", "_Testing_UIKit"]),
        .target(name: "_Testing_UIKit", path: "Sources/UIKitTestingOverlay"),
        .target(name: "ButtonFaces", dependencies: ["ButtonModel", "OpenButton", "OpenButtonExtras"]),
        .target(
            name: "ButtonAudit",
            dependencies: ["ButtonFaces", "ButtonModel", "InterfaceBuilder", "OpenButton", "ProjectFiles"]),
        .target(name: "SourceIndex", dependencies: ["ButtonModel", "CXXHash", "ProjectFiles", "SourceSyntax"]),
        .target(name: "SourceEvaluation", dependencies: ["SourceIndex"]),
        .target(name: "SourceModels", dependencies: ["SourceEvaluation"]),
        .target(name: "SourceReading", dependencies: ["SourceModels"]),
        .target(
            name: "Staging",
            dependencies: [
                "ButtonFaces", "ButtonModel", "InterfaceBuilder", "OpenButton", "ProjectFiles", "ProposalLayout",
            ]),
        .target(
            name: "Checker",
            dependencies: [
                "ButtonAudit", "ButtonFaces", "ButtonModel", "Canvas", "InterfaceBuilder", "OpenButton", "ProjectFiles",
                "SourceReading", "SourceSyntax", "Staging", "TargetReading",
            ]),
        .target(name: "Reports", dependencies: ["ButtonAudit", "ButtonModel", "ProjectFiles"]),
        .target(name: "Gallery", dependencies: ["ButtonModel", "InterfaceBuilder", "OpenButton", "OpenButtonExtras"]),
        .executableTarget(
            name: "OpenButtonCLI",
            dependencies: [
                "ButtonAudit", "ButtonModel", "Checker", "Gallery", "InterfaceBuilder", "OpenButton",
                "OpenButtonWindow", "ProjectFiles", "Reports", "Staging",
            ],
            // A check makes millions of small objects, and takes a sixth longer with the C library's allocator.
            linkerSettings: [.linkedLibrary("mimalloc")]),
        .executableTarget(name: "OneButton", dependencies: ["OpenButtonWindow"], path: "Examples/OneButton"),
        .executableTarget(name: "StyledButtons", dependencies: ["OpenButtonExtras"], path: "Examples/StyledButtons"),

        .executableTarget(
            name: "Benchmarks", dependencies: ["OpenButtonTesting", "Staging"], path: "Benchmarks"),

        .testTarget(name: "CanvasTests", dependencies: ["Canvas"]),
        .testTarget(name: "CassowaryTests", dependencies: ["Cassowary"], exclude: ["kiwi.py"]),
        .testTarget(name: "ProposalLayoutTests", dependencies: ["ProposalLayout"]),
        .testTarget(name: "ProjectFilesTests", dependencies: ["ProjectFiles"]),
        .testTarget(name: "OpenButtonTests", dependencies: ["OpenButton"], exclude: ["Fixtures"]),
        .testTarget(name: "ControlTests", dependencies: ["OpenButtonTesting"]),
        .testTarget(name: "OpenButtonTestingTests", dependencies: ["OpenButtonTesting"], exclude: ["__Snapshots__"]),
        .testTarget(name: "OpenButtonWindowTests", dependencies: ["OpenButtonWindow"]),
        .executableTarget(name: "WindowProbe", dependencies: ["OpenButtonWindow"], path: "Tests/EndToEnd/Probe"),
        .executableTarget(name: "CompilerProbe", dependencies: ["OpenButton"], path: "Tests/CompilerProbe"),
        .executableTarget(
            name: "ExtendingApp", dependencies: ["UIKit"], path: "Tests/ExtendingApp", exclude: ["iOS"],
            plugins: ["OpenButtonSourcePlugin"]),
        .executableTarget(name: "ReferencePixels", dependencies: ["OpenButtonTesting"], path: "Tests/ReferencePixels"),
        .testTarget(name: "OpenButtonExtrasTests", dependencies: ["OpenButtonExtras"]),
        .testTarget(name: "InterfaceBuilderTests", dependencies: ["Staging"]),
        .testTarget(name: "ButtonAuditTests", dependencies: ["Checker", "OpenButtonTesting"]),
        .testTarget(name: "FuzzTests", dependencies: ["Checker"], exclude: ["Seeds"]),
        // It has links to the sources, because SwiftPM links a plugin's tool twice if a test also depends on it.
        .testTarget(name: "SourceRewriterTests", dependencies: ["SourceSyntax"]),
        .testTarget(name: "SourceReadingTests", dependencies: ["Checker"], exclude: ["Examples"]),
        .testTarget(name: "SourceSyntaxTests", dependencies: ["SourceSyntax"]),
        .testTarget(
            name: "AppCodeTests", dependencies: ["UIKit", "OpenButtonTesting"], exclude: ["iOS", "Project"],
            plugins: ["OpenButtonSourcePlugin"]),
        .testTarget(name: "CommandTests", dependencies: ["OpenButtonCLI", "OpenButtonTesting"], exclude: ["Fixtures"]),
    ]
#else
    // Apple's platforms have the real UIKit, which the Extras build on. The other libraries are empty there.
    let products: [Product] = (linuxLibraries + ["OpenButtonUIKit"]).map { .library(name: $0, targets: ["LinuxOnly"]) }
    let targets: [Target] = [.target(name: "LinuxOnly"), .target(name: "OpenButtonExtras")]
#endif

// Swift's run-time checks of memory access and of actors cost a third of a press. Debug builds keep them.
let releaseFlags: [String] = ["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"]
#if os(Linux)
    for target in targets where [.regular, .executable].contains(target.type) && target.path == nil {
        target.swiftSettings =
            target.name == "PixelLoops" ? nil : [.unsafeFlags(releaseFlags, .when(configuration: .release))]
    }
#endif

let package: Package = Package(
    name: "OpenButton",
    platforms: [.iOS(.v15)],
    products: products + [
        .library(name: "OpenButtonExtras", targets: ["OpenButtonExtras"]),
        .plugin(name: "OpenButtonSourcePlugin", targets: ["OpenButtonSourcePlugin"]),
    ],
    targets: targets + [
        .target(name: "SourceSyntax"),
        .executableTarget(name: "SourceRewriter", dependencies: ["SourceSyntax"]),
        .plugin(name: "OpenButtonSourcePlugin", capability: .buildTool(), dependencies: ["SourceRewriter"]),
    ],
    swiftLanguageModes: [.v6]
)
