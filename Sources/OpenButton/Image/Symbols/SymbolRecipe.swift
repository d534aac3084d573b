/// How to draw something like an SF Symbol from Bootstrap Icons.
struct SymbolRecipe: Equatable, Sendable {
    enum Enclosure: String, Sendable { case circle, square }

    /// The entry of `SymbolTable` that the name starts with.
    let base: String
    private(set) var icon: String
    /// A frame that has to be drawn, because no icon has it.
    private(set) var enclosure: Enclosure?
    /// The frame that the name asks for, drawn or part of the icon.
    private(set) var shape: Enclosure?
    private(set) var isFilled: Bool = false
    private(set) var isSlashed: Bool = false

    /// Takes the longest known start of the name, and applies the endings `circle`, `square`, `slash` and `fill`.
    /// Other endings, such as badges, are left out.
    init?(name: String, hasIcon: (String) -> Bool) {
        let parts = name.split(separator: ".").prefix(16).map(String.init)
        let starts = (0..<parts.count).reversed().lazy.map { parts[...$0].joined(separator: ".") }
        guard let base = starts.first(where: { SymbolTable.icons[$0] != nil }), let icon = SymbolTable.icons[base]
        else { return nil }
        (self.base, self.icon) = (base, icon)
        let endings = parts.dropFirst(base.split(separator: ".").count)
        shape = endings.lazy.compactMap(Enclosure.init).first
        isFilled = endings.contains("fill")

        func switchTo(_ ending: String) -> Bool {
            let candidate = (self.icon.hasSuffix("-lg") ? String(self.icon.dropLast(3)) : self.icon) + "-" + ending
            // Bootstrap's "person-circle" and the like have no filled form, and "pencil-square" is another sign.
            guard hasIcon(candidate), !isFilled || hasIcon(candidate + "-fill") || ending == "fill" else {
                return false
            }
            self.icon = candidate
            return true
        }
        if endings.contains("slash") { isSlashed = !["slash", "mute", "off"].contains(where: switchTo) }
        if let shape, !switchTo(shape.rawValue) { enclosure = shape }
        if isFilled || enclosure != nil { _ = switchTo("fill") }
    }
}
