/// What `#if` may ask about an app that is built with a current Xcode for an iOS device.
enum Platform {
    /// The answer to `os(iOS)` and its like, or nil if it depends on the app.
    static func answer(to function: String, _ argument: String) -> Bool? {
        switch function {
        case "os": argument == "iOS"
        case "targetEnvironment": false
        case "arch": argument == "arm64"
        case "_runtime": argument == "_ObjC"
        case "swift", "compiler": argument.hasPrefix(">")
        case "canImport": modules.contains(argument) ? true : absentModules.contains(argument) ? false : nil
        case "__has_feature", "__has_attribute", "__has_extension", "hasAttribute": true
        default: nil
        }
    }

    /// The value of a macro that the compiler or the SDK defines.
    static func value(ofMacro name: String) -> Double? {
        if let value = macros[name] { return value }
        if name.hasPrefix("TARGET_OS_") { return 0 }
        guard name.hasPrefix("__IPHONE_") else { return nil }
        let numbers = name.split(separator: "_").dropFirst().map { Double($0) }
        guard numbers.count == 2, let major = numbers[0], let minor = numbers[1] else { return nil }
        return major * 10_000 + minor * 100
    }

    private static let macros: [String: Double] = [
        "TARGET_OS_IPHONE": 1, "TARGET_OS_IOS": 1, "TARGET_OS_MAC": 1, "TARGET_OS_EMBEDDED": 1,
        "TARGET_IPHONE_SIMULATOR": 0, "TARGET_CPU_ARM64": 1, "__OBJC__": 1, "__APPLE__": 1, "__LP64__": 1,
        "__arm64__": 1, "__clang__": 1, "CGFLOAT_IS_DOUBLE": 1, "__IPHONE_OS_VERSION_MAX_ALLOWED": 260_000,
    ]

    private static let modules: Set<String> = [
        "UIKit", "SwiftUI", "Foundation", "Combine", "CoreGraphics", "QuartzCore", "Darwin", "ObjectiveC", "os",
        "OSLog", "WebKit", "WidgetKit", "DeveloperToolsSupport",
    ]

    private static let absentModules: Set<String> = [
        "AppKit", "Cocoa", "WatchKit", "TVUIKit", "Glibc", "Musl", "WinSDK", "Android", "FoundationNetworking",
    ]
}
