/// Reads a project's own symbol from its SVG template, which holds one group for each weight and scale.
enum CustomSymbol {
    private static let weights: [String] = [
        "Regular", "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
    ]

    static func picture(template: Data, style: SymbolStyle) throws(ImageError) -> Picture {
        let document = try SVGDocument(data: template)
        for weight in [weights[style.weight.rawValue], "Regular"] {
            for scale in [style.scale, .medium, .small, .large] {
                let id = "\(weight)-\(scale == .small ? "S" : scale == .large ? "L" : "M")"
                guard let ink = document.inkBounds(of: id), !ink.isEmpty else { continue }
                // Templates are drawn at 100 points.
                let box = SymbolStyle.box(around: ink.size, zoom: 0.17 / SymbolStyle.factor(for: scale))
                return style.picture(box: box, ink: ink, byteCount: 4 * template.count) { document.draw(id, in: $0) }
            }
        }
        throw ImageError("has no symbol in a group such as \"Regular-M\"")
    }
}
