import Foundation

/// Mends the SVG that Cairo writes, here or inside `pdftocairo`.
enum CairoSVG {
    static func mended(_ document: Data) -> Data {
        // Every second piece is the value of an attribute.
        var pieces = document.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }
        moveClipRules(in: &pieces)
        widenFilters(in: &pieces)
        renumberSurfaces(in: &pieces)
        return Data(pieces.joined(separator: "\"").utf8)
    }

    /// Cairo 1.16 puts the even-odd rule on the clipped group, where SVG ignores it, so holes would be filled.
    private static func moveClipRules(in pieces: inout [String]) {
        let uses = pieces.indices.dropFirst(2).filter { pieces[$0] == "evenodd" && pieces[$0 - 1] == " clip-rule=" }
        let references = Set(uses.map { pieces[$0 - 2] })
        for index in pieces.indices.dropFirst()
        where pieces[index - 1].hasSuffix("<clipPath id=") && references.contains("url(#\(pieces[index]))") {
            pieces[index] += "\" clip-rule=\"evenodd"
        }
    }

    /// Cairo limits its mask filter to the shape's box, which for a straight stroke is empty, so the stroke is lost.
    private static func widenFilters(in pieces: inout [String]) {
        for index in pieces.indices.dropFirst()
        where pieces[index - 1] == " filterUnits=" && pieces[index] == "objectBoundingBox" && index + 8 < pieces.count {
            guard [2, 4, 6, 8].map({ pieces[index + $0] }) == ["0%", "0%", "100%", "100%"] else { continue }
            pieces[index] = "userSpaceOnUse"
            // Percentages are now of the picture, and the mask's own coordinates may lie outside it.
            (pieces[index + 2], pieces[index + 4]) = ("-200%", "-200%")
            (pieces[index + 6], pieces[index + 8]) = ("500%", "500%")
        }
    }

    /// Cairo numbers surfaces across the process, so the same drawing would differ with what was drawn before it.
    private static func renumberSurfaces(in pieces: inout [String]) {
        var numbers: [Substring: Int] = [:]
        for (index, value) in pieces.enumerated() {
            let mark = value.hasPrefix("#") ? "#" : ""
            let name = value.dropFirst(mark.count)
            guard let kind = ["surface", "image", "source-"].first(where: name.hasPrefix),
                Int(name.dropFirst(kind.count)) != nil
            else { continue }
            let number = numbers[name] ?? numbers.count
            numbers[name] = number
            pieces[index] = "\(mark)\(kind)\(number)"
        }
    }
}
