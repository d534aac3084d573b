import ProjectFiles

extension TargetSettings {
    init(of draft: TargetDraft, disk: Disk) {
        self.init()
        guard draft.isKnown else { return }
        let build: BuildSettings = draft.settings
        let info = BuiltInfo(of: draft, disk: disk)
        let platforms: [String] = build.words(of: "SUPPORTED_PLATFORMS")
        isForIOS =
            platforms.isEmpty ? (build["SDKROOT"] ?? "iphoneos").hasPrefix("iphone") : platforms.contains("iphoneos")
        deploymentTarget = build["IPHONEOS_DEPLOYMENT_TARGET"].flatMap {
            Double($0.split(separator: ".").prefix(2).joined(separator: "."))
        }
        developmentLanguage = Language(info["CFBundleDevelopmentRegion"].first ?? build["DEVELOPMENT_LANGUAGE"] ?? "en")
        declaredLanguages = info["CFBundleLocalizations"].map(Language.init)
        allowsMixedLanguages = ["yes", "true"].contains(info["CFBundleAllowMixedLocalizations"].first?.lowercased())
        interfaceStyle = info["UIUserInterfaceStyle"].map { $0.lowercased() }.first { $0 == "light" || $0 == "dark" }
        accentColor = build["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"] ?? info["NSAccentColorName"].first

        if draft.origin.hasSuffix(".xcodeproj") { swiftFlags = build.swiftFlags }

        let families: [String] = build.words(of: "TARGETED_DEVICE_FAMILY")
        phone = families.isEmpty || families.contains("1") ? info.orientations(on: "iPhone") : []
        pad = families.contains("2") ? info.orientations(on: "iPad") : []
    }
}

extension BuildSettings {
    fileprivate var swiftFlags: Set<String> {
        let others: [String] = words(of: "OTHER_SWIFT_FLAGS")
        let defined: [String] = zip([""] + others, others).compactMap { before, word in
            before == "-D" ? word : word.hasPrefix("-D") ? String(word.dropFirst(2)) : nil
        }
        return Set(words(of: "SWIFT_ACTIVE_COMPILATION_CONDITIONS") + defined)
    }
}

/// A target's Info.plist as Xcode builds it: the file with its references spelt out, and the keys that settings add.
private struct BuiltInfo {
    private let values: [String: [String]]
    private let settings: BuildSettings
    private let isGenerated: Bool

    init(of draft: TargetDraft, disk: Disk) {
        settings = draft.settings
        isGenerated = ["yes", "true"].contains(settings["GENERATE_INFOPLIST_FILE"]?.lowercased())
        let path: String? = settings["INFOPLIST_FILE"].flatMap {
            disk.find(FilePath.absolute($0.filter { $0 != "\"" }, from: draft.folder))
        }
        values = (path.flatMap(InfoPlist.read)?.values ?? [:]).merging(draft.info.values) { _, added in added }
    }

    subscript(key: String) -> [String] { generated(key) ?? written(key) ?? [] }

    private func generated(_ key: String) -> [String]? {
        let words: [String] = isGenerated ? settings.words(of: "INFOPLIST_KEY_" + key) : []
        return words.isEmpty ? nil : words
    }

    private func written(_ key: String) -> [String]? {
        values[key]?.map { settings.expand($0).trimmed }.filter { !$0.isEmpty }
    }

    /// Upright, unless the app says otherwise.
    func orientations(on device: String) -> TargetSettings.Orientations {
        let key = "UISupportedInterfaceOrientations"
        let names: [String] = generated("\(key)_\(device)") ?? written("\(key)~\(device.lowercased())") ?? self[key]
        var orientations: TargetSettings.Orientations = names.contains { $0.contains("Landscape") } ? .landscape : []
        if orientations.isEmpty || names.contains(where: { $0.contains("Portrait") }) { orientations.insert(.portrait) }
        return orientations
    }
}
