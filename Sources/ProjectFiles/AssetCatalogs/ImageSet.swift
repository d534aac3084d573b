import Foundation

/// The files behind one image name: an `.imageset`, a `.symbolset` or loose files.
package struct ImageSet: Sendable {
    package struct Insets: Hashable, Sendable {
        package var top: Double
        package var left: Double
        package var bottom: Double
        package var right: Double

        init(_ value: AssetContents) {
            (top, left) = (value["top"].number ?? 0, value["left"].number ?? 0)
            (bottom, right) = (value["bottom"].number ?? 0, value["right"].number ?? 0)
        }
    }

    package struct Slicing: Hashable, Sendable {
        package var caps: Insets
        package var stretches: Bool
        /// The size of the part that repeats; nil along an axis that is not sliced.
        package var centerWidth: Double?
        package var centerHeight: Double?

        init?(_ value: AssetContents) {
            guard value.exists else { return nil }
            caps = Insets(value["cap-insets"].exists ? value["cap-insets"] : value["capInsets"])
            // Older catalogs say "scale" and "fill" for "stretch" and "tile".
            stretches = ["stretch", "scale"].contains(value["center"]["mode"].text)
            centerWidth = value["center"]["width"].number.map { max($0, 1) }
            centerHeight = value["center"]["height"].number.map { max($0, 1) }
        }
    }

    /// One file. Lengths are in its own pixels.
    package struct Variant: AssetVariant, Hashable {
        package var path: String
        package var conditions: AssetConditions
        package var slicing: Slicing?
        package var alignmentInsets: Insets?

        var isVector: Bool { ["pdf", "svg"].contains(FilePath.lowercasedExtension(of: path)) }
    }

    package var variants: [Variant] = []
    package var isSymbol: Bool = false
    /// Nil when the set leaves it to the view.
    package var isTemplate: Bool?
    /// Entries that had to be left out.
    package var problems: [Diagnostic] = []

    init(variants: [Variant]) { self.variants = variants }

    package init(folder: String) throws(Diagnostic) {
        let contents = try AssetContents(folder: folder)
        isSymbol = FilePath.lowercasedExtension(of: folder) == "symbolset"
        isTemplate = contents["properties"]["template-rendering-intent"].text.map { $0 == "template" }
        // Only what the folder lists can be named, so no name leads out of it.
        let files = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
        for entry in contents[isSymbol ? "symbols" : "images"].items {
            guard let name = entry["filename"].text else { continue }
            // A Mac's disk ignores case, so the two spellings may differ.
            let file = files.first { $0 == name } ?? files.first { $0.lowercased() == name.lowercased() }
            guard let file else {
                let message = "names \(name.debugDescription), which is not in its folder"
                problems.append(Diagnostic(path: AssetContents.path(in: folder), message: message))
                continue
            }
            let insets = entry["alignment-insets"]
            variants.append(
                Variant(
                    path: FilePath.join(folder, file), conditions: AssetConditions(entry),
                    slicing: Slicing(entry["resizing"]), alignmentInsets: insets.exists ? Insets(insets) : nil))
        }
        // Designers put the same vector in all three slots, and Interface Builder takes its size from the first.
        let vectors = Set(variants.filter(\.isVector).map(\.conditions))
        variants.removeAll { variant in
            var plain = variant.conditions
            plain.scale = 1
            return variant.isVector && plain != variant.conditions && vectors.contains(plain)
        }
    }
}
