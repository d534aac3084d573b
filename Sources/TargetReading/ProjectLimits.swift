/// Past these, a project file is refused and its folder is used instead. docs/limits.md lists them.
enum ProjectLimits {
    /// In bytes, of an `.xcconfig`, XcodeGen's spec or a manifest in Swift. A `project.pbxproj` may be as large as any file.
    static let manifestSize: Int = 4 << 20
    /// How deep the groups of an Xcode project may nest.
    static let groupDepth: Int = 256
    /// The values in a spec or a manifest, with each use of an alias or a constant counted again.
    static let valueCount: Int = 1_000_000
}
