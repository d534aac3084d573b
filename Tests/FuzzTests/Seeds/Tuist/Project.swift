import ProjectDescription

let name = "Trail"

let project = Project(
    name: name,
    options: .options(developmentRegion: "de"),
    targets: [
        .target(
            name: name, destinations: [.iPhone, .iPad], product: .app, bundleId: "org.example.\(name)",
            infoPlist: .extendingDefault(with: ["UIUserInterfaceStyle": "Light"]), sources: ["Sources/**"],
            resources: [.glob(pattern: "Resources/**", excluding: ["Resources/Old/**"])],
            dependencies: [.target(name: "Maps")]),
        .target(
            name: "Maps", destinations: .iOS, product: .framework, bundleId: "org.example.maps", sources: "Maps/**"),
    ])
