import ProjectFiles

/// Reads the targets that XcodeGen would make from a `project.yml`.
struct XcodeGenProject {
    private let path: String
    private let spec: XcodeGenSpec
    private let disk: Disk
    private let configuration: String
    private var configurationFiles: ConfigurationFiles

    /// Nil if the file is some other tool's.
    static func read(_ path: String, disk: Disk) throws(Diagnostic) -> ProjectDraft? {
        var reader = try XcodeGenProject(path, disk: disk)
        guard reader.spec.root["targets"]?.isObject == true else { return nil }
        var draft = ProjectDraft()
        for (name, node) in reader.spec.targets { draft.targets.append(reader.target(name, node)) }
        draft.references = reader.references
        draft.notices = reader.configurationFiles.notices
        return draft
    }

    private init(_ path: String, disk: Disk) throws(Diagnostic) {
        self.path = path
        self.disk = disk
        spec = try XcodeGenSpec(path: path, disk: disk)
        let releases: [String] = spec.root["configs"]?.pairs.filter { $0.node.string == "release" }.map(\.key) ?? []
        configuration = BuildSettings.shippedConfiguration(among: releases, default: nil)
        configurationFiles = ConfigurationFiles(disk: disk)
    }

    private var references: [String] {
        func paths(_ key: String) -> [String] {
            (spec.root[key]?.pairs ?? []).compactMap { spec.path($0.node["path"]) }
        }
        let packages: [String] = paths("packages") + (spec.root["localPackages"]?.items ?? []).compactMap(spec.path)
        return packages.map { FilePath.join($0, "Package.swift") } + paths("projectReferences")
    }

    private mutating func target(_ name: String, _ node: JSONNode) -> TargetDraft {
        var draft = TargetDraft(
            name: name, kind: Target.Kind(productType: node["type"]?.string ?? ""), origin: path,
            folder: FilePath.parent(of: path))
        draft.files = (node["sources"]?.oneOrMany ?? []).flatMap(files)
        draft.dependencies = (node["dependencies"]?.items ?? []).flatMap(dependencyNames)
        draft.info = InfoPlist(node["info"]?["properties"])
        draft.settings = presets(for: node, of: draft)
        for owner in [spec.root, node] {
            if let file = spec.path(owner["configFiles"]?[configuration]) {
                configurationFiles.apply(file, to: &draft.settings, configuration: configuration)
            }
            var groups: Set<String> = []
            if let settings = owner["settings"] { apply(settings, to: &draft.settings, groups: &groups) }
        }
        return draft
    }

    private func dependencyNames(_ node: JSONNode) -> [String] {
        if let target = node["target"]?.string { return [FilePath.name(of: target)] }
        guard let package = node["package"]?.string else { return [] }
        let declared: JSONNode? = spec.root["packages"]?[package]
        guard declared == nil || declared?["path"] != nil else { return [] }
        return (node["products"] ?? node["product"])?.oneOrMany.compactMap(\.string) ?? [package]
    }

    private func files(of source: JSONNode) -> [String] {
        let destinations: [String] = source["destinationFilters"]?.items.compactMap(\.string) ?? ["iOS"]
        guard let place = spec.path(source["path"] ?? source), source["buildPhase"]?.string != "none",
            destinations.contains("iOS")
        else { return [] }
        guard let found = disk.find(place) else { return source["optional"]?.isYes == true ? [] : [place] }

        func patterns(_ key: String) -> [PathPattern] {
            (source[key]?.oneOrMany ?? []).compactMap(\.string).flatMap(PathPattern.alternatives).map(PathPattern.init)
        }
        let excludes: [PathPattern] = patterns("excludes")
        let includes: [PathPattern] = patterns("includes")
        return disk.files(at: found).filter { file in
            let relative = String(decoding: file.utf8.dropFirst(found.utf8.count), as: UTF8.self)
            let isCopied: Bool = source["type"]?.string == "folder" || relative.contains(".bundle/")
            if isCopied, ![.image, .font].contains(FileKind(path: file)) { return false }
            return !excludes.contains { $0.matches(relative) }
                && (includes.isEmpty || includes.contains { $0.matches(relative) })
        }
    }

    /// What XcodeGen sets unless the spec says otherwise.
    private func presets(for node: JSONNode, of draft: TargetDraft) -> BuildSettings {
        var settings = BuildSettings(target: draft.name, folder: draft.folder, configuration: configuration)
        let options: JSONNode? = spec.root["options"]
        let platforms: [String] =
            (node["supportedDestinations"] ?? node["platform"])?.oneOrMany.compactMap(\.string) ?? []
        settings.set("SDKROOT", to: platforms.isEmpty || platforms.contains("iOS") ? "iphoneos" : platforms[0])
        settings.set("TARGETED_DEVICE_FAMILY", to: "1,2")
        settings.set("PROJECT_NAME", to: spec.root["name"]?.string ?? "")
        if node["platform"]?.items.isEmpty == false, draft.name.hasSuffix("_iOS") {
            settings.set("PRODUCT_NAME", to: String(draft.name.dropLast("_iOS".count)))
        }
        if let product = node["productName"]?.string { settings.set("PRODUCT_NAME", to: product) }
        if let language = options?["developmentLanguage"]?.string { settings.set("DEVELOPMENT_LANGUAGE", to: language) }
        let oldest: JSONNode? = node["deploymentTarget"] ?? options?["deploymentTarget"]
        if let version = oldest?.string ?? oldest?["iOS"]?.string {
            settings.set("IPHONEOS_DEPLOYMENT_TARGET", to: version)
        }
        // With `info`, XcodeGen writes the file anew from the properties.
        if node["info"] == nil,
            let plist = draft.files.filter({ $0.hasSuffix("/Info.plist") }).min(by: { $0.count < $1.count })
        {
            settings.set("INFOPLIST_FILE", to: plist)
        }
        return settings
    }

    private func apply(_ node: JSONNode, to settings: inout BuildSettings, groups: inout Set<String>) {
        guard ["base", "configs", "groups"].contains(where: { node[$0] != nil }) else {
            for (key, _, value) in node.pairs {
                let text: String = value.oneOrMany.compactMap(\.string).joined(separator: " ")
                settings.set(key, to: text, configuration: configuration)
            }
            return
        }
        for name in node["groups"]?.items.compactMap(\.string) ?? []
        where groups.count < JSONNode.depthLimit && groups.insert(name).inserted {
            if let group = spec.root["settingGroups"]?[name] { apply(group, to: &settings, groups: &groups) }
        }
        if let base = node["base"] { apply(base, to: &settings, groups: &groups) }
        // A key stands for every configuration whose name contains it.
        for (name, _, own) in node["configs"]?.pairs ?? [] where configuration.lowercased().contains(name.lowercased())
        {
            apply(own, to: &settings, groups: &groups)
        }
    }
}
