import ProjectFiles

/// A target as a project file declares it, before its files are sorted and its dependencies found.
struct TargetDraft {
    let name: String
    let kind: Target.Kind
    /// The project file or manifest, or a folder.
    let origin: String
    /// Where relative paths in its settings start.
    let folder: String
    var isKnown: Bool = true
    /// Absolute paths as the project spells them, of files that may not exist.
    var files: [String] = []
    /// Headers that its Objective-C can import, wherever they lie.
    var listedHeaders: [String] = []
    /// Whether something that is not read, such as a script, may add resources.
    var hasUnreadResources: Bool = false
    /// The names of the targets and products that it uses.
    var dependencies: [String] = []
    /// The names of the products that it is a part of.
    var products: [String] = []
    var settings: BuildSettings = BuildSettings()
    /// Entries that the project file adds to the Info.plist.
    var info: InfoPlist = InfoPlist()
}

/// What one project file or manifest says.
struct ProjectDraft {
    var targets: [TargetDraft] = []
    /// Other project files and manifests that it names, which may lie outside the root.
    var references: [String] = []
    var notices: [Diagnostic] = []
    /// False if some targets could not be read, so that a file in none of the others may still be shipped.
    var isComplete: Bool = true
}

extension Target.Kind {
    /// From Xcode's product type, such as `com.apple.product-type.application`, or XcodeGen's or Tuist's word for it.
    init(productType: String) {
        let type: String = productType.lowercased()
        func has(_ words: String...) -> Bool { words.contains(where: type.contains) }
        self =
            if has("test") {
                .tests
            } else if has("extension") {
                .appExtension
            } else if has("framework", "library", "bundle") {
                .library
            } else if has("application") || type.hasPrefix("app") || type.hasSuffix("app") {
                .app
            } else {
                .tool
            }
    }
}
