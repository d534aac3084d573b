/// An image file outside any catalog, whose name says when it applies: `cart@2x~iphone.png`.
struct LooseImage: Sendable {
    /// The name with no folder, scale, device or extension.
    let stem: String
    let fileExtension: String
    let folder: String
    let variant: ImageSet.Variant

    static let extensions: Set<String> = [
        "png", "jpg", "jpeg", "gif", "pdf", "svg", "heic", "heif", "tif", "tiff", "webp",
    ]

    init(path: String) {
        var parts = path.split(separator: "/", omittingEmptySubsequences: false)
        var name = parts.removeLast()
        var conditions = AssetConditions()
        let ending = FilePath.lowercasedExtension(of: path)
        fileExtension = Self.extensions.contains(ending) ? ending : ""
        if !fileExtension.isEmpty { name = name.dropLast(ending.count + 1) }

        // Apple puts the device last, but the other order works too.
        for suffix in ["~iphone", "~ipad", "@1x", "@2x", "@3x", "~iphone", "~ipad"] where name.hasSuffix(suffix) {
            name = name.dropLast(suffix.count)
            if let scale = Double(suffix.dropFirst().dropLast()) {
                conditions.scale = scale
            } else {
                conditions.idiom = String(suffix.dropFirst())
            }
        }
        if conditions.scale == nil, ending != "pdf", ending != "svg" { conditions.scale = 1 }
        if parts.last?.hasSuffix(".lproj") == true {
            let language = String(parts.removeLast().dropLast(6))
            conditions.locale = language == "Base" ? nil : language
        }
        stem = String(name)
        folder = parts.joined(separator: "/")
        variant = ImageSet.Variant(path: path, conditions: conditions)
    }
}
